"""Solves a round between two players: the first player's final margin, and a line of best play."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.bots.parts import Solver
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError
from randolph_sim.games.gute_nachbarn.board import EXAMPLE
from randolph_sim.games.gute_nachbarn.duel import ENDGAME, Duel, reach, to_the_end
from randolph_sim.games.gute_nachbarn.rules import LOT, NOBODY, GuteNachbarn, NachbarnState

MOST_STONES: Final = 30  # these take seconds, and a whole deal a minute or more


def solve(game: GuteNachbarn) -> Work[dict[str, Any]]:
    state = _opening(game)
    if state.is_terminal():
        return {"value": 0, "line": []}
    position = Duel(state)
    search = to_the_end(position)
    value = yield from search.solve()
    line: list[str] = []
    due = value
    while not position.is_over():
        for move in position.moves():
            if (yield from search.solve_move(move, due - 1, due)) >= due:
                break
        line.append(game.action_name(move))
        position.make(move)
        due = -due
    return {"value": value, "line": line}


def winning_moves(state: NachbarnState) -> Work[list[int] | None]:
    """For the endgame of a single round between two players."""
    if state.game.players != 2 or state.target or state.player < 0 or reach(state) > ENDGAME:
        return None
    return (yield from to_the_end(Duel(state)).winning_moves())


def _opening(game: GuteNachbarn) -> NachbarnState:
    if game.players != 2:
        raise RandolphError(f"The solver is for two players, not {game.players}.")
    if game.variant == "match":
        raise RandolphError("The solver is for one round, not a match: use the variant 'standard'.")
    if not game.given:
        raise RandolphError(f"The solver needs a board, as in --set board={EXAMPLE}")
    state = game.new_state()
    if reach(state) > MOST_STONES:
        raise RandolphError(
            f"This board is too large to solve: the wooden piece can reach {reach(state)} stones, "
            f"and the limit is {MOST_STONES}."
        )
    if state.starter == NOBODY:
        state.apply_action(LOT.action(0))  # the margin is the same whoever the lot falls on
    return state


SOLVER = Solver(solve, winning_moves, options=["board"], unaffected_by=["target", "draw_lots"])
