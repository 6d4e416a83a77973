"""A floor with walls, and how a round piece moves on it. Maps are in points; the physics is in hundredths of one."""

from __future__ import annotations

from math import isqrt
from typing import Final

from randolph_sim.engine.maps import Part

FINE: Final = 100
REACH: Final = 40 * FINE  # no piece is larger, and nothing looks for a wall farther off
PATCH: Final = 32 * FINE
PASSES: Final = 4
SLACK: Final = 2  # makes up for rounding, so that a piece which is pushed off a wall is clear of it
MOST_ITEMS: Final = 80


def scaled(value: int, times: int, over: int) -> int:
    """Rounded towards zero, so that left and right are treated alike."""
    product = value * times
    return product // over if product >= 0 else -(-product // over)


def length(across: int, down: int) -> int:
    return isqrt(across * across + down * down)


def limited(across: int, down: int, most: int) -> tuple[int, int]:
    if across * across + down * down <= most * most:
        return across, down
    whole = length(across, down) + 1
    return scaled(across, most, whole), scaled(down, most, whole)


def off_line(x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> tuple[int, int]:
    """The way to a point from the nearest point of a stretch of line."""
    across, down = x2 - x1, y2 - y1
    along, whole = (x - x1) * across + (y - y1) * down, across * across + down * down
    if along <= 0:
        return x - x1, y - y1
    if along >= whole:
        return x - x2, y - y2
    return x - x1 - scaled(across, along, whole), y - y1 - scaled(down, along, whole)


class Wall:
    """A line with `pad` on either side of it, or if `solid` the box between two corners."""

    def __init__(self, corners: list[int], pad: int = 0, solid: bool = False) -> None:
        self.x1 = corners[0] * FINE
        self.y1 = corners[1] * FINE
        self.x2 = corners[2] * FINE
        self.y2 = corners[3] * FINE
        self.pad = pad * FINE
        self.solid = solid

    def offset(self, x: int, y: int) -> tuple[int, int]:
        if self.solid:
            return x - min(max(x, self.x1), self.x2), y - min(max(y, self.y1), self.y2)
        return off_line(x, y, self.x1, self.y1, self.x2, self.y2)

    def gap(self, x: int, y: int) -> int:
        across, down = self.offset(x, y)
        return length(across, down) - self.pad


class Floor:
    def __init__(self, width: int, height: int, walls: list[Wall]) -> None:
        self.width = width * FINE
        self.height = height * FINE
        self.columns = self.width // PATCH + 1
        self.patches = [
            [wall for wall in walls if wall.gap(x + PATCH // 2, y + PATCH // 2) < REACH + PATCH * 3 // 4]
            for y in range(0, self.height + 1, PATCH)
            for x in range(0, self.width + 1, PATCH)
        ]

    def room(self, x: int, y: int) -> int:
        """How far a point is from the nearest wall or edge, up to REACH."""
        room = min(min(REACH, min(x, y)), min(self.width - x, self.height - y))
        if room > 0:
            for wall in self.patches[y // PATCH * self.columns + x // PATCH]:
                room = min(room, wall.gap(x, y))
        return room

    def moved(self, x: int, y: int, across: int, down: int, radius: int) -> tuple[int, int]:
        """Where a piece ends up, sliding along what it meets. If it would be wedged, it stays where it was.

        Both places are clear of every wall and less than two radii apart, so no wall can lie between them.
        """
        to_x, to_y = x + across, y + down
        for _ in range(PASSES):
            to_x, to_y = min(max(to_x, radius), self.width - radius), min(max(to_y, radius), self.height - radius)
            clear = True
            for wall in self.patches[to_y // PATCH * self.columns + to_x // PATCH]:
                out_x, out_y = wall.offset(to_x, to_y)
                least = radius + wall.pad
                if out_x * out_x + out_y * out_y < least * least:
                    apart = length(out_x, out_y)
                    if apart == 0:
                        return x, y
                    to_x += scaled(out_x, least + SLACK, apart) - out_x
                    to_y += scaled(out_y, least + SLACK, apart) - out_y
                    clear = False
            if clear:
                near = (to_x - x) * (to_x - x) + (to_y - y) * (to_y - y) < 4 * radius * radius
                return (to_x, to_y) if near else (x, y)
        return x, y


def read_line(part: Part, width: int, height: int) -> list[int]:
    """From a user's map: the two ends of a line, or two opposite corners of a box."""
    return part.wholes([("x1", 0, width), ("y1", 0, height), ("x2", 0, width), ("y2", 0, height)])


def read_point(part: Part, width: int, height: int) -> tuple[int, int]:
    """From a user's map, in fine units."""
    x, y = part.point(0, width, height)
    return x * FINE, y * FINE


def upright(box: list[int]) -> list[int]:
    """Any two opposite corners, as the top left and the bottom right."""
    return [min(box[0], box[2]), min(box[1], box[3]), max(box[0], box[2]), max(box[1], box[3])]
