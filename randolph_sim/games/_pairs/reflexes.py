"""The game of reflexes: the Captain turns up card upon card, and the others shout STOP when two in a row match."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine import cards
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, State
from randolph_sim.engine.match import leaders
from randolph_sim.games._pairs.deck import (
    CARD,
    CARDS,
    NAME,
    NOTHING,
    PAIRS,
    STOP,
    SUBJECTS,
    TURN,
    WAIT,
    DeckGame,
    shared_subject,
)

MOST_CARDS: Final = "most cards"
PILE: Final = 5
TICK_MS: Final = 200
TICKS_A_SECOND: Final = 5
DAWDLE_TICKS: Final = 10  # after which the card of a Captain who has not turned it turns by itself
NAMING_TICKS: Final = 30


class ReflexState(State[DeckGame]):
    def __init__(self, game: DeckGame) -> None:
        super().__init__(game, CHANCE)
        self.deck = [1] * CARDS
        self.stock = CARDS
        self.captain = 0
        self.scores = [0] * game.players
        self.ticks = 0  # since the last card or the shout
        # These four stay as they are after a pile is taken, until the next card, to show what happened.
        self.pile: list[int] = []
        self.caller = NOTHING
        self.named = NOTHING
        self.taker = NOTHING

    def tick_ms(self) -> int:
        return TICK_MS

    def slow_ticks(self) -> int:
        """How long the Captain must leave a card."""
        return self.game.seconds * TICKS_A_SECOND

    def common(self) -> int:
        """The subject of both the top two cards, or NOTHING."""
        return shared_subject(self.pile[-1], self.pile[-2]) if len(self.pile) > 1 else NOTHING

    def _outcomes(self) -> list[tuple[int, int]]:
        return cards.draws(self.deck, CARD.first)

    def _actions(self, seat: int) -> list[int]:
        if self.caller != NOTHING:
            one, other = PAIRS[self.pile[-1]]
            return [WAIT, NAME.action(one), NAME.action(other)]
        if seat == self.captain:
            return [WAIT, TURN] if self.ticks + 1 >= self.slow_ticks() else [WAIT]
        return [WAIT, STOP]

    def _apply(self, action: int) -> None:
        if self.taker != NOTHING:
            self.pile = []
            self.caller = NOTHING
            self.named = NOTHING
            self.taker = NOTHING
        self.deck[CARD.part(action)] = 0
        self.stock -= 1
        self.pile.append(CARD.part(action))
        self.ticks = 0
        self._open_window(list(range(self.game.players)))

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        self.ticks += 1
        if self.caller != NOTHING:
            self._hear(choices[0])
        elif STOP in choices:
            self.caller = self._first_to_shout(seats, choices)
            self.ticks = 0
            self._open_window([self.caller])
        elif TURN not in choices and self.ticks < self.slow_ticks() + DAWDLE_TICKS:
            self._open_window(list(range(self.game.players)))
        elif len(self.pile) == PILE or self.stock == 0:
            self._give_pile(self.captain)
        else:
            self.player = CHANCE

    def _first_to_shout(self, seats: list[int], choices: list[int]) -> int:
        """A tie goes to whoever has fewer cards, and then by the window's rotation."""
        first = NOTHING
        for index, seat in enumerate(seats):
            if choices[index] == STOP and (first == NOTHING or self.scores[seat] < self.scores[first]):
                first = seat
        return first

    def _hear(self, choice: int) -> None:
        if choice != WAIT:
            self.named = NAME.part(choice)
            self._give_pile(self.caller if self.named == self.common() else self.captain)
        elif self.ticks >= NAMING_TICKS:
            self._give_pile(self.captain)
        else:
            self._open_window([self.caller])

    def _give_pile(self, seat: int) -> None:
        self.taker = seat
        self.scores[seat] += len(self.pile)
        self.player = CHANCE
        if self.stock > 0:
            return
        if self.captain + 1 == self.game.players:
            self._finish(MOST_CARDS, leaders(self.scores))
        else:
            self.captain += 1
            self.deck = [1] * CARDS
            self.stock = CARDS

    def _copy(self) -> ReflexState:
        """Every bot gets a copy at every tick."""
        twin = ReflexState(self.game)
        twin.deck = self.deck.copy()
        twin.stock = self.stock
        twin.captain = self.captain
        twin.scores = self.scores.copy()
        twin.ticks = self.ticks
        twin.pile = self.pile.copy()
        twin.caller = self.caller
        twin.named = self.named
        twin.taker = self.taker
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "deck": self.deck.copy(),
            "pile": cards.padded(self.pile, PILE, NOTHING),
            "scores": self.scores.copy(),
            "turn": [self.captain, self.ticks, self.caller, self.named, self.taker],
        }

    def _bounds(self) -> Bounds:
        last, ticks = self.game.players - 1, max(self.slow_ticks() + DAWDLE_TICKS, NAMING_TICKS)
        return {
            "deck": [FLAG],
            "pile": [(NOTHING, CARDS - 1)],
            "scores": [(0, CARDS * self.game.players)],
            "turn": [(0, last), (0, ticks), (NOTHING, last), (NOTHING, SUBJECTS - 1), (NOTHING, last)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "deck": "For each card, 1 if it is still in the deck. A card is a pair of the nine subjects, numbered "
            "from 0 for (0, 1) to 35 for (7, 8).",
            "pile": "The cards turned up, in order, padded with -2.",
            "scores": "Each seat's score, in cards.",
            "turn": "The Captain's seat, ticks since the last card or shout, the seat that shouted, the subject that "
            "it named and the seat that took the pile; -2 for none.",
        }
