"""Turbo Car's circuits, put together from the four two-sided modules of a map.

A map is `{"modules": [[side, side], …]}`. A side is twelve rows of twelve characters, drawn as the top left quarter
of the board: `#` is a point of the track and `.` is grass. Cars come in at the bottom edge and leave at the right
edge, through the fifth to seventh points. Each side of the first module marks the four grid spaces with `G`, and the
finishing line is its right edge. Red lines join neighbouring points across and down, and blue lines diagonally.
"""

from __future__ import annotations

from itertools import permutations
from typing import Any, Final

from randolph_sim.engine.graph import in_one_piece
from randolph_sim.engine.grid import OFF, STEPS, Grid
from randolph_sim.engine.maps import Part, shipped
from randolph_sim.native import mypyc_attr

MODULES: Final = 4
MODULE: Final = 12
GATE: Final = [4, 5, 6]
GRID_SPACES: Final = 4
BOARD: Final = Grid(2 * MODULE, 2 * MODULE)
ORDERS: Final = [[0, *order] for order in permutations(range(1, MODULES))]
CIRCUITS: Final = len(ORDERS) << MODULES

RED: Final = 0
BLUE: Final = 1


def default_map() -> Any:
    return shipped("randolph_sim.games.turbo_car")


def check_map(content: Any) -> None:
    for index, module in enumerate(Part(content).field("modules").items("module", MODULES, MODULES)):
        for side in module.items("side", 2, 2):
            _check_side(side, GRID_SPACES if index == 0 else 0)


def _check_side(side: Part, grid_spaces: int) -> None:
    rows = [row.text(MODULE, MODULE, "#.G") for row in side.items("row", MODULE, MODULE)]
    marked = "".join(rows).count("G")
    if marked != grid_spaces:
        raise side.fault(f"must have {grid_spaces} grid spaces (G), not {marked}")
    points = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."]
    edge = MODULE - 1
    gates = [(edge, lane) for lane in GATE] + [(lane, edge) for lane in GATE]
    if [(x, y) for x, y in points if edge in (x, y)] != gates:
        raise side.fault("must touch its bottom and right edges at the fifth to seventh points, and nowhere else")
    if not in_one_piece(points):
        raise side.fault("has points that red lines do not join to the rest")


def layout(number: int) -> list[tuple[int, int]]:
    """The module and side in each quarter of a circuit, clockwise from the top left."""
    order, sides = divmod(number - 1, 1 << MODULES)
    return [(module, (sides >> module) & 1) for module in ORDERS[order]]


def circuit_name(number: int) -> str:
    return " ".join(f"{'ABCD'[module]}{side + 1}" for module, side in layout(number))


def crossing(start: int, end: int) -> int:
    """1 if a straight run crosses the finishing line forwards, -1 if backwards, else 0."""
    forwards = int(BOARD.x(end) >= MODULE) - int(BOARD.x(start) >= MODULE)
    if forwards == 0:
        return 0
    # A run through the lower gate also changes halves, but it does so below the middle of the board.
    slope = STEPS[BOARD.direction(start, end)][1]
    return forwards if BOARD.y(start) + slope * abs(MODULE - BOARD.x(start)) < MODULE else 0


@mypyc_attr(serializable=True)
class Track:
    def __init__(self, content: Any, number: int) -> None:
        self.number = number
        self.paved = [False] * BOARD.size
        self.grid: list[int] = []
        for quarter, (module, side) in enumerate(layout(number)):
            for y, row in enumerate(content["modules"][module][side]):
                for x, mark in enumerate(row):
                    cell = _turned(x, y, quarter)
                    self.paved[cell] = mark != "."
                    if mark == "G":
                        self.grid.append(cell)
        self.points = [cell for cell in range(BOARD.size) if self.paved[cell]]
        # rays[colour][point]: for each direction with a line of that colour, the points along it
        self.rays = [[self._rays(cell, colour) for cell in range(BOARD.size)] for colour in (RED, BLUE)]

    def linked(self, cell: int, direction: int) -> int:
        """The next point along a line, or OFF. A diagonal needs tarmac on at least one side."""
        ahead = BOARD.step(cell, direction)
        if ahead == OFF or not (self.paved[cell] and self.paved[ahead]):
            return OFF
        if direction % 2 == RED:
            return ahead
        sides = [BOARD.step(cell, direction - 1), BOARD.step(cell, (direction + 1) % 8)]
        return ahead if self.paved[sides[0]] or self.paved[sides[1]] else OFF

    def runs(self, cell: int, colour: int, cars: list[int]) -> list[int]:
        """Where one die can take a car."""
        ends: list[int] = []
        for ray in self.rays[colour][cell]:
            for point in ray:
                if point in cars:
                    break
                ends.append(point)
        return ends

    def _rays(self, cell: int, colour: int) -> list[list[int]]:
        rays: list[list[int]] = []
        for direction in range(colour, 8 if self.paved[cell] else 0, 2):
            ray: list[int] = []
            point = self.linked(cell, direction)
            while point != OFF:
                ray.append(point)
                point = self.linked(point, direction)
            if ray:
                rays.append(ray)
        return rays


def _turned(x: int, y: int, quarters: int) -> int:
    for _ in range(quarters):
        x, y = BOARD.width - 1 - y, x
    return BOARD.cell(x, y)
