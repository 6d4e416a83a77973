"""Stop!, solved: for `randolph solve` and the puzzles."""

from __future__ import annotations

from typing import Any

from randolph_sim.bots.parts import Solver
from randolph_sim.engine.work import Work
from randolph_sim.games.stop.city import CARS
from randolph_sim.games.stop.retrograde import solution_of
from randolph_sim.games.stop.rules import Stop, StopState
from randolph_sim.games.stop.tactics import Tactics


def winning_moves(state: StopState) -> Work[list[int] | None]:
    solution = yield from solution_of(state.game.city)
    return solution.winning_actions(state)


def solve(game: Stop) -> Work[dict[str, Any]]:
    """The result for the thief, who moves first; the positions solved, with either side to move; and a best game."""
    solution = yield from solution_of(game.city)
    state, tactics = game.new_state(), Tactics(solution)
    police_win = solution.police_hold(state.thief, state.police)
    line: list[str] = []
    while not state.is_terminal():
        best = yield from tactics.best_actions(state)
        line.append(game.action_name(best[0]))
        state.apply_trusted(best[0])
    return {
        "value": -1 if police_win else 1,
        "winner": "police" if police_win else "thief",
        "positions": 2 * len(solution.escapes) * (game.city.size - CARS),
        "line": line,
    }


SOLVER = Solver(solve, winning_moves, options=["map"])
