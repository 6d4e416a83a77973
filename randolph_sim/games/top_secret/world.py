"""The map: cities, the four corners, and the routes between them.

`cities` gives each name its longitude and latitude. `routes` lists, for a city or a corner, the cities that it is
joined to; a route need be given from one end only. Places are numbered with the corners first, clockwise.
"""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.graph import distances
from randolph_sim.engine.maps import Part, shipped
from randolph_sim.errors import RandolphError, quoted

CORNER_NAMES: Final = ["south-west", "north-west", "north-east", "south-east"]
CORNERS: Final = len(CORNER_NAMES)
FEWEST_CITIES: Final = 4
MOST_CITIES: Final = 80
LONGEST_NAME: Final = 24
FAR: Final = 999


def default_map() -> Any:
    return shipped("randolph_sim.games.top_secret")


def opposite(corner: int) -> int:
    return (corner + CORNERS // 2) % CORNERS


class World:
    def __init__(self, content: Any) -> None:
        plan = Part(content)
        cities = plan.field("cities").entries("city", FEWEST_CITIES, MOST_CITIES)
        self.names = CORNER_NAMES + [_city_name(name) for name in cities]
        self.size = len(self.names)
        self.positions = {name: _position(city) for name, city in cities.items()}
        self.links: list[list[int]] = [[] for _ in self.names]
        for name, routes in plan.field("routes").entries("route list").items():
            for end in routes.items("place"):
                self._join(routes.lookup(name, self.names, "place"), routes.lookup(end.value, self.names, "place"))
        self.steps = [self._steps_from(place) for place in range(self.size)]
        for steps in self.steps:
            if FAR in steps:
                one, other = self.names[steps.index(0)], self.names[steps.index(FAR)]
                raise RandolphError(f"No way through the map's cities leads from {quoted(one)} to {quoted(other)}.")

    def _join(self, one: int, other: int) -> None:
        if one == other or max(one, other) < CORNERS:
            raise RandolphError(f"A route from {quoted(self.names[one])} must lead to another city.")
        if other not in self.links[one]:
            self.links[one].append(other)
            self.links[other].append(one)

    def _steps_from(self, start: int) -> list[int]:
        """No way leads through a corner."""
        links = [ends if place >= CORNERS or place == start else [] for place, ends in enumerate(self.links)]
        return distances(links, [start], far=FAR)


def _city_name(name: str) -> str:
    # Moves are named with > and +.
    if not 0 < len(name) <= LONGEST_NAME or name in CORNER_NAMES or ">" in name or "+" in name:
        raise RandolphError(
            f"No city can be {quoted(name)}: use 1 to {LONGEST_NAME} characters, no > or +, and no corner's name."
        )
    return name


def _position(city: Part) -> tuple[float, float]:
    longitude, latitude = city.numbers([("longitude", -180, 180), ("latitude", -90, 90)])
    return longitude, latitude
