"""The seventeen rooms and their doors, from a map."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.graph import Graph, route, search
from randolph_sim.engine.maps import Part, add_link, check_connected, shipped, spread
from randolph_sim.errors import RandolphError

# In our own house, four wings of four, clockwise from the top left, round a rotunda
NAMES: Final = [
    *["observatory", "library", "study", "parlour"],
    *["belfry", "gallery", "music room", "ballroom"],
    *["cellar", "pantry", "kitchen", "dining room"],
    *["greenhouse", "bathroom", "bedroom", "nursery"],
    "rotunda",
]
ROOMS: Final = len(NAMES)
CORNERS: Final = 4
CORNER_DOORS: Final = 3
SIDE: Final = 660
ROOM_RADIUS: Final = 68


class House:
    def __init__(self, content: Any) -> None:
        plan = Part(content).only(["rooms", "doors", "corners", "source"])
        self.places = _places(plan.field("rooms"))
        graph = Graph(NAMES)
        for door in plan.field("doors").items("door"):
            one, other = door.choices(NAMES, "room", 2, 2)
            add_link(graph, door, one, other)
        self.neighbours = graph.beside
        self.corners = plan.field("corners").choices(NAMES, "room", CORNERS, CORNERS)
        self._check_corners()
        check_connected(graph, 0)
        self.distance = [graph.distances(start) for start in range(ROOMS)]

    def route(self, start: int, end: int, passable: list[bool]) -> list[int]:
        """The rooms entered on a shortest way of at least one door, or none if there is no way."""
        links = [beside if passable[room] else [] for room, beside in enumerate(self.neighbours)]
        return route(search(links, self.neighbours[start]), end)

    def reach(self, start: int, passable: list[bool]) -> list[int]:
        """The rooms in which a move from `start` can stop."""
        entered = self.neighbours[start].copy()
        stops: list[int] = []
        for room in entered:
            if not passable[room]:
                stops.append(room)
                continue
            for onward in self.neighbours[room]:
                if onward not in entered:
                    entered.append(onward)
        return stops

    def _check_corners(self) -> None:
        used = self.corners.copy()
        for corner in self.corners:
            beside = self.neighbours[corner]
            if len(beside) != CORNER_DOORS:
                raise RandolphError(
                    f"The {NAMES[corner]} is a corner, and needs {CORNER_DOORS} doors, not {len(beside)}."
                )
            for room in beside:
                if room in used:
                    raise RandolphError(f"Two players would use the {NAMES[room]} in their first turns.")
                used.append(room)


def _places(part: Part) -> list[tuple[int, int]]:
    for name in part.entries("room"):
        part.lookup(name, NAMES, "room")
    high = SIDE - ROOM_RADIUS
    return spread([part.field(name) for name in NAMES], ROOM_RADIUS, high, high, 2 * ROOM_RADIUS)


def default_map() -> Any:
    return shipped("randolph_sim.games.les_mabouls")


OUR_HOUSE: Final = House(default_map())
