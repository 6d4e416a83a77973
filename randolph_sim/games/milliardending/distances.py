"""The fewest moves from any position, by a breadth-first search backwards from the solved ones."""

from __future__ import annotations

from itertools import permutations
from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games.milliardending.tiles import COLOURS, CROSS, GAP, PLUS, REACH, TILES, TRAY, Tray

NO_SOLUTION: Final = -1
POSITIONS_A_SLICE: Final = 1000

# A position is packed into one number: the gap's cell in four bits, then three bits for each cell's kind of tile.
# By the gap's cell: each neighbour, where its bits are, and the sign that could slide from it.
SLIDES: Final = [
    [(cell, 4 + 3 * cell, sign) for sign in (PLUS, CROSS) for cell in REACH[sign][gap]] for gap in range(TRAY.size)
]


def _kinds(tray: Tray) -> list[int]:
    return [2 * COLOURS[tile] + tray.signs[tile] for tile in range(TILES)]


def _packed(kinds: list[int], cells: list[int]) -> int:
    code = 0
    for cell, tile in enumerate(cells):
        code |= cell if tile == GAP else kinds[tile] << (4 + 3 * cell)
    return code


class Chart:
    """The distances for one mix of tiles. It grows outwards from the goal only as far as it has been asked."""

    def __init__(self, kinds: list[int]) -> None:
        self.distances: dict[int, int] = {}
        for top in permutations([5, 6, 7]):
            for middle in permutations([3, 4, GAP]):
                for bottom in permutations([0, 1, 2]):
                    self.distances[_packed(kinds, [*top, *middle, *bottom])] = 0
        self.queue = list(self.distances)
        self.done = 0

    def grow(self) -> None:
        distances, queue = self.distances, self.queue
        batch = queue[self.done : self.done + POSITIONS_A_SLICE]
        self.done += len(batch)
        for code in batch:
            gap, farther = code & 15, distances[code] + 1
            for cell, shift, sign in SLIDES[gap]:
                kind = code >> shift & 7
                if kind & 1 == sign:
                    moved = code - gap + cell - (kind << shift) + (kind << (4 + 3 * gap))
                    if moved not in distances:
                        distances[moved] = farther
                        queue.append(moved)


_charts: Final[dict[str, Chart]] = {}


def distance(tray: Tray) -> Work[int]:
    """The fewest moves that solve it, or NO_SOLUTION."""
    kinds = _kinds(tray)
    mix, code = str(sorted(kinds)), _packed(kinds, tray.cells)
    if mix not in _charts:
        _charts[mix] = Chart(kinds)
    chart = _charts[mix]
    while code not in chart.distances and chart.done < len(chart.queue):
        chart.grow()
        yield
    return chart.distances.get(code, NO_SOLUTION)


def best_slides(tray: Tray) -> Work[list[int]]:
    """The cells from which a slide begins a shortest solution."""
    left = yield from distance(tray)
    kinds = _kinds(tray)
    nearer = _charts[str(sorted(kinds))].distances  # whatever is nearer the goal has been charted by now
    return [cell for cell in tray.movable() if nearer.get(_packed(kinds, tray.after(cell).cells)) == left - 1]


def best_line(tray: Tray) -> Work[list[int]]:
    """The cells slid from in one shortest solution; none if there is no solution."""
    line: list[int] = []
    while True:
        slides = yield from best_slides(tray)
        if not slides:
            return line
        line.append(slides[0])
        tray = tray.after(slides[0])
