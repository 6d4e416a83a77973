"""The cellar of Mäusefieber.

A map is in points on a floor of 720 by 480. It has two `holes`, Red's and Blue's, as points [x, y], and `crates` as a
list of boxes [x1, y1, x2, y2]. The dice land round the middle of the floor.
"""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.maps import MapCache, Part
from randolph_sim.errors import RandolphError
from randolph_sim.games._tabletop.floor import FINE, MOST_ITEMS, Floor, Wall, length, read_line, read_point, upright
from randolph_sim.games._tabletop.routes import Chart, Route

WIDTH: Final = 720
HEIGHT: Final = 480
MOUSE: Final = 24 * FINE  # radii
DIE: Final = 17 * FINE
HOLE: Final = 42 * FINE
MOST_DICE: Final = 24
LEAST_CRATE: Final = 10

CELL: Final = 20
BERTH: Final = 12 * FINE
ROUTES_KEPT: Final = 64

# Where a thrown die can land: a honeycomb round the middle, the same from either side.
LANDINGS: Final = [
    ((WIDTH // 2 + 21 * column) * FINE, (HEIGHT // 2 + 37 * row) * FINE)
    for row in range(-4, 5)
    for column in range(-5, 6)
    if (row + column) % 2 == 0 and length(21 * column, 37 * row) <= 156
]


class Cellar:
    def __init__(self, content: Any) -> None:
        plan = Part(content)
        self.holes = [read_point(hole, WIDTH, HEIGHT) for hole in plan.field("holes").items("hole", 2, 2)]
        crates = plan.field("crates").items("crate", 0, MOST_ITEMS)
        self.crates = [upright(read_line(box, WIDTH, HEIGHT)) for box in crates]
        self.floor = Floor(WIDTH, HEIGHT, [Wall(box, solid=True) for box in self.crates])
        self.chart = Chart(self.floor, CELL, MOUSE, BERTH)
        self.homeward = [self.chart.route([self.chart.cell(x, y)]) for x, y in self.holes]
        self.routes: dict[int, Route] = {}
        self.landings = [place for place, (x, y) in enumerate(LANDINGS) if self._can_land(x, y)]

    def _can_land(self, x: int, y: int) -> bool:
        clear = all(length(x - hole_x, y - hole_y) >= HOLE + DIE for hole_x, hole_y in self.holes)
        return (
            clear
            and all(route.fits_from(self.chart.cell(x, y)) for route in self.homeward)
            and self.floor.room(x, y) >= DIE
        )

    def route_to(self, x: int, y: int) -> Route:
        cell = self.chart.cell(x, y)
        if cell not in self.routes:
            if len(self.routes) >= ROUTES_KEPT:
                self.routes.clear()
            self.routes[cell] = self.chart.route([cell])
        return self.routes[cell]

    def way_home(self, seat: int, x: int, y: int) -> int:
        return self.homeward[seat].left[self.chart.cell(x, y)]


def check_map(content: Any) -> None:
    cellar = cellar_of(content)
    for index, box in enumerate(cellar.crates):
        if min(box[2] - box[0], box[3] - box[1]) < LEAST_CRATE:
            raise RandolphError(f"Crate {index + 1} of the map must be at least {LEAST_CRATE} points each way.")
    for index, (x, y) in enumerate(cellar.holes):
        if cellar.floor.room(x, y) < MOUSE:
            raise RandolphError(
                f"Hole {index + 1} of the map must be {MOUSE // FINE} points clear of crates and edges."
            )
    (x1, y1), (x2, y2) = cellar.holes
    if length(x1 - x2, y1 - y2) < 2 * HOLE:
        raise RandolphError(f"The holes of the map must be at least {2 * HOLE // FINE} points apart.")
    if len(cellar.landings) < MOST_DICE:
        needs = f"The middle of the map needs room for {MOST_DICE} dice that both mice can reach"
        raise RandolphError(f"{needs}; it has room for {len(cellar.landings)}.")


cellar_of: Final = MapCache("randolph_sim.games.mausefieber", Cellar).of
