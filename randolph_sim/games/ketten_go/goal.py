"""Ketten Go's puzzles ask for a capture: a beaten player need not pass, so no win can be forced in a few moves."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import WIN, StatePosition
from randolph_sim.bots.forcing import Goal
from randolph_sim.games.ketten_go.rules import KettenGoState


class Hunt(StatePosition[KettenGoState]):
    """The side that moves first wins by capturing a chain that covers a ring."""

    def __init__(self, state: KettenGoState) -> None:
        super().__init__(state)
        self.prey = 1 - state.player

    def moves(self) -> list[int]:
        """The liberties of the weakest prey come first."""
        state, urgent = self.state, self._liberties(2)
        first = [point for point in state.goban().listed(urgent) if state.is_legal(point)]
        return first + [action for action in state.legal_actions() if action not in first]

    def moves_to_win(self, turns: int) -> list[int]:
        """The defender may pass, and then each liberty takes a move to fill."""
        if self._liberties(turns - 1):
            return self.moves()
        return [point for point in self.state.goban().listed(self._liberties(turns)) if self.state.is_legal(point)]

    def is_over(self) -> bool:
        return self._caught() or self.state.is_terminal()

    def score(self) -> int:
        return -WIN if self._caught() else 0

    def key(self) -> int:
        state, goban = self.state, self.state.goban()
        stones = state.stones[self.prey] << (goban.size * goban.stride) | state.stones[1 - self.prey]
        return (stones * (goban.points + 1) + state.ko + 1) * 2 + state.passes

    def _caught(self) -> bool:
        before, now = self.earlier[-1][0], self.state
        return bool(before.stones[self.prey] & ~now.stones[self.prey] & now.rings)

    def _liberties(self, most: int) -> int:
        """Those of the prey's chains that cover a ring, and have no more than `most`."""
        state, points = self.state, 0
        for head in state.heads:
            if state.board[head] == self.prey and state.rings_on(head) and state.liberties[head].bit_count() <= most:
                points |= state.liberties[head]
        return points


GOAL: Final = Goal(
    Hunt,
    25_000,
    [2, 2, 3, 3, 3, 3, 4, 4],
    task="Capture a chain that covers a ring, in {moves} moves.",
    missed="You chose {choice}. That does not capture such a chain in {moves} moves.",
)
