"""Where things lie, for one seat: its hand at the bottom, its own board above that, and the rivals' at the top."""

from typing import NamedTuple

from randolph_sim.games.twin_planets.rules import HAND
from randolph_sim.scene.svg import Point

WIDTH = 640
SIDE_X = 580  # of the column that holds the hourglass, the score and the pile
BOARD_X = 267
BOARD_WIDTH = 497
RIVALS_HEIGHT = 122
OWN_HEIGHT = 492
HAND_PITCH = 68


class Grid(NamedTuple):
    """A board. `halves` are the middles of its two parts, and `near` is the role whose areas lie below."""

    halves: tuple[Point, Point]
    cells: int
    pitch: float
    row: float
    near: int

    @property
    def radius(self) -> float:
        return min(self.pitch, self.row) * 0.43

    def place(self, cell: int) -> Point:
        area, column = divmod(cell, self.cells)
        x, y = self.halves[area // 2]
        return x + (column - (self.cells - 1) / 2) * self.pitch, y + self.row * (0.5 if area % 2 == self.near else -0.5)


class Places:
    def __init__(self, pairs: int, cells: int, role: int) -> None:
        self.top = RIVALS_HEIGHT if pairs == 2 else 0
        self.height = self.top + OWN_HEIGHT
        halves = (BOARD_X, self.top + 128), (BOARD_X, self.top + 298)
        self.own = Grid(halves, cells, min(82, BOARD_WIDTH / cells), 71, role)
        self.rivals = Grid(((140, 76), (394, 76)), cells, min(40, 240 / cells), 35, 0)
        self.partner_y = self.top + 29
        self.numbers_y = self.top + 213
        self.hand_y = self.top + 432
        self.clock = (SIDE_X, self.top + 58)
        self.score = (SIDE_X, self.top + 180)
        self.pile = (SIDE_X, self.top + 308)

    def in_hand(self, slot: int) -> Point:
        return WIDTH / 2 + (slot - HAND / 2) * HAND_PITCH, self.hand_y - 8
