"""The eight tiles on their three-by-three tray, and how a problem is written down."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.grid import DIAGONAL, OFF, ORTHOGONAL, Grid
from randolph_sim.errors import OptionError, quoted

BLUE: Final = 0
WHITE: Final = 1
RED: Final = 2
PLUS: Final = 0
CROSS: Final = 1
SIGNS: Final = "+x"

TRAY: Final = Grid(3, 3)
TILES: Final = 8
GAP: Final = TILES  # what the empty cell holds
COLOURS: Final = [BLUE, BLUE, BLUE, WHITE, WHITE, RED, RED, RED]  # by tile
LAYOUTS: Final = 1 << TILES

# By sign, then by cell: the cells one step away
REACH: Final = [
    [sorted(TRAY.step(cell, way) for way in ways if TRAY.step(cell, way) != OFF) for cell in range(TRAY.size)]
    for ways in (ORTHOGONAL, DIAGONAL)
]


def layout_name(layout: int) -> str:
    """The signs of one of the 256 layouts, row by row from the blue one down."""
    signs = "".join(SIGNS[layout >> tile & 1] for tile in range(TILES))
    return f"{signs[:3]}/{signs[3]}.{signs[4]}/{signs[5:]}"


class Tray:
    """A position. It is never changed, so clones of a state can share it."""

    def __init__(self, signs: list[int], cells: list[int]) -> None:
        self.signs = signs  # by tile
        self.cells = cells  # by cell: a tile, or GAP
        self.gap = cells.index(GAP)

    def movable(self) -> list[int]:
        """The cells whose tiles can slide into the gap, in rising order."""
        return sorted(
            cell for sign in (PLUS, CROSS) for cell in REACH[sign][self.gap] if self.signs[self.cells[cell]] == sign
        )

    def after(self, cell: int) -> Tray:
        cells = self.cells.copy()
        cells[self.gap], cells[cell] = cells[cell], GAP
        return Tray(self.signs, cells)

    def home(self) -> int:
        """How many of the six coloured tiles are in the row that they must reach."""
        count = 0
        for cell in range(3):
            top, bottom = self.cells[cell], self.cells[cell + 6]
            count += int(top != GAP and COLOURS[top] == RED) + int(bottom != GAP and COLOURS[bottom] == BLUE)
        return count

    def solved(self) -> bool:
        return self.home() == 6

    def __reduce__(self) -> tuple[type[Tray], tuple[list[int], list[int]]]:
        return Tray, (self.signs, self.cells)


def read_tray(text: str) -> Tray:
    """A problem as `+++/+.+/+++`. The gap may be anywhere in the middle row."""
    rows = text.lower().replace("\u00d7", "x").replace(" ", "").split("/")
    if [len(row) for row in rows] != [3, 3, 3]:
        raise OptionError(
            "{option} must be three rows of three, as in +++/+.+/+++, not {}.", quoted(text), option="tiles"
        )
    marks = "".join(rows)
    for mark in marks:
        if mark not in "+x.":
            raise OptionError(
                "{option} has {}: write + or x for a tile, and a full stop for the gap.", quoted(mark), option="tiles"
            )
    if marks.count(".") != 1 or "." not in rows[1]:
        raise OptionError("{option} must have just one gap, in the middle row, not {}.", quoted(text), option="tiles")
    cells = list(range(TILES))
    cells.insert(marks.index("."), GAP)
    return Tray([SIGNS.index(mark) for mark in marks if mark != "."], cells)


def tray_of(layout: int) -> Tray:
    return Tray([layout >> tile & 1 for tile in range(TILES)], [0, 1, 2, 3, GAP, 4, 5, 6, 7])
