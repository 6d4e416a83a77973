"""Foxy's puzzles: empty the tube within some moves."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.forcing import Goal
from randolph_sim.games.foxy.rules import BOARD
from randolph_sim.games.foxy.search import Race, richest_line


class Sprint(Race):
    def moves_to_win(self, turns: int) -> list[int]:
        most = richest_line(self.own, self.other, self.empty) + (turns - 1) * (BOARD.width - 1)
        return self.moves() if most >= self.own_left else []


GOAL: Final = Goal(Sprint, 100_000, [2, 2, 2, 3, 3, 3, 4, 4], suits=lambda state: state.plies > 1)  # past the pie rule
