"""Milliardending for `randolph solve`."""

from __future__ import annotations

from typing import Any

from randolph_sim.bots.parts import Solver
from randolph_sim.engine.work import Work
from randolph_sim.games.milliardending.distances import best_line
from randolph_sim.games.milliardending.problems import Problem
from randolph_sim.games.milliardending.rules import SLIDE, Milliardending
from randolph_sim.games.milliardending.tiles import layout_name, read_tray


def solve(game: Milliardending) -> Work[dict[str, Any]]:
    """The fewest moves for the option `tiles`, or else for the problem in which every tile shows a plus."""
    name = game.tiles or layout_name(0)
    tray = read_tray(name)
    line = yield from best_line(tray)
    return {
        "value": len(line) or None,
        "tiles": name,
        "grade": Problem(name, tray, line).grade,
        "line": [game.action_name(SLIDE.action(cell)) for cell in line],
    }


SOLVER = Solver(solve, options=["tiles"], unaffected_by=["clock", "seconds", "target", "redouble", "offer_best"])
