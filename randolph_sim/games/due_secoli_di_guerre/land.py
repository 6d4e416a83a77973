"""The map: a field of hexagons, checked and measured.

`rows` draw it with a space between cells, so that each row is offset from the last. The digits 1 to 6 are the frontier
cells of the territories, clockwise from the North; x is a red cell that bounds a frontier, and * the centre. A dot is
open ground, and w (wood), h (hill), v (village) and f (field) are open ground with scenery.
"""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.graph import distances, lattice
from randolph_sim.engine.maps import Part, shipped
from randolph_sim.errors import RandolphError

TERRITORIES: Final = ["north", "north-east", "south-east", "south", "south-west", "north-west"]
FRONTIER_CELLS: Final = 7
MARKS: Final = "123456x*.whvf"
MOST_ROWS: Final = 25
ROW_LETTERS: Final = "abcdefghijklmnopqrstuvwxy"
FAR: Final = 999
# Columns count half cells.
WAYS: Final = [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)]
INWARDS: Final = [(0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1)]


def default_map() -> Any:
    return shipped("randolph_sim.games.due_secoli_di_guerre")


class Land:
    def __init__(self, content: Any) -> None:
        rows = Part(content).field("rows").items("row", 1, MOST_ROWS)
        self.rows = [row.text(0, 2 * MOST_ROWS, MARKS + " ") for row in rows]
        spots = [(x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark != " "]
        self.size = len(spots)
        self.xs = [x for x, _ in spots]
        self.ys = [y for _, y in spots]
        self.marks = [self.rows[y][x] for x, y in spots]
        self.names = [f"{ROW_LETTERS[y]}{len(self.rows[y][: x + 1].replace(' ', ''))}" for x, y in spots]
        # Each territory lists cells in its own order, so that ties are broken alike from every side.
        sides = range(len(TERRITORIES))
        self.neighbours_from = [lattice(spots, WAYS[side:] + WAYS[:side]) for side in sides]
        self.neighbours = self.neighbours_from[0]
        self.frontiers = [self._frontier(side) for side in sides]
        self.centre = self._marked("*", 1)[0]
        # By territory and cell: the steps to that frontier, and a number that grows as one goes forward from it
        self.to_frontier = [distances(self.neighbours, frontier, far=FAR) for frontier in self.frontiers]
        self.depth = [[x * dx + y * dy for x, y in spots] for dx, dy in INWARDS]
        if FAR in self.to_frontier[0]:
            raise RandolphError("The map is not in one piece. Put a space between cells, and offset each row by one.")

    def distance(self, one: int, other: int) -> int:
        """As the crow flies."""
        across, down = abs(self.xs[one] - self.xs[other]), abs(self.ys[one] - self.ys[other])
        return down + (across - down) // 2 if across > down else down

    def _frontier(self, side: int) -> list[int]:
        """Its cells, clockwise."""
        dx, dy = WAYS[(side + 2) % len(WAYS)]
        marked = self._marked(str(side + 1), FRONTIER_CELLS)
        return [cell for _, cell in sorted([(self.xs[cell] * dx + self.ys[cell] * dy, cell) for cell in marked])]

    def _marked(self, mark: str, count: int) -> list[int]:
        cells = [cell for cell in range(self.size) if self.marks[cell] == mark]
        if len(cells) != count:
            raise RandolphError(f"The map must have {count} of '{mark}', not {len(cells)}.")
        return cells
