"""How a marble rolls on a tilted tray. Speeds are in hundredths of a point a tick."""

from __future__ import annotations

from typing import Final

from randolph_sim.games._tabletop.floor import limited, off_line, scaled
from randolph_sim.games._tabletop.hand import UNIT
from randolph_sim.games.parallel_slalom.course import GRIPS, RADII, Course
from randolph_sim.native import mypyc_attr

GRAVITY: Final = 50  # the speed gained in a tick at full tilt
DRAG: Final = 45  # thousandths of its speed lost in a tick
TOP_SPEED: Final = 1050  # less than the small marble's radius
BOUNCE: Final = 40  # percent
HOLDS: Final = [30, 20]  # ticks in a hollow, by size: the small marble sinks deeper
NO_HOLLOW: Final = -1


@mypyc_attr(serializable=True)
class Marble:
    """In its own tray's terms: x is counted from the divider."""

    def __init__(self, size: int, x: int, y: int) -> None:
        self.size = size
        self.x = x
        self.y = y
        self.across = 0
        self.down = 0
        self.hollow = NO_HOLLOW  # the one that caught it, until it has rolled clear
        self.held = 0
        self.falls = 0

    def copy(self) -> Marble:
        twin = Marble(self.size, self.x, self.y)
        twin.across, twin.down = self.across, self.down
        twin.hollow, twin.held, twin.falls = self.hollow, self.held, self.falls
        return twin

    def features(self) -> list[int]:
        return [self.size, self.x, self.y, self.across, self.down, self.hollow, self.held, self.falls]

    def roll(self, course: Course, tilt_x: int, tilt_y: int) -> None:
        """One tick, with the tilt in thousandths of a full one."""
        x, y, radius = self.x, self.y, RADII[self.size]
        if self.held:
            self.held -= 1
            to_x, to_y = course.hollows[self.hollow]
            self.x, self.y = course.floor.moved(x, y, scaled(to_x - x, 1, 3), scaled(to_y - y, 1, 3), radius)
            return
        across, down = limited(
            scaled(self.across * (UNIT - DRAG) + tilt_x * GRAVITY, 1, UNIT),
            scaled(self.down * (UNIT - DRAG) + tilt_y * GRAVITY, 1, UNIT),
            TOP_SPEED,
        )
        self.x, self.y = course.floor.moved(x, y, across, down, radius)
        back_x, back_y = self.x - x - across, self.y - y - down
        into = -(across * back_x + down * back_y)
        if into > 0:
            whole = 100 * (back_x * back_x + back_y * back_y)
            across += scaled(back_x, into * (100 + BOUNCE), whole)
            down += scaled(back_y, into * (100 + BOUNCE), whole)
        self.across, self.down = across, down
        self._cross_hollows(course, x, y)

    def _cross_hollows(self, course: Course, from_x: int, from_y: int) -> None:
        grip, over = GRIPS[self.size], NO_HOLLOW
        near = grip + 2 * RADII[self.size]
        for index, (x, y) in enumerate(course.hollows):
            if -near < y - self.y < near and -near < x - self.x < near:
                off_x, off_y = off_line(x, y, from_x, from_y, self.x, self.y)
                if off_x * off_x + off_y * off_y < grip * grip and (over == NO_HOLLOW or index == self.hollow):
                    over = index
        if over not in (NO_HOLLOW, self.hollow):
            self.held, self.across, self.down = HOLDS[self.size], 0, 0
            self.falls += 1
        self.hollow = over
