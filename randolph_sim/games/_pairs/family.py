"""Both games, for any nine subjects."""

from __future__ import annotations

from randolph_sim.engine.game import State
from randolph_sim.engine.info import CAPPED, Info, Variant
from randolph_sim.games._pairs.deck import DETAILS, MAX_TURNS, REFLEXES, SECONDS, SHOW_MATCHES, SIDE_BY_SIDE, DeckGame
from randolph_sim.games._pairs.details import OUT, DetailsState
from randolph_sim.games._pairs.reflexes import MOST_CARDS, ReflexState
from randolph_sim.native import mypyc_attr


def declare(slug: str, title: str) -> Info:
    return Info(
        slug=slug,
        title=title,
        players=[2, 3, 4],
        variants=[Variant(DETAILS, "Details: match the card"), Variant(REFLEXES, "Reflexes: shout STOP")],
        options=[SHOW_MATCHES, SECONDS, SIDE_BY_SIDE, MAX_TURNS],
        endings={
            OUT: "The last card is played.",
            MOST_CARDS: "Everyone has been Captain, and the most cards win.",
            CAPPED: "The game is stopped undecided, at the limit of turns.",
        },
        secrets=True,
    )


@mypyc_attr(allow_interpreted_subclasses=True)
class PairsGame(DeckGame):
    def new_state(self) -> State:
        return ReflexState(self) if self.variant == REFLEXES else DetailsState(self)
