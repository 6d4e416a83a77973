"""A rectangle of cells, numbered row by row from the top left and named as in chess from the bottom left."""

from __future__ import annotations

from typing import Final

OFF: Final = -1
# Clockwise from north: even directions are orthogonal, odd ones diagonal.
STEPS: Final = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
ORTHOGONAL: Final = [0, 2, 4, 6]
DIAGONAL: Final = [1, 3, 5, 7]
FILES: Final = "abcdefghijklmnopqrstuvwxyz"


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.size = width * height

    def cell(self, x: int, y: int) -> int:
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else OFF

    def x(self, cell: int) -> int:
        return cell % self.width

    def y(self, cell: int) -> int:
        return cell // self.width

    def step(self, cell: int, direction: int) -> int:
        across, down = STEPS[direction]
        return self.cell(self.x(cell) + across, self.y(cell) + down)

    def ray(self, cell: int, direction: int) -> list[int]:
        """The cells from the next one to the edge."""
        ahead = self.step(cell, direction)
        return [] if ahead == OFF else [ahead, *self.ray(ahead, direction)]

    def direction(self, start: int, end: int) -> int:
        """The direction of a straight line between two different cells."""
        across, down = self.x(end) - self.x(start), self.y(end) - self.y(start)
        length = max(abs(across), abs(down))
        return STEPS.index((across // length, down // length))

    def distance(self, one: int, other: int) -> int:
        """In orthogonal steps."""
        return abs(self.x(one) - self.x(other)) + abs(self.y(one) - self.y(other))

    def name(self, cell: int) -> str:
        return f"{FILES[self.x(cell)]}{self.height - self.y(cell)}"

    def named(self, name: str) -> int:
        return self.cell(FILES.index(name[0]), self.height - int(name[1:]))
