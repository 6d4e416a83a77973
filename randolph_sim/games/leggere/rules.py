"""Leggere. A sleeve hides a card's picture and shows its word: read the word, then look at the picture to check.

A card is decided when it is first turned, in sight of everyone. So there are no secrets, only things to remember.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.cards import padded
from randolph_sim.engine.game import CHANCE, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Cap, Choice, Switch, Whole
from randolph_sim.games.leggere.words import LANGUAGES, THEMES, WORDS
from randolph_sim.native import mypyc_attr

READING: Final = "reading"
PAIRS: Final = "pairs"
CLEARED: Final = "cleared"

UNSEEN: Final = -1
GONE: Final = -2
NONE: Final = -1

# The pictures on offer are evenly spaced round the list of words, with the right one at any of the four steps.
# So the offer itself does not tell which is right.
OFFERED: Final = 4
STRIDES: Final = [1, 3, 7, 9]

ACTIONS: Final = Actions()
TAKE: Final = ACTIONS.many("take {}", [f"{series}{card + 1}" for series in "AB" for card in range(WORDS)])  # a place
WORD: Final = ACTIONS.reserve(WORDS)  # that chance puts on the card
OFFER: Final = ACTIONS.named(lambda stride, step: f"pictures {stride * OFFERED + step + 1}", len(STRIDES), OFFERED)
POINT: Final = ACTIONS.reserve(WORDS)  # at the picture of a word
SLIDE: Final = ACTIONS.one("slide")
RIGHT: Final = ACTIONS.one("right")
WRONG: Final = ACTIONS.one("wrong")

TAKING: Final = 0
TURNING: Final = 1
OFFERING: Final = 2
POINTING: Final = 3
SAYING: Final = 4
CHECKING: Final = 5

THEME: Final = Choice(
    "theme",
    "Box",
    dict(zip(THEMES, ["The farm", "The town", "The body", "Nature", "The sea", "The home"], strict=True)),
)
LANGUAGE: Final = Choice("language", "Language", dict(zip(LANGUAGES, ["English", "Italian"], strict=True)))
GROWN_UP: Final = Switch("grown_up", "Read aloud to a grown-up", False)
CARDS: Final = Whole("cards", "Words in play", WORDS, 4, WORDS)
MUST_READ: Final = Switch("must_read", "Pairs: a misread first card ends the turn", False)
MAX_TURNS: Final = Cap("max_turns", "Stop undecided after this many turns", 2000, 2, 100_000)

INFO: Final = Info(
    slug="leggere",
    title="Leggere",
    players=[2, 3, 4, 5, 6],
    variants=[Variant(READING, "Read it and keep it"), Variant(PAIRS, "Find the pairs")],
    options=[THEME, LANGUAGE, GROWN_UP, CARDS, MUST_READ, MAX_TURNS],
    endings={CLEARED: "No card is left on the table.", CAPPED: "The game is stopped undecided, at the limit of turns."},
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Leggere(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, Actions(ACTIONS))
        self.words = [word.spellings[LANGUAGE.of(setup)] for word in THEMES[THEME.of(setup)]]
        self.actions.fill(WORD, "word {}", self.words)
        self.actions.fill(POINT, "picture {}", self.words)
        self.in_pairs = setup.variant == PAIRS
        self.grown_up = GROWN_UP.of(setup)
        self.cards = CARDS.of(setup)
        self.must_read = MUST_READ.of(setup)

    def new_state(self) -> LeggereState:
        return LeggereState(self)


class LeggereState(State[Leggere]):
    def __init__(self, game: Leggere) -> None:
        super().__init__(game)
        series = [UNSEEN] * game.cards + [GONE] * (WORDS - game.cards)
        self.table = series + (series if game.in_pairs else [GONE] * WORDS)  # by place: its word, once it has been seen
        self.won: list[int] = []  # the words that have left the table
        self.scores = [0] * game.players
        self.phase = TAKING
        self.first = NONE  # in pairs, the place of this turn's first card, once that has been read
        self.offer: list[int] = []
        # The card in hand. These stay until the next is taken, to show what happened.
        self.place = NONE
        self.word = NONE
        self.reader = NONE
        self.success = False  # it was read correctly, or it made a pair
        self.first_read = False  # if not, the first card has been laid face down again
        self.partner = NONE  # the place of the first card of the turn that has just ended

    def left(self) -> int:
        """The cards, or pairs, still to be won."""
        return self.game.cards - sum(self.scores)

    def _actions(self, seat: int) -> list[int]:
        if self.phase == POINTING:
            return [POINT.first + word for word in self.offer]
        if self.phase != TAKING:
            return [SLIDE] if self.phase == SAYING else [RIGHT, WRONG]
        barred = NONE if self.first == NONE else self.first // WORDS
        start, end = WORDS if barred == 0 else 0, WORDS if barred == 1 else len(self.table)
        first, table = TAKE.first, self.table
        return [first + place for place in range(start, end) if table[place] != GONE]

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.phase == OFFERING:
            return [(offer, 1) for offer in OFFER.all()]
        return [(WORD.first + word, 1) for word in self.unseen_words(self.place // WORDS)]

    def unseen_words(self, series: int) -> list[int]:
        seen = self.table[series * WORDS : (series + 1) * WORDS]
        return [word for word in range(self.game.cards) if word not in seen and word not in self.won]

    def _apply(self, action: int) -> None:
        if self.phase == TAKING:
            self._take(TAKE.part(action))
        elif self.phase == TURNING:
            self.table[self.place] = WORD.part(action)
            self._look()
        elif self.phase == OFFERING:
            stride, step = OFFER.pair(action)
            self.offer = sorted([(self.word + (other - step) * STRIDES[stride]) % WORDS for other in range(OFFERED)])
            self._go(POINTING, self.mover)
        elif action == SLIDE:
            self.phase = CHECKING
        else:
            self._read(action in (RIGHT, POINT.action(self.word)))

    def _go(self, phase: int, player: int) -> None:
        self.phase = phase
        self.player = player

    def _take(self, place: int) -> None:
        self.place = place
        self.word = NONE
        self.reader = self.mover
        self.partner = NONE
        self.success = False
        if self.table[place] == UNSEEN:
            self._go(TURNING, CHANCE)
        else:
            self._look()

    def _look(self) -> None:
        self.word = self.table[self.place]
        if self.first != NONE and self.table[self.first] == self.word:
            self.success = True
            self.table[self.first] = GONE
            self._keep()
            self._end_turn()
        elif self.game.grown_up:
            self._go(SAYING, self.mover)
        else:
            self._go(OFFERING, CHANCE)

    def _read(self, correctly: bool) -> None:
        self.success = correctly
        self.offer = []
        if self.game.in_pairs and self.first == NONE and (correctly or not self.game.must_read):
            self.first = self.place
            self.first_read = correctly
            self.phase = TAKING
            return
        if correctly and not self.game.in_pairs:
            self._keep()
        self._end_turn()

    def _keep(self) -> None:
        self.table[self.place] = GONE
        self.won.append(self.word)
        self.scores[self.mover] += 1

    def _end_turn(self) -> None:
        self.partner = self.first
        self.first = NONE
        self.phase = TAKING
        if self.left() == 0:
            self._finish(CLEARED, leaders(self.scores))
        super()._end_turn()

    def event(self, action: int, seat: int) -> Event:
        """The end of a reading shows everyone the card's place, word and picture."""
        read = action in POINT or action in (RIGHT, WRONG)
        return Event(self.player, action, [self.place, self.word] if read else None)

    def _features(self) -> dict[str, list[int]]:
        return {
            "table": self.table.copy(),
            "won": padded(self.won, WORDS, NONE),
            "scores": self.scores.copy(),
            "offer": padded(self.offer, OFFERED, NONE),
            "turn": [self.mover, self.turns, self.phase, self.first, self.place, self.word],
        }

    def _bounds(self) -> Bounds:
        rules = self.game
        word, place = (NONE, rules.cards - 1), (NONE, (WORDS if rules.in_pairs else 0) + rules.cards - 1)
        return {
            "table": [(GONE, rules.cards - 1)],
            "won": [word],
            "scores": [(0, rules.cards)],
            "offer": [(NONE, WORDS - 1)],
            "turn": [(0, rules.players - 1), (0, rules.cap), (TAKING, CHECKING), place, place, word],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "table": "For each place (counted from 0 for A1, and series B after A), its card's word, counted from 0; "
            "-1 if unseen, -2 if there is no card.",
            "won": "The words that have left the table, in order, padded with -1.",
            "scores": "The words that each seat has won.",
            "offer": "The four words offered to choose from; -1 for none.",
            "turn": "The seat whose turn it is, turns played, the phase (0 taking, 1 turning, 2 offering, 3 pointing, "
            "4 saying, 5 checking), the place of a pair's first card, and the place and word of the card in hand; -1 "
            "for none.",
        }
