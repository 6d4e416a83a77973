"""`randolph solve`, for both games."""

from __future__ import annotations

from typing import Any

from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError
from randolph_sim.games._corona.actions import move_action
from randolph_sim.games._corona.game import CoronaGame
from randolph_sim.games._corona.layout import Layout
from randolph_sim.games._corona.position import NONE, STARS
from randolph_sim.games._corona.search import best_finish


def solve(game: CoronaGame) -> Work[dict[str, Any]]:
    """The best score, and a move for each moon. A favourite star that has no place is given the best one."""
    rules, layout = game.first_rules, game.first_layout
    if not layout.moons or not layout.dice:
        example = "--set moons=0,0,3,5,7,8,11 --set planets=1:5,4:5,6:10,9:10 --set dice=1,2,3,4,5,6,6"
        raise RandolphError(f"The position has no {'dice' if layout.moons else 'moons'}. Give one as in: {example}")
    answer: dict[str, Any] = {"value": -1}
    for favourite in list(range(STARS)) if rules.favourite and layout.favourite == NONE else [layout.favourite]:
        best = yield from best_finish(Layout(layout.planets, favourite, layout.moons, layout.dice).position(rules))
        if best.score > answer["value"]:
            answer = {"value": best.score, "line": [game.action_name(move_action(move)) for move in best.line]}
            if rules.favourite:
                answer["favourite"] = favourite
    return answer
