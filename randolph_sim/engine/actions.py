"""A game's table of actions. It numbers them in the order in which they are added, names them and decodes them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

MOST_PARTS: Final = 3


class Family:
    """A run of actions, one for each combination of up to three parts. A part is a place in its list, from 0."""

    def __init__(self, first: int, sizes: list[int], namer: Callable[..., str]) -> None:
        padded = sizes + [1] * (MOST_PARTS - len(sizes))
        self.first = first
        self.sizes = sizes
        self.parts = len(sizes)
        self.namer = namer
        self.second_step = padded[2]
        self.first_step = padded[1] * padded[2]
        self.count = padded[0] * self.first_step
        self.end = first + self.count
        self.listed: list[int] = []

    def __reduce__(self) -> Any:
        return Family, (self.first, self.sizes, self.namer)

    def __contains__(self, action: int) -> bool:
        return self.first <= action < self.end

    def action(self, one: int, two: int = 0, three: int = 0) -> int:
        return self.first + one * self.first_step + two * self.second_step + three

    def all(self) -> list[int]:
        if not self.listed:
            self.listed = list(range(self.first, self.end))
        return self.listed.copy()

    def part(self, action: int) -> int:
        """The first part, or the only one."""
        offset = action - self.first
        return offset if self.parts == 1 else offset // self.first_step

    def pair(self, action: int) -> tuple[int, int]:
        offset = action - self.first
        return offset // self.first_step, offset % self.first_step // self.second_step

    def triple(self, action: int) -> tuple[int, int, int]:
        offset = action - self.first
        return offset // self.first_step, offset % self.first_step // self.second_step, offset % self.second_step

    def name(self, action: int) -> str:
        return self.namer(*list(self.triple(action))[: self.parts])


class Numbers(Family):
    """A run of actions, one for each whole number from `least` to `most`."""

    def __init__(self, first: int, least: int, most: int, pattern: str) -> None:
        super().__init__(first, [most - least + 1], lambda place: pattern.format(least + place))
        self.zero = first - least

    def of(self, number: int) -> int:
        return self.zero + number

    def number(self, action: int) -> int:
        return action - self.zero

    def between(self, least: int, most: int) -> list[int]:
        return list(range(self.zero + least, self.zero + most + 1))


def _filled(pattern: str, parts: list[Sequence[object]], *places: int) -> str:
    return pattern.format(*[parts[index][place] for index, place in enumerate(places)])


class Actions:
    """Numbers and names a game's moves, chance's too, in the order in which you add them.

    Records store the names and trained agents the numbers, so a released table only ever grows at its end. Where some
    actions depend on the set-up, a game begins its own table with the `fixed` ones.

    >>> actions = rs.Actions()
    >>> roll, die = actions.one("roll"), actions.many("die {}", [1, 2, 3])
    >>> roll, die.all(), actions.name(3), die.part(3)
    (0, [1, 2, 3], 'die 3', 2)
    """

    def __init__(self, fixed: Actions | None = None) -> None:
        self.families: list[Family] = [] if fixed is None else fixed.families.copy()
        self.count: int = 0 if fixed is None else fixed.count
        self.names: dict[int, str] = {}

    def one(self, name: str) -> int:
        """Add one action, and give its number."""
        return self.many("{}", [name]).first

    def many(self, pattern: str, *parts: Sequence[object]) -> Family:
        """`many("{} and {}", COLOURS, COLOURS)` adds an action for each pair, with the last part running fastest."""
        return self.named(partial(_filled, pattern, list(parts)), *[len(part) for part in parts])

    def named(self, namer: Callable[..., str], *sizes: int) -> Family:
        """For names that follow no pattern. `namer` is given the parts."""
        family = Family(self.count, list(sizes), namer)
        self._add(family)
        return family

    def numbers(self, pattern: str, least: int, most: int) -> Numbers:
        """`numbers("die {}", 1, 6)` adds an action for each number."""
        family = Numbers(self.count, least, most, pattern)
        self._add(family)
        return family

    def reserve(self, count: int) -> Family:
        """For actions whose numbers are fixed and whose names depend on the set-up. A game's own table `fill`s them."""
        return self.named(str, count)

    def fill(self, reserved: Family, pattern: str, labels: Sequence[object]) -> None:
        for place, label in enumerate(labels):
            self.names[reserved.action(place)] = pattern.format(label)

    def _add(self, family: Family) -> None:
        self.families.append(family)
        self.count = family.end

    def name(self, action: int) -> str:
        """The name of the action that has this number."""
        if action not in self.names:
            self.names[action] = next(family for family in self.families if action in family).name(action)
        return self.names[action]
