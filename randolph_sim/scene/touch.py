"""A touch on the picture that plays no move, for a view to explain."""

from collections.abc import Mapping
from math import dist
from typing import NamedTuple, TypeVar

from randolph_sim.scene.svg import Point

T = TypeVar("T")


class Touch(NamedTuple):
    at: Point
    sprite: str = ""  # the id of the one under the finger, if any
    chosen: tuple[str, ...] = ()  # the targets of the move that has been begun

    def nearest(self, places: Mapping[T, Point], reach: float) -> T | None:
        """The key of the nearest of `places`, if it is within reach."""
        key = min(places, key=lambda key: dist(places[key], self.at), default=None)
        return key if key is not None and dist(places[key], self.at) <= reach else None
