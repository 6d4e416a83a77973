"""Gobble-Up's puzzles: win within some turns, by a majority or by leaving nothing to capture."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import StatePosition
from randolph_sim.bots.forcing import Goal
from randolph_sim.games.gobble_up.board import GRID, can_capture
from randolph_sim.games.gobble_up.rules import MAJORITY, PIECES, GobbleUpState
from randolph_sim.games.gobble_up.search import GAIN, GAIN_BITS, turns_through

SURVEYABLE: Final = 10  # with more pieces, the replies are too many for a person to go through


class Feast(StatePosition[GobbleUpState]):
    """An action at a time, unlike the bots' position, which leaves turns out."""

    def moves_to_win(self, turns: int) -> list[int]:
        if turns > 1:
            return self.moves()
        state = self.state
        needed, may_close = MAJORITY - state.captured(self.seat), state.captured(1 - self.seat) < PIECES // 2
        for action in self.moves():
            for turn in turns_through(state, action):
                if turn & GAIN >= needed or (may_close and not can_capture(turn >> GAIN_BITS)):
                    return [action]
        return []

    def key(self) -> int:
        state = self.state
        phase = (state.jumper + 1) * 2 + int(state.has_stepped)
        return (state.board * MAJORITY + state.captured(self.seat)) * 2 * (GRID.size + 1) + phase


GOAL: Final = Goal(
    Feast,
    8000,
    [2] * 8,
    suits=lambda state: state.left() <= SURVEYABLE,
    task="Win in {moves} moves. A whole turn is one move.",
)
