"""The nine subjects of the first edition. The rules are in `_pairs`."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.info import Setup
from randolph_sim.games._pairs.family import PairsGame, declare
from randolph_sim.native import mypyc_attr

SUBJECTS: Final = ["honey pot", "flower", "worm", "mushroom", "butterfly", "snail", "frog", "grasshopper", "spider"]
INFO: Final = declare("biene-maja", "Biene Maja und...")


@mypyc_attr(allow_interpreted_subclasses=True)
class BieneMaja(PairsGame):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, SUBJECTS)
