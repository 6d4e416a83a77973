"""Ordinary bingo, standing in for Super Bingo, whose rules the magazine does not give."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.cards import padded
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import Info, Setup, Variant
from randolph_sim.engine.options import Choice, Switch
from randolph_sim.games.super_bingo.cards import EMPTY, FREE, LAYOUTS
from randolph_sim.native import mypyc_attr

ACTIONS: Final = Actions()  # a game adds the balls of its layout
DRAW: Final = ACTIONS.one("draw")
MARK: Final = ACTIONS.one("mark")

NOBODY: Final = -1

LINE: Final = "line"
FULL_CARD: Final = "full card"
MOST_PLAYERS: Final = 6

GOAL: Final = Choice("goal", "What wins", {LINE: "A line", FULL_CARD: "A full card"})
BY_HAND: Final = Switch("by_hand", "Touch your card to mark it", True)

INFO: Final = Info(
    slug="super-bingo",
    title="Super Bingo",
    players=list(range(2, MOST_PLAYERS + 1)),
    luck_only=True,
    variants=[Variant("pictures", "Picture cards, 15 balls"), Variant("numbers", "Number cards, 75 balls")],
    endings={"bingo": "Bingo!", "tie": "Bingo, with the same ball!"},
    options=[GOAL, BY_HAND],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class SuperBingo(Game):
    def __init__(self, setup: Setup) -> None:
        layout, actions = LAYOUTS[setup.variant], Actions(ACTIONS)
        self.ball = actions.many("ball {}", layout.names)  # that comes out of the hat
        self.deal = actions.many("deal {}", layout.names)  # to a card
        super().__init__(setup, actions)
        self.layout = layout
        self.patterns = layout.lines if GOAL.of(setup) == LINE else layout.whole
        self.by_hand = BY_HAND.of(setup)

    def new_state(self) -> BingoState:
        return BingoState(self)


class BingoState(State[SuperBingo]):
    def __init__(self, game: SuperBingo) -> None:
        super().__init__(game, CHANCE)
        self.cards = [game.layout.blank.copy() for _ in range(game.players)]  # by seat and cell: a ball
        self.drawn: list[int] = []
        self.dealing = 0  # the seat whose card is being dealt, or NOBODY
        self.to_mark: list[int] = []  # the seats that have the last ball, and have yet to mark it

    def waiting(self) -> list[int]:
        """The balls that are still in the hat."""
        out = set(self.drawn)
        return [ball for ball in range(self.game.layout.balls) if ball not in out]

    def marks(self, seat: int) -> list[bool]:
        covered = set(self.drawn[:-1] if seat in self.to_mark else self.drawn)
        return [ball == FREE or ball in covered for ball in self.cards[seat]]

    def gaps(self, seat: int) -> list[list[int]]:
        """For each winning pattern, the balls that the seat still lacks."""
        marks, card = self.marks(seat), self.cards[seat]
        return [[card[cell] for cell in pattern if not marks[cell]] for pattern in self.game.patterns]

    def _actions(self, seat: int) -> list[int]:
        return [MARK if self.to_mark else DRAW]

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.dealing == NOBODY:
            return [(self.game.ball.action(ball), 1) for ball in self.waiting()]
        card = self.cards[self.dealing]
        return [(self.game.deal.action(ball), 1) for ball in self.game.layout.choices(card, card.index(EMPTY))]

    def _apply(self, action: int) -> None:
        if action == DRAW:
            self.player = CHANCE
        elif action in self.game.deal:
            self._deal(self.game.deal.part(action))
        elif action == MARK:
            self.to_mark = self.to_mark[1:]
            self._go_on()
        else:
            self.drawn.append(self.game.ball.part(action))
            self.to_mark = self._holders() if self.game.by_hand else []
            self._go_on()

    def _deal(self, ball: int) -> None:
        card = self.cards[self.dealing]
        card[card.index(EMPTY)] = ball
        if EMPTY not in card:
            self.dealing += 1
        if self.dealing == self.game.players:
            self.dealing = NOBODY
            self.player = self.mover

    def _holders(self) -> list[int]:
        """Whose cards have the last ball, from the drawer onward."""
        seats = [(self.mover + later) % self.game.players for later in range(self.game.players)]
        return [seat for seat in seats if self.drawn[-1] in self.cards[seat]]

    def _go_on(self) -> None:
        if self.to_mark:
            self.player = self.to_mark[0]
            return
        winners = sorted([seat for seat in self._holders() if not all(self.gaps(seat))])
        if winners:
            self._finish("bingo" if len(winners) == 1 else "tie", winners)
        self._end_turn()

    def _features(self) -> dict[str, list[int]]:
        return {
            "cards": [ball for card in self.cards for ball in card],
            "drawn": padded(self.drawn, self.game.layout.balls, NOBODY),
            "to_mark": [int(seat in self.to_mark) for seat in range(self.game.players)],
            "drawer": [self.mover],
        }

    def _bounds(self) -> Bounds:
        last = self.game.layout.balls - 1
        return {
            "cards": [(EMPTY, last)],
            "drawn": [(NOBODY, last)],
            "to_mark": [FLAG],
            "drawer": [(0, self.game.players - 1)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "cards": "Each seat's card, down each column in turn: a ball, counted from 0 in the order of the ball "
            "actions, so not the number on it; -1 a free cell, -2 not yet dealt.",
            "drawn": "The balls drawn, in order, padded with -1.",
            "to_mark": "For each seat, 1 if it has yet to mark the last ball.",
            "drawer": "The seat whose turn it is to draw.",
        }
