"""Nine subjects of our own, for the rules in `_pairs`, which are a guess."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.info import Setup
from randolph_sim.games._pairs.family import PairsGame, declare
from randolph_sim.native import mypyc_attr

SUBJECTS: Final = ["ball", "car", "boat", "hat", "shoe", "kite", "drum", "teddy", "umbrella"]
INFO: Final = declare("dominik", "Dominik")


@mypyc_attr(allow_interpreted_subclasses=True)
class Dominik(PairsGame):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, SUBJECTS)
