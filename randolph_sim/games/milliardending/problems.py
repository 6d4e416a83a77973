"""The 256 problems, each with a shortest solution and a grade.

`problems.json` is the solver's work, kept so that a deal need not wait for a search. The tests check it.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.maps import shipped
from randolph_sim.games.milliardending.tiles import LAYOUTS, TRAY, Tray, layout_name, tray_of

ANY_GRADE: Final = "any"
GRADES: Final = {"gentle": 19, "fair": 21, "tricky": 22, "hard": 24, "fiendish": 99}  # the most moves in each


class Problem:
    """`line` is the cells slid from in a shortest solution, and is empty where there is none."""

    def __init__(self, name: str, tray: Tray, line: list[int]) -> None:
        self.name = name
        self.tray = tray
        self.line = line
        self.fewest = len(line)
        self.grade = next(grade for grade, most in GRADES.items() if len(line) <= most) if line else "impossible"


def _stored() -> list[Problem]:
    lines = shipped("randolph_sim.games.milliardending", "problems.json")
    names = [layout_name(layout) for layout in range(LAYOUTS)]
    return [
        Problem(name, tray_of(layout), [TRAY.named(cell) for cell in lines[name].split()])
        for layout, name in enumerate(names)
    ]


PROBLEMS: Final = _stored()


def graded(grade: str) -> list[int]:
    """The layouts of a grade, among those that can be solved."""
    return [layout for layout, problem in enumerate(PROBLEMS) if problem.line and grade in (ANY_GRADE, problem.grade)]
