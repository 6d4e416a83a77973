"""The deck: each pair of nine subjects once. Also the actions and options of both games."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.info import Setup
from randolph_sim.engine.options import Cap, Switch, Whole
from randolph_sim.native import mypyc_attr

SUBJECTS: Final = 9
PAIRS: Final = [(one, other) for one in range(SUBJECTS) for other in range(one + 1, SUBJECTS)]
MASKS: Final = [1 << one | 1 << other for one, other in PAIRS]  # a bit for each subject
CARDS: Final = 36
NOTHING: Final = -2  # no card, seat or subject; HIDDEN is -1

DETAILS: Final = "details"
REFLEXES: Final = "reflexes"

ACTIONS: Final = Actions()
PLAY: Final = ACTIONS.reserve(CARDS)
CARD: Final = ACTIONS.reserve(CARDS)  # that chance turns up
DRAW: Final = ACTIONS.one("draw")
PASS: Final = ACTIONS.one("pass")
WAIT: Final = ACTIONS.one("wait")
TURN: Final = ACTIONS.one("turn")
STOP: Final = ACTIONS.one("stop")
NAME: Final = ACTIONS.reserve(SUBJECTS)

SHOW_MATCHES: Final = Switch("show_matches", "Details: ring the cards that fit", True)
SECONDS: Final = Whole("seconds", "Reflexes: seconds for each card", 3, 1, 8)
SIDE_BY_SIDE: Final = Switch("side_by_side", "Reflexes: leave the card before in sight", False)
MAX_TURNS: Final = Cap("max_turns", "Details: stop undecided after this many turns", 500, 2, 100_000)


def match(one: int, other: int) -> bool:
    return MASKS[one] & MASKS[other] != 0


def shared_subject(one: int, other: int) -> int:
    """Two different cards share at most one."""
    for subject in PAIRS[one]:
        if MASKS[other] >> subject & 1:
            return subject
    return NOTHING


@mypyc_attr(allow_interpreted_subclasses=True)
class DeckGame(Game):
    def __init__(self, setup: Setup, subjects: list[str]) -> None:
        super().__init__(setup, Actions(ACTIONS), WAIT if setup.variant == REFLEXES else NO_ACTION)
        self.subjects = subjects
        self.seconds = SECONDS.of(setup)
        names = [self.card_name(card) for card in range(CARDS)]
        self.actions.fill(PLAY, "play {}", names)
        self.actions.fill(CARD, "{}", names)
        self.actions.fill(NAME, "name {}", subjects)

    def card_name(self, card: int) -> str:
        one, other = PAIRS[card]
        return f"{self.subjects[one]} and {self.subjects[other]}"
