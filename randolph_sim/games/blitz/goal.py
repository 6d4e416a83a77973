"""Blitz's puzzles: have three towers within some turns."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import StatePosition
from randolph_sim.bots.forcing import Goal
from randolph_sim.games.blitz.field import ANY_MAN, SPAN
from randolph_sim.games.blitz.rules import MOVING, BlitzState


class Siege(StatePosition[BlitzState]):
    """An order at a time, unlike the bots' position, which finishes each turn greedily."""

    def moves(self) -> list[int]:
        state = self.state
        if state.phase != MOVING:
            return self._actions(state.orders())
        strikes = state.field.strikes(self.seat, ANY_MAN)
        return self._actions(strikes + [order for order in state.orders() if order not in strikes])

    def moves_to_win(self, turns: int) -> list[int]:
        """A last move that captures nothing must leave a man in a territory that is there for the taking."""
        field, seat = self.state.field, self.seat
        if turns > 1 or self.state.phase != MOVING or field.held_alone(seat):
            return self.moves()
        side, territory_of = field.terms.side, field.terms.island.territory_of
        free = [
            territory
            for territory, keep in enumerate(field.keeps)
            if side[field.cells[keep]] != side[seat] and not field.rivals_in(territory, side[seat])
        ]
        strikes = field.strikes(seat, ANY_MAN)
        entries = [move for move in field.moves(seat) if territory_of[move % SPAN] in free] if free else []
        return self._actions(strikes + [move for move in entries if move not in strikes])

    def _actions(self, orders: list[int]) -> list[int]:
        return [self.state.game.action_of(self.state.phase, order) for order in orders]


GOAL: Final = Goal(
    Siege, 12_000, [2, 2, 2, 2, 2, 2, 3, 3], "quick", task="Win in {moves} moves. A whole turn is one move."
)
