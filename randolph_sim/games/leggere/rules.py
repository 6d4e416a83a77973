"""Leggere. A sleeve hides a card's picture and shows its word: read the word, then look at the picture to check.

A card is decided when it is first turned, in sight of everyone. So there are no secrets, only things to remember.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.cards import padded
from randolph_sim.engine.game import CHANCE, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Choice, Switch, Whole
from randolph_sim.games.leggere.words import LANGUAGES, THEMES, WORDS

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
OFFERS: Final = OFFERED * 4

TAKE: Final = 0  # and the place; those of the second series follow the first's
WORD: Final = TAKE + 2 * WORDS  # and the word that chance puts on the card
OFFER: Final = WORD + WORDS
POINT: Final = OFFER + OFFERS  # and the word whose picture is touched
SLIDE: Final = POINT + WORDS
RIGHT: Final = SLIDE + 1
WRONG: Final = RIGHT + 1

TAKING: Final = 0
TURNING: Final = 1
OFFERING: Final = 2
POINTING: Final = 3
SAYING: Final = 4
CHECKING: Final = 5

INFO: Final = Info(
    slug="leggere",
    title="Leggere",
    players=[2, 3, 4, 5, 6],
    variants=[Variant(READING, "Read it and keep it"), Variant(PAIRS, "Find the pairs")],
    options=[
        Choice("theme", "Box", list(THEMES)),
        Choice("language", "Language", LANGUAGES),
        Switch("grown_up", "Read aloud to a grown-up", False),
        Whole("cards", "Words in play", WORDS, 4, WORDS),
        Switch("must_read", "Pairs: a misread first card ends the turn", False),
        Whole("max_turns", "Stop undecided after this many turns", 2000, 2, 100_000),
    ],
    endings={CLEARED: "No card is left on the table.", CAPPED: "The game is stopped undecided, at the limit of turns."},
)


class Leggere(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, WRONG + 1)
        self.words = [word.spellings[setup.options["language"]] for word in THEMES[setup.options["theme"]]]
        self.in_pairs = setup.variant == PAIRS
        self.grown_up: bool = setup.options["grown_up"]
        self.cards: int = setup.options["cards"]
        self.must_read: bool = setup.options["must_read"]
        self.max_turns: int = setup.options["max_turns"]

    def new_state(self) -> LeggereState:
        return LeggereState(self)

    def action_name(self, action: int) -> str:
        if action < WORD:
            return f"take {'AB'[action // WORDS]}{action % WORDS + 1}"
        if action < OFFER:
            return f"word {self.words[action - WORD]}"
        if action < POINT:
            return f"pictures {action - OFFER + 1}"
        return (
            f"picture {self.words[action - POINT]}" if action < SLIDE else ["slide", "right", "wrong"][action - SLIDE]
        )


class LeggereState(State[Leggere]):
    def __init__(self, game: Leggere) -> None:
        super().__init__(game, 0)
        series = [UNSEEN] * game.cards + [GONE] * (WORDS - game.cards)
        self.table = series + (series if game.in_pairs else [GONE] * WORDS)  # by place: its word, once it has been seen
        self.won: list[int] = []  # the words that have left the table. Like `offer`, it is replaced and never changed.
        self.scores = [0] * game.players
        self.mover = 0
        self.turns = 0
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
            return [POINT + word for word in self.offer]
        if self.phase != TAKING:
            return [SLIDE] if self.phase == SAYING else [RIGHT, WRONG]
        barred = NONE if self.first == NONE else self.first // WORDS
        return [TAKE + place for place, word in enumerate(self.table) if word != GONE and place // WORDS != barred]

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.phase == OFFERING:
            return [(OFFER + offer, 1) for offer in range(OFFERS)]
        return [(WORD + word, 1) for word in self.unseen_words(self.place // WORDS)]

    def unseen_words(self, series: int) -> list[int]:
        seen = self.table[series * WORDS : (series + 1) * WORDS]
        return [word for word in range(self.game.cards) if word not in seen and word not in self.won]

    def _apply(self, action: int) -> None:
        if action < WORD:
            self._take(action - TAKE)
        elif action < OFFER:
            self.table[self.place] = action - WORD
            self._look()
        elif action < POINT:
            stride, step = STRIDES[(action - OFFER) // OFFERED], (action - OFFER) % OFFERED
            self.offer = sorted([(self.word + (other - step) * stride) % WORDS for other in range(OFFERED)])
            self._go(POINTING, self.mover)
        elif action == SLIDE:
            self.phase = CHECKING
        else:
            self._read(action in (RIGHT, POINT + self.word))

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
        self.won = [*self.won, self.word]
        self.scores[self.mover] += 1

    def _end_turn(self) -> None:
        self.partner = self.first
        self.first = NONE
        self.turns += 1
        self.phase = TAKING
        if self.left() == 0:
            most = max(self.scores)
            self._finish(CLEARED, [seat for seat, score in enumerate(self.scores) if score == most])
        elif self.turns >= self.game.max_turns:
            self._finish(CAPPED, [])
        else:
            self.mover = (self.mover + 1) % self.game.players
            self.player = self.mover

    def event(self, action: int, seat: int) -> Event:
        """The end of a reading shows everyone the card's place, word and picture."""
        read = action >= POINT and action != SLIDE
        return Event(self.player, action, [self.place, self.word] if read else None)

    def _copy(self) -> LeggereState:
        twin = LeggereState(self.game)
        twin.table = self.table.copy()
        twin.won = self.won
        twin.scores = self.scores.copy()
        twin.mover = self.mover
        twin.turns = self.turns
        twin.phase = self.phase
        twin.first = self.first
        twin.offer = self.offer
        twin.place = self.place
        twin.word = self.word
        twin.reader = self.reader
        twin.success = self.success
        twin.first_read = self.first_read
        twin.partner = self.partner
        return twin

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
            "turn": [(0, rules.players - 1), (0, rules.max_turns), (TAKING, CHECKING), place, place, word],
        }
