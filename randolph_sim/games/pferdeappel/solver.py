"""The exact value of Pferdeäppel on small boards, and of late positions on any."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.bots.alphabeta import UNLIMITED
from randolph_sim.bots.parts import Solver
from randolph_sim.engine.game import TERMINAL
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError
from randolph_sim.games.pferdeappel.prover import OverBudgetError, Prover
from randolph_sim.games.pferdeappel.rules import WHITE, Pferdeappel, PferdeappelState

LARGEST_SIZE: Final = 6
PUZZLE_BUDGET: Final = 20_000


def likeliest_first(state: PferdeappelState) -> list[int]:
    actions, game = state.legal_actions(), state.game
    if not state.has_leapt:
        return actions
    blocks = [game.plop_on.action(cell) for cell in state.exits(1 - state.player)]
    first = [action for action in blocks if action in actions]
    first.insert(len(first) if state.player == WHITE else 0, game.no_plop)
    return first + [action for action in actions if action not in first]


def higher(game: Pferdeappel, points: int) -> int:
    """White's next possible score."""
    return game.top_score if points == game.yellows else points + 1


def value_of(prover: Prover, state: PferdeappelState) -> Work[int]:
    """White's points under best play. Low targets are cheap to prove, so it counts upwards."""
    points = len(state.plops) - state.game.browns
    while (yield from prover.white_gets(state, points + 1)):
        points = higher(state.game, points)
    return points


def securing(prover: Prover, state: PferdeappelState, value: int, actions: list[int]) -> Work[int]:
    """The first of `actions` that keeps White's points at `value`, or better for the mover. There must be one."""
    for action in actions[:-1]:
        if (yield from prover.secures(state, action, value if state.player == WHITE else -value)):
            return action
    return actions[-1]


def winning_moves(state: PferdeappelState) -> Work[list[int] | None]:
    prover = Prover(state.game, PUZZLE_BUDGET)
    winning: list[int] = []
    try:
        for action in state.legal_actions():
            if (yield from prover.secures(state, action, 1)):
                winning.append(action)
    except OverBudgetError:
        return None
    return winning


def solve(game: Pferdeappel) -> Work[dict[str, Any]]:
    """`value` is White's points, or minus Brown's."""
    size = game.grid.width
    if size > LARGEST_SIZE:
        raise RandolphError(f"A board of size {size} is too large to solve. The largest is --set size={LARGEST_SIZE}.")
    prover, state = Prover(game, UNLIMITED), game.new_state()
    # White's two first leaps are mirror images.
    first = state.legal_actions()[0]
    state.apply_trusted(first)
    value = yield from value_of(prover, state)
    line = [game.action_name(first)]
    while state.player != TERMINAL:
        action = yield from securing(prover, state, value, likeliest_first(state))
        line.append(game.action_name(action))
        state.apply_trusted(action)
    return {
        "value": value,
        "line": line,
        "winner": "White" if value > 0 else "Brown" if value < 0 else "nobody",
        "size": size,
        "brown_plops": game.browns,
        "yellow_plops": game.yellows,
    }


SOLVER = Solver(solve, winning_moves, options=["size", "brown_plops", "yellow_plops"], puzzle_options={})
