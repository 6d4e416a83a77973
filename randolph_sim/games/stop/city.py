"""A city's map, checked and numbered. A set of points is a whole number, with a bit for each point."""

from __future__ import annotations

import json
from typing import Any, Final

from randolph_sim.engine.graph import Graph
from randolph_sim.engine.lists import bit_set
from randolph_sim.engine.maps import Part, add_link, check_connected, check_name, shipped, spread
from randolph_sim.errors import RandolphError

CARS: Final = 4
MOST_POINTS: Final = 60
MOST_STREETS_AT_A_POINT: Final = 8
MOST_PARKS: Final = 12
EXTENT: Final = 100
LEAST_GAP: Final = 8  # between two points, so that their cars do not overlap
LONGEST_NAME: Final = 3


def default_map() -> Any:
    return shipped("randolph_sim.games.stop")


class City(Graph):
    """Points are numbered from the top down, so a police car always drives to a higher number."""

    def __init__(self, content: Any) -> None:
        plan = Part(content).only(["points", "streets", "police", "thief", "exits", "parks"])
        places = _places(plan.field("points"))
        names = [name for _, _, name in sorted([(y, x, name) for name, (x, y) in places.items()])]
        super().__init__(names)
        self.key = json.dumps(content, sort_keys=True)
        self.xs = [places[name][0] for name in names]
        self.ys = [places[name][1] for name in names]
        for street in plan.field("streets").items("street"):
            one, other = street.choices(names, "point", 2, 2)
            add_link(self, street, one, other, MOST_STREETS_AT_A_POINT)
        self.ahead = [[end for end in ends if self.ys[end] > self.ys[start]] for start, ends in enumerate(self.beside)]
        self.police = plan.field("police").choices(names, "point", CARS, CARS)
        self.thief = plan.field("thief").choice(names, "point")
        self.exits = plan.field("exits").choices(names, "point", 1)
        self.parks = [park.choices(names, "point", 3) for park in plan.field("parks", []).items("park", 0, MOST_PARKS)]
        self.exit_set = bit_set(self.exits)
        self.beside_by_byte = self._by_byte(self.beside)
        self.ahead_by_byte = self._by_byte(self.ahead)
        self._check_layout()

    def next_to(self, points: int) -> int:
        """Where a thief on any of `points` could drive."""
        return _gathered(self.beside_by_byte, points)

    def ahead_of(self, points: int) -> int:
        """The same for a police car."""
        return _gathered(self.ahead_by_byte, points)

    def room(self, thief: int, police: int) -> int:
        """All that the thief could reach if the police stood still."""
        reached, edge = 0, 1 << thief
        while edge:
            reached |= edge
            edge = self.next_to(edge) & ~police & ~reached
        return reached

    def thief_moves(self, thief: int, police: int) -> list[int]:
        return [end for end in self.beside[thief] if not police >> end & 1]

    def police_moves(self, thief: int, police: int) -> list[tuple[int, int]]:
        """From, to."""
        moves: list[tuple[int, int]] = []
        taken, left = police | 1 << thief, police
        while left:
            start = left.bit_length() - 1
            left ^= 1 << start
            for end in self.ahead[start]:
                if not taken >> end & 1:
                    moves.append((start, end))
        return moves

    def _by_byte(self, ends: list[list[int]]) -> list[list[int]]:
        """For each eight points, where every set of them leads."""
        tables: list[list[int]] = []
        for first in range(0, self.size, 8):
            table = [0]
            for leads in ends[first : first + 8]:
                bits = bit_set(leads)
                table += [earlier | bits for earlier in table]
            tables.append(table)
        return tables

    def _check_layout(self) -> None:
        if self.thief in self.police or self.thief in self.exits:
            raise RandolphError(f"The thief cannot start on {self.names[self.thief]}: it is a police point or an exit.")
        check_connected(self, self.thief)
        if not self.thief_moves(self.thief, bit_set(self.police)):
            raise RandolphError("The thief is shut in before the first move.")


def _places(part: Part) -> dict[str, tuple[int, int]]:
    points = part.entries("point")
    if len(points) > MOST_POINTS:
        raise RandolphError(f"A map of {len(points)} points is too large to solve: the most is {MOST_POINTS}.")
    for name, point in points.items():
        check_name(point, name, LONGEST_NAME)
    return dict(zip(points, spread(list(points.values()), 0, EXTENT, EXTENT, LEAST_GAP), strict=True))


def _gathered(tables: list[list[int]], points: int) -> int:
    ends = 0
    for table in tables:
        ends |= table[points & 255]
        points >>= 8
    return ends
