"""Four sections joined into a circuit, and cut into the steps that a car takes, one a tick.

A *step* is a point of a road together with a direction. Steps `2n` and `2n + 1` are one point, facing each way.
"""

from __future__ import annotations

import math
from typing import Any, Final

from randolph_sim.engine.maps import Part, shipped
from randolph_sim.errors import RandolphError

SECTION: Final = 360
SIZE: Final = 2 * SECTION
SWITCHES: Final = 10
STRIDE: Final = 6  # how far a car goes in a tick
TOUCH: Final = 28  # cars whose middles are nearer than this touch
BEND: Final = 70
SHORTEST_LEG: Final = 20
MOST_ROADS: Final = 20
MOST_CORNERS: Final = 12
PLACE_STEPS: Final = 11  # between the places where a car may be set down
NO_SWITCH: Final = -1
# The sections that follow the first, clockwise from the top left
LAYOUTS: Final = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]

Point = tuple[int, int]
Road = list[Point]


def our_map() -> Any:
    return shipped("randolph_sim.games.arale_chan")


def check_map(content: Any) -> None:
    for layout in range(1, len(LAYOUTS) + 1):
        Circuit(content, layout)


def _sections(content: Any) -> list[list[Road]]:
    sections = Part(content).only(["sections"]).field("sections").items("section", 4, 4)
    return [[_road(road) for road in section.items("road", 1, MOST_ROADS)] for section in sections]


def _road(given: Part) -> Road:
    road: Road = []
    for corner in given.items("point", 2, MOST_CORNERS):
        point = corner.point(0, SECTION, SECTION)
        if road and _square(road[-1], point) < SHORTEST_LEG * SHORTEST_LEG:
            raise corner.fault(f"is less than {SHORTEST_LEG} from the point before it")
        road.append(point)
    return road


def _square(one: Point, other: Point) -> int:
    across, down = one[0] - other[0], one[1] - other[1]
    return across * across + down * down


def _turned(point: Point, quarters: int) -> Point:
    for _ in range(quarters):
        point = (SIZE - point[1], point[0])
    return point


def _rounded(road: Road) -> list[tuple[float, float]]:
    """A fine line along the road, with each corner rounded off."""
    line = [(float(road[0][0]), float(road[0][1]))]
    for index in range(1, len(road) - 1):
        (x, y), before, beyond = road[index], road[index - 1], road[index + 1]
        back, on = math.sqrt(_square(before, road[index])), math.sqrt(_square(beyond, road[index]))
        cut = min(float(BEND), back if index == 1 else back / 2, on if index == len(road) - 2 else on / 2)
        for part in range(17):
            share = part / 16
            early, late = (1 - share) * (1 - share) * cut / back, share * share * cut / on
            across = (before[0] - x) * early + (beyond[0] - x) * late
            line.append((x + across, y + (before[1] - y) * early + (beyond[1] - y) * late))
    return [*line, (float(road[-1][0]), float(road[-1][1]))]


def _paced(road: Road) -> list[Point]:
    """Points about a stride apart, half a stride in from each end."""
    line, run = _rounded(road), [0.0]
    for index in range(1, len(line)):
        across, down = line[index][0] - line[index - 1][0], line[index][1] - line[index - 1][1]
        run.append(run[-1] + math.sqrt(across * across + down * down))
    count, leg = max(2, int(run[-1] / STRIDE + 0.5)), 1
    points: list[Point] = []
    for step in range(count):
        distance = (step + 0.5) * run[-1] / count
        while run[leg] < distance:
            leg += 1
        share = (distance - run[leg - 1]) / (run[leg] - run[leg - 1])
        (x, y), (next_x, next_y) = line[leg - 1], line[leg]
        points.append((int(x + (next_x - x) * share + 0.5), int(y + (next_y - y) * share + 0.5)))
    return points


class End:
    """One end of a road: the step that leaves it, and the way in which that sets off."""

    def __init__(self, leaving: int, at: Point, towards: Point) -> None:
        self.leaving = leaving
        self.arriving = leaving ^ 1
        self.way = (towards[0] - at[0], towards[1] - at[1])

    def opposes(self, other: End) -> bool:
        return self.way[0] * other.way[0] + self.way[1] * other.way[1] < 0


class Circuit:
    def __init__(self, content: Any, layout: int) -> None:
        sections = _sections(content)
        self.roads: list[Road] = []  # by their corners
        self.spans: list[tuple[int, int]] = []  # each road's first point, and the one after its last
        self.points: list[Point] = []
        self.onward: list[int] = []  # by step: the next, or -1 where a switch decides
        ends: dict[Point, list[End]] = {}
        names: dict[Point, str] = {}
        for quarter, section in enumerate([0, *LAYOUTS[layout - 1]]):
            for given in sections[section]:
                road = [_turned(point, quarter) for point in given]
                self._lay(road, ends)
                for index in (0, -1):
                    names[road[index]] = f"[{given[index][0]}, {given[index][1]}] in section {section + 1}"
        self.facing = [NO_SWITCH] * len(self.onward)  # by step: the switch whose two branches lie just ahead
        self.switches: list[Point] = []
        self.branches: list[list[int]] = []  # by switch and setting: the first step
        for point in sorted(ends):
            self._join(point, ends[point], names[point])
        if len(self.switches) != SWITCHES:
            raise RandolphError(f"A map must have {SWITCHES} switches, not {len(self.switches)}.")
        self.places = self._places()

    def touches(self, one: int, other: int) -> bool:
        return _square(self.points[one >> 1], self.points[other >> 1]) < TOUCH * TOUCH

    def is_clockwise(self, step: int) -> bool:
        """About the middle of the board."""
        on = self.onward[step] if self.facing[step] == NO_SWITCH else self.branches[self.facing[step]][0]
        (x, y), (next_x, next_y) = self.points[step >> 1], self.points[on >> 1]
        return (x - SECTION) * (next_y - y) > (y - SECTION) * (next_x - x)

    def next_step(self, step: int, settings: list[int]) -> int:
        switch = self.facing[step]
        return self.onward[step] if switch == NO_SWITCH else self.branches[switch][settings[switch]]

    def _lay(self, road: Road, ends: dict[Point, list[End]]) -> None:
        first = len(self.points)
        self.points += _paced(road)
        last = len(self.points) - 1
        for point in range(first, last + 1):
            self.onward += [2 * point + 2, 2 * point - 1]
        self.roads.append(road)
        self.spans.append((first, last + 1))
        ends.setdefault(road[0], []).append(End(2 * first, road[0], road[1]))
        ends.setdefault(road[-1], []).append(End(2 * last + 1, road[-1], road[-2]))

    def _join(self, point: Point, ends: list[End], name: str) -> None:
        stems = [end for end in ends if all(end.opposes(other) for other in ends if other is not end)]
        if len(ends) not in (2, 3) or len(stems) != 4 - len(ends):
            raise RandolphError(
                f"The road that ends at {name} must run on into one other, or meet two others at a fork, "
                "however the sections are laid."
            )
        stem = stems[0]
        branches = [end for end in ends if end is not stem]
        for branch in branches:
            self.onward[branch.arriving] = stem.leaving
        if len(branches) == 1:
            self.onward[stem.arriving] = branches[0].leaving
            return
        self.onward[stem.arriving] = -1
        self.facing[stem.arriving] = len(self.switches)
        self.switches.append(point)
        self.branches.append([branch.leaving for branch in branches])

    def _places(self) -> list[int]:
        """Points spread along all the roads, far enough apart for a car on each."""
        places: list[int] = []
        for first, end in self.spans:
            count = max(1, (end - first) // PLACE_STEPS)
            for index in range(count):
                point = first + (2 * index + 1) * (end - first) // (2 * count)
                if all(_square(self.points[point], self.points[other]) >= 3 * TOUCH * TOUCH for other in places):
                    places.append(point)
        return places
