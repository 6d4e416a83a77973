"""Chooses the board for the game that is being played."""

from typing import Any

from randolph_sim.games._pairs.deck import REFLEXES, DeckGame
from randolph_sim.games._pairs.ui.art_looks import Design
from randolph_sim.games._pairs.ui.view_details import DetailsView
from randolph_sim.games._pairs.ui.view_reflexes import ReflexView


class EitherView:
    """Stands where a `View` class is expected. A game extends it with its `design`."""

    for_children = True
    design: Design

    def __new__(cls, game: DeckGame) -> Any:
        return (ReflexView if game.variant == REFLEXES else DetailsView)(game, cls.design)
