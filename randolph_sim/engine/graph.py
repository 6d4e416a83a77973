"""Numbered places, the links between them, and breadth-first searches.

A search takes its starts, and each place's links, in the order given. Bots' choices rest on that order.
"""

from __future__ import annotations

from typing import Final

NOWHERE: Final = -1
UNREACHED: Final = 10_000
SIDEWAYS: Final = [(0, -1), (-1, 0), (1, 0), (0, 1)]

Links = list[list[int]]  # by place: where one step leads


class Graph:
    """Named places with links that run both ways. Each place's neighbours are in ascending order."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.size = len(names)
        self.beside: Links = [[] for _ in names]

    def link(self, one: int, other: int) -> None:
        self.beside[one] = sorted([*self.beside[one], other])
        self.beside[other] = sorted([*self.beside[other], one])

    def distances(self, start: int) -> list[int]:
        return distances(self.beside, [start])


def distances(links: Links, starts: list[int], closed: list[int] | None = None, far: int = UNREACHED) -> list[int]:
    """By place, the fewest steps from any start, or `far` if there is no way. No step enters a `closed` place."""
    steps, seen = [far] * len(links), [False] * len(links)
    for place in closed or []:
        seen[place] = True
    for place in starts:
        steps[place], seen[place] = 0, True
    queue = starts.copy()
    for here in queue:
        for place in links[here]:
            if not seen[place]:
                steps[place], seen[place] = steps[here] + 1, True
                queue.append(place)
    return steps


def search(links: Links, starts: list[int]) -> dict[int, int]:
    """Every place reached, nearest first, with the place before it. Before a start is NOWHERE."""
    before = dict.fromkeys(starts, NOWHERE)
    queue = starts.copy()
    for here in queue:
        for place in links[here]:
            if place not in before:
                before[place] = here
                queue.append(place)
    return before


def route(before: dict[int, int], end: int) -> list[int]:
    """The places on a search's way from a start to `end`, both included, or none if it was not reached."""
    backwards: list[int] = []
    while end in before:
        backwards.append(end)
        end = before[end]
    return backwards[::-1]


def lattice(cells: list[tuple[int, int]], ways: list[tuple[int, int]]) -> Links:
    """The links between cells, given as (x, y), that lie one of `ways` apart."""
    numbers = {cell: number for number, cell in enumerate(cells)}
    return [[numbers[x + dx, y + dy] for dx, dy in ways if (x + dx, y + dy) in numbers] for x, y in cells]


def in_one_piece(squares: list[tuple[int, int]]) -> bool:
    """Whether squares, given as (x, y), are all joined by their sides."""
    return not squares or len(search(lattice(squares, SIDEWAYS), [0])) == len(squares)
