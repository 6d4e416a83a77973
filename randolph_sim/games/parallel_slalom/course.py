"""One tray of Parallel Slalom. The other is its mirror image.

A map is in points on a tray of 340 by 500, with x counted from the divider. It has a `start` [x, y], a `finish` box
[x1, y1, x2, y2], `fences` and `gates` as lists of lines [x1, y1, x2, y2], and `hollows` as a list of points. A gate is
a fence with a flag at its second end.
"""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.maps import MapCache, Part
from randolph_sim.errors import RandolphError
from randolph_sim.games._tabletop.floor import FINE, MOST_ITEMS, Floor, Wall, length, read_line, read_point, upright
from randolph_sim.games._tabletop.routes import Chart, Route

WIDTH: Final = 340
HEIGHT: Final = 500
FENCE: Final = 5  # half its thickness
HOLLOW: Final = 23
LEAST_FINISH: Final = 30  # more than a marble rolls in a tick

# By the marble's size
SIZES: Final = ["small", "large"]
SMALL: Final = 0
LARGE: Final = 1
RADII: Final = [11 * FINE, 16 * FINE]
GRIPS: Final = [HOLLOW * FINE, 12 * FINE]  # a hollow catches a marble whose centre comes this near to its own

CELL: Final = 10
BERTH: Final = 12 * FINE
WARY: Final = 34 * FINE
HOLLOW_TOLL: Final = 3  # for each point by which a cell is nearer to one than that


class Course:
    def __init__(self, content: Any) -> None:
        plan = Part(content)
        self.start_x, self.start_y = read_point(plan.field("start"), WIDTH, HEIGHT)
        self.finish = upright(read_line(plan.field("finish"), WIDTH, HEIGHT))
        self.fences = [read_line(line, WIDTH, HEIGHT) for line in plan.field("fences").items("fence", 0, MOST_ITEMS)]
        self.gates = [read_line(line, WIDTH, HEIGHT) for line in plan.field("gates").items("gate", 0, MOST_ITEMS)]
        self.hollows = [read_point(at, WIDTH, HEIGHT) for at in plan.field("hollows").items("hollow", 0, MOST_ITEMS)]
        self.floor = Floor(WIDTH, HEIGHT, [Wall(line, FENCE) for line in self.fences + self.gates])
        self.chart = Chart(self.floor, CELL, RADII[LARGE], BERTH)
        self.line = self._racing_line()

    def is_home(self, x: int, y: int) -> bool:
        box = self.finish
        return box[0] * FINE <= x <= box[2] * FINE and box[1] * FINE <= y <= box[3] * FINE

    def left(self, x: int, y: int) -> int:
        """How far there is still to go."""
        return self.line.left[self.chart.cell(x, y)]

    def _racing_line(self) -> Route:
        """It keeps clear of fences and hollows, and serves either marble."""
        chart = self.chart
        cells = range(len(chart.tolls))
        for x, y in self.hollows:
            for cell in cells:
                if abs(chart.y(cell) - y) < WARY:
                    apart = length(chart.x(cell) - x, chart.y(cell) - y)
                    chart.tolls[cell] += HOLLOW_TOLL * max(0, WARY - apart) // FINE
        roomy = [cell for cell in cells if chart.rooms[cell] >= RADII[LARGE]]
        return chart.route([cell for cell in roomy if self.is_home(chart.x(cell), chart.y(cell))])


def check_map(content: Any) -> None:
    course = course_of(content)
    box = course.finish
    if min(box[2] - box[0], box[3] - box[1]) < LEAST_FINISH:
        raise RandolphError(f'The "finish" of the map must be at least {LEAST_FINISH} points each way.')
    if course.floor.room(course.start_x, course.start_y) < RADII[LARGE]:
        raise RandolphError(f'The "start" of the map must be {RADII[LARGE] // FINE} points clear of fences and edges.')
    if course.is_home(course.start_x, course.start_y):
        raise RandolphError('The "start" of the map lies within its "finish".')
    chart, route = course.chart, course.line
    onward = route.onward[chart.cell(course.start_x, course.start_y)]
    if onward < 0 or not route.fits_from(onward):
        raise RandolphError('The map has no way from "start" to "finish" that is wide enough for the large marble.')


course_of: Final = MapCache("randolph_sim.games.parallel_slalom", Course).of
