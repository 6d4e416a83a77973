"""Reads maps: a game's own, and a user's, whose faults are refused with their place and cause."""

from __future__ import annotations

import json
import pkgutil
from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

from randolph_sim.engine.graph import UNREACHED, Graph
from randolph_sim.errors import RandolphError, nearest, quoted

T = TypeVar("T")
ANY_NUMBER: Final = 1_000_000_000
MAPS_KEPT: Final = 4


def shipped(package: str, name: str = "map.json") -> Any:
    """A fresh copy of a JSON file in a game's folder."""
    return json.loads(pkgutil.get_data(package, name) or b"")


class MapCache(Generic[T]):
    """For maps that are slow to build: keeps the game's own, and the last few of users'."""

    def __init__(self, package: str, build: Callable[[Any], T]) -> None:
        self.package = package
        self.build = build
        self.ours: T | None = None
        self.theirs: dict[str, T] = {}

    def of(self, content: Any) -> T:
        """The game's own for None."""
        if content is None:
            if self.ours is None:
                self.ours = self.build(shipped(self.package))
            return self.ours
        key = json.dumps(content)
        built = self.theirs.get(key)
        if built is None:
            built = self.build(content)
            self.theirs = dict([*list(self.theirs.items())[1 - MAPS_KEPT :], (key, built)])
        return built


class Part:
    """A map or a part of one, with its place in words, such as "row 3 of side 1 of module 2 of the map"."""

    def __init__(self, value: Any, name: str = "the map", parent: Part | None = None) -> None:
        self.value = value
        self.name = name
        self.parent = parent

    def where(self) -> str:
        return self.name if self.parent is None else f"{self.name} of {self.parent.where()}"

    def fault(self, cause: str, advice: str = "") -> RandolphError:
        """The refusal to raise. `cause` goes on from the part's place: "must be a list"."""
        where = self.where()
        return RandolphError(f"{where[0].upper()}{where[1:]} {cause}.{advice}")

    def must_be(self, wanted: str) -> RandolphError:
        return self.fault(f"must be {wanted}, not {quoted(self.value)}")

    def only(self, keys: list[str]) -> Part:
        """This object, which may have no other fields."""
        for key in self._object(keys):
            if key not in keys:
                raise self.fault(f"has no field {quoted(key)}", nearest(key, keys))
        return self

    def field(self, key: str, default: Any = None) -> Part:
        """It may be left out only if there is a default."""
        fields = self._object([key])
        if key not in fields and default is None:
            raise self.fault(f'lacks "{key}"')
        return Part(fields.get(key, default), f'the "{key}"', self)

    def entries(self, noun: str, least: int = 0, most: int = ANY_NUMBER) -> dict[str, Part]:
        """An object whose keys are the user's own names."""
        if not isinstance(self.value, dict):
            raise self.must_be(f"a JSON object with an entry for each {noun}")
        if not least <= len(self.value) <= most:
            raise self.fault(f"must have {_span(least, most)} entries, not {len(self.value)}")
        return {key: Part(value, f"{noun} {quoted(key)}", self.parent) for key, value in self.value.items()}

    def items(self, noun: str, least: int = 0, most: int = ANY_NUMBER) -> list[Part]:
        """A list, whose items are then called `noun` 1, `noun` 2 and so on."""
        wanted = f"a list of {_span(least, most)} {noun}s" if least or most < ANY_NUMBER else f"a list of {noun}s"
        if not isinstance(self.value, list):
            raise self.must_be(wanted)
        if not least <= len(self.value) <= most:
            raise self.fault(f"must be {wanted}, not {len(self.value)}")
        parent = self.parent if self.name == f'the "{noun}s"' else self  # not 'row 3 of the "rows"'
        return [Part(value, f"{noun} {index + 1}", parent) for index, value in enumerate(self.value)]

    def text(self, shortest: int = 0, longest: int = ANY_NUMBER, marks: str = "") -> str:
        """If there are `marks`, it may have no other characters."""
        if not isinstance(self.value, str):
            raise self.must_be("text")
        if not shortest <= len(self.value) <= longest:
            raise self.must_be(f"text of {_span(shortest, longest)} characters")
        for mark in self.value if marks else "":
            if mark not in marks:
                raise self.fault(f"has {mark!r}, where only a character of {marks!r} may stand")
        return self.value

    def whole(self, low: int, high: int, advice: str = "") -> int:
        if not _is_whole(self.value, low, high):
            raise self.fault(f"must be a whole number from {low} to {high}, not {quoted(self.value)}", advice)
        return int(self.value)

    def wholes(self, limits: list[tuple[str, int, int]]) -> list[int]:
        """A list with a whole number for each of `limits`, which are its name, its least and its most."""
        if not self._fits(limits, _is_whole):
            raise self.must_be(f"{_form(limits)}, in whole numbers")
        return [int(value) for value in self.value]

    def numbers(self, limits: list[tuple[str, int, int]]) -> list[float]:
        if not self._fits(limits, _is_number):
            raise self.must_be(_form(limits))
        return [float(value) for value in self.value]

    def point(self, low: int, right: int, bottom: int) -> tuple[int, int]:
        x, y = self.wholes([("x", low, right), ("y", low, bottom)])
        return x, y

    def lookup(self, name: Any, names: list[str], noun: str) -> int:
        """The number of a name that stands in this part."""
        if name not in names:
            raise self.fault(f"names {quoted(name)}, which is no {noun}", nearest(name, names))
        return names.index(name)

    def choice(self, names: list[str], noun: str) -> int:
        return self.lookup(self.value, names, noun)

    def choices(self, names: list[str], noun: str, least: int = 0, most: int = ANY_NUMBER) -> list[int]:
        """A list of different names, as their numbers."""
        numbers = [self.lookup(item.value, names, noun) for item in self.items(noun, least, most)]
        if len(set(numbers)) < len(numbers):
            raise self.fault(f"names a {noun} twice: {quoted(self.value)}")
        return numbers

    def _object(self, keys: list[str]) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            raise self.must_be("a JSON object with " + ", ".join([f'"{key}"' for key in keys]))
        return self.value

    def _fits(self, limits: list[tuple[str, int, int]], test: Callable[[Any, int, int], bool]) -> bool:
        if not isinstance(self.value, list) or len(self.value) != len(limits):
            return False
        return all(test(self.value[index], low, high) for index, (_, low, high) in enumerate(limits))


def check_name(place: Part, name: str, longest: int) -> None:
    if not (name.isascii() and name.isalnum() and len(name) <= longest):
        raise place.fault(f"must have a name of up to {longest} letters or digits")


def spread(places: list[Part], low: int, right: int, bottom: int, gap: int) -> list[tuple[int, int]]:
    """The points of places that must lie at least `gap` apart."""
    points: list[tuple[int, int]] = []
    for place in places:
        x, y = place.point(low, right, bottom)
        for other, (near_x, near_y) in enumerate(points):
            if (x - near_x) * (x - near_x) + (y - near_y) * (y - near_y) < gap * gap:
                raise place.fault(f"and {places[other].name} must be at least {gap} apart")
        points.append((x, y))
    return points


def add_link(graph: Graph, part: Part, one: int, other: int, most: int = ANY_NUMBER) -> None:
    """A link that `part` asks for. At `most` so many may meet at a place."""
    if one == other:
        raise part.fault(f"links {quoted(graph.names[one])} to itself")
    if other in graph.beside[one]:
        raise part.fault(f"links {quoted(graph.names[one])} and {quoted(graph.names[other])} a second time")
    graph.link(one, other)
    for end in (one, other):
        if len(graph.beside[end]) > most:
            raise part.fault(f"makes more than {most} links meet at {quoted(graph.names[end])}")


def check_connected(graph: Graph, start: int) -> None:
    steps = graph.distances(start)
    if UNREACHED in steps:
        one, other = graph.names[start], graph.names[steps.index(UNREACHED)]
        raise RandolphError(f"No way on the map leads from {quoted(one)} to {quoted(other)}.")


def _is_number(value: Any, low: int, high: int) -> bool:
    return type(value) in (int, float) and bool(low <= value <= high)


def _is_whole(value: Any, low: int, high: int) -> bool:
    """JSON has one kind of number, and some programs write 70 as 70.0."""
    return _is_number(value, low, high) and bool(value == int(value))


def _form(limits: list[tuple[str, int, int]]) -> str:
    return "[" + ", ".join([f"{name} from {low} to {high}" for name, low, high in limits]) + "]"


def _span(least: int, most: int) -> str:
    if least == most:
        return str(least)
    if most == ANY_NUMBER:
        return f"{least} or more"
    return f"{least} to {most}" if least else f"at most {most}"
