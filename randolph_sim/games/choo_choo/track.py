"""A frame's groove: the main line, numbered from the engine, and two dead-end sidings."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.maps import Part, shipped
from randolph_sim.errors import RandolphError
from randolph_sim.native import mypyc_attr

COLOURS: Final = ["red", "blue", "yellow", "green"]
LETTERS: Final = "RBYG"
ALIKE: Final = 3  # counters of a colour on a frame, and the discs of a colour that end a draw
COUNTERS: Final = 12
NOWHERE: Final = -1

LONGEST_LINE: Final = 48
LONGEST_SIDING: Final = 3
NEAREST: Final = 90  # between two places of a map, on which a counter is 84 across
FARTHEST: Final = 130  # between neighbours
EXTENT: Final = 5000


@mypyc_attr(serializable=True)
class Track:
    """The groove is a tree of places whose root is next to the engine."""

    def __init__(self, content: Any) -> None:
        plan = Part(content).only(["line", "sidings"])
        self.points = _points(plan.field("line"), 2 * COUNTERS, LONGEST_LINE)
        self.length = len(self.points)
        self.parent = [place - 1 for place in range(self.length)]
        self.child = [*range(1, self.length), NOWHERE]  # straight on, away from the engine
        self.junctions: list[int] = []
        self.sidings: list[list[int]] = []  # from the mouth inwards
        for siding in plan.field("sidings").items("siding", 2, 2):
            self._add_siding(siding)
        self.size = len(self.points)
        self._check_spacing()
        self.neighbours = [
            [other for other in range(self.size) if self.parent[other] == place or self.parent[place] == other]
            for place in range(self.size)
        ]
        self.towards = [self._steps_to(goal) for goal in range(self.size)]  # by goal, then by place

    def beyond(self, start: int, place: int) -> int:
        """Where a counter on `place` goes when pushed from `start`. Nothing is pushed round a junction."""
        if self.parent[place] == start:
            return self.child[place]
        return self.parent[place] if self.child[place] == start else NOWHERE

    def place_name(self, place: int) -> str:
        for letter, siding in zip("AB", self.sidings, strict=True):
            if place in siding:
                return f"{letter}{siding.index(place) + 1}"
        return str(place + 1)

    def _add_siding(self, siding: Part) -> None:
        siding.only(["junction", "places"])
        why = " Otherwise not every counter can be brought to it."
        junction = siding.field("junction").whole(COUNTERS, self.length - COUNTERS + 1, why)
        points = _points(siding.field("places"), 1, LONGEST_SIDING)
        places = list(range(len(self.points), len(self.points) + len(points)))
        self.points += points
        self.parent += [junction - 1, *places[:-1]]
        self.child += [*places[1:], NOWHERE]
        self.junctions.append(junction - 1)
        self.sidings.append(places)

    def _check_spacing(self) -> None:
        for place, (x, y) in enumerate(self.points):
            for other in range(place):
                across, down = x - self.points[other][0], y - self.points[other][1]
                square = across * across + down * down
                if square < NEAREST * NEAREST or (self.parent[place] == other and square > FARTHEST * FARTHEST):
                    raise RandolphError(
                        f"Places {self.place_name(other)} and {self.place_name(place)} of the map are too "
                        f"{'close' if square < NEAREST * NEAREST else 'far apart'}: neighbours lie about 100 apart."
                    )

    def _steps_to(self, goal: int) -> list[int]:
        steps = self.parent.copy()
        steps[goal] = goal
        while self.parent[goal] != NOWHERE:
            steps[self.parent[goal]] = goal
            goal = self.parent[goal]
        return steps


def _points(part: Part, fewest: int, most: int) -> list[tuple[int, int]]:
    return [place.point(-EXTENT, EXTENT, EXTENT) for place in part.items("place", fewest, most)]


def our_map() -> Any:
    return shipped("randolph_sim.games.choo_choo")
