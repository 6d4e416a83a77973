"""Where the cells of a grid lie in a picture. They are numbered row by row from the top left, as in `engine.grid`."""

from typing import NamedTuple

from randolph_sim.scene.svg import Point


class Squares(NamedTuple):
    """Squares that touch, as on a chessboard whose corner is at `left` and `top`."""

    columns: int
    left: float
    top: float
    side: float

    def centre(self, cell: int) -> Point:
        row, column = divmod(cell, self.columns)
        return self.left + self.side * (column + 0.5), self.top + self.side * (row + 0.5)


class Points(NamedTuple):
    """Places `across` and `down` from each other, of which the first is at `left` and `top`."""

    columns: int
    left: float
    top: float
    across: float
    down: float

    def centre(self, cell: int) -> Point:
        row, column = divmod(cell, self.columns)
        return self.left + self.across * column, self.top + self.down * row
