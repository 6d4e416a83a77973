"""The map: four modules, checked, and laid together into an island.

A module's `rows` mark its points with a, b and c, by territory, and the sea with a dot. A layout gives each module that
it uses as [number, column, row, quarter turns clockwise].
"""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.graph import distances, in_one_piece
from randolph_sim.engine.grid import FILES
from randolph_sim.engine.maps import Part, shipped
from randolph_sim.errors import OptionError, RandolphError

ARMY: Final = 18
LETTERS: Final = "abc"
MODULE_TERRITORIES: Final = [1, 2, 3, 3]
LAYOUT_TERRITORIES: Final = {2: [2, 3], 3: [1, 3, 3], 4: [1, 2, 3, 3]}
WIDEST: Final = 16
MOST_LAYOUTS: Final = 9
LONGEST_NAME: Final = 16
SMALLEST_TERRITORY: Final = 4
NOWHERE: Final = -1
PLACING: Final = [("module", 1, 4), ("column", 0, WIDEST), ("row", 0, WIDEST), ("quarter turns", 0, 3)]

Square = tuple[int, int]


def default_map() -> Any:
    return shipped("randolph_sim.games.blitz")


def check_map(content: Any) -> None:
    plan = Part(content)
    count = len(MODULE_TERRITORIES)
    sizes = [_check_module(module) for module in plan.field("modules").items("module", count, count)]
    if sorted(sizes) != MODULE_TERRITORIES:
        raise RandolphError("The map's modules must have 1, 2, 3 and 3 territories.")
    for players in LAYOUT_TERRITORIES:
        for layout in _layouts(content, players):
            _check_layout(content["modules"], layout, players)


def _check_module(module: Part) -> int:
    """Returns the number of its territories."""
    names = [name.text(1, LONGEST_NAME) for name in module.field("territories").items("name", 1, len(LETTERS))]
    letters = LETTERS[: len(names)]
    squares = _squares([row.text(1, WIDEST, letters + ".") for row in module.field("rows").items("row", 1, WIDEST)], 0)
    for index, letter in enumerate(letters):
        own = [square for square, territory in squares.items() if territory == index]
        if len(own) < SMALLEST_TERRITORY or not in_one_piece(own):
            raise module.fault(f"must give territory {letter} at least {SMALLEST_TERRITORY} points, all joined")
    if not in_one_piece(list(squares)):
        raise module.fault("is not in one piece")
    return len(names)


def _check_layout(modules: Any, layout: Part, players: int) -> None:
    placings = _placings(layout)
    used, wanted = [placing[0] for placing in placings], LAYOUT_TERRITORIES[players]
    if len(set(used)) < len(used) or sorted(len(modules[number - 1]["territories"]) for number in used) != wanted:
        raise layout.fault(f"must use different modules, with {', '.join(str(count) for count in wanted)} territories")
    squares = [square for placing in placings for square in _placed(modules, placing)]
    if len(set(squares)) < len(squares):
        raise layout.fault("has modules that overlap")
    if not in_one_piece(squares):
        raise layout.fault("has a module that does not touch the rest")
    if max(max(square) for square in squares) >= WIDEST:
        raise layout.fault(f"does not fit in {WIDEST} columns and rows")
    if len(squares) <= ARMY * players:
        raise layout.fault(f"has {len(squares)} points, but needs more than {ARMY * players}")


def _layouts(content: Any, players: int) -> list[Part]:
    return Part(content).field("layouts").field(str(players)).items("layout", 1, MOST_LAYOUTS)


def _placings(layout: Part) -> list[list[int]]:
    return [item.wholes(PLACING) for item in layout.items("item")]


def _squares(rows: list[str], turns: int) -> dict[Square, int]:
    """Each point of a turned module, with its territory."""
    width = max(len(row) for row in rows)
    rows = [row.ljust(width, ".") for row in rows]
    for _ in range(turns):
        rows = ["".join([row[x] for row in rows[::-1]]) for x in range(len(rows[0]))]
    return {(x, y): LETTERS.index(mark) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}


def _placed(modules: Any, placing: list[int]) -> dict[Square, int]:
    number, left, top, turns = placing
    return {(left + x, top + y): mark for (x, y), mark in _squares(modules[number - 1]["rows"], turns).items()}


class Island:
    """Cells are numbered row by row, with a ring of sea around the land, so that a step is an addition."""

    def __init__(self, content: Any, players: int, layout: int) -> None:
        modules, layouts = content["modules"], _layouts(content, players)
        if layout > len(layouts):
            raise OptionError(
                "{option} must be at most {} for {} players on this map, not {}.",
                len(layouts),
                players,
                layout,
                option="layout",
            )
        self.names: list[str] = []
        self.module_of: list[int] = []  # by territory
        self.terrain: list[int] = []  # by territory: its number in the whole map, whatever the layout
        squares: dict[Square, int] = {}
        for placing in _placings(layouts[layout - 1]):
            for square, mark in _placed(modules, placing).items():
                squares[square] = len(self.names) + mark
            earlier = len([name for module in modules[: placing[0] - 1] for name in module["territories"]])
            for index, name in enumerate(modules[placing[0] - 1]["territories"]):
                self.names.append(name)
                self.module_of.append(placing[0])
                self.terrain.append(earlier + index)
        left, top = min(x for x, _ in squares) - 1, min(y for _, y in squares) - 1
        self.stride = max(x for x, _ in squares) - left + 2
        self.rows = max(y for _, y in squares) - top + 2
        self.size = self.stride * self.rows
        self.steps = [-self.stride, -1, 1, self.stride]
        self.territory_of = [NOWHERE] * self.size
        for (x, y), territory in squares.items():
            self.territory_of[(y - top) * self.stride + x - left] = territory
        self.points = [cell for cell in range(self.size) if self.territory_of[cell] != NOWHERE]
        self.territories = [
            [cell for cell in self.points if self.territory_of[cell] == territory]
            for territory in range(len(self.names))
        ]
        self.exposure = [0] * self.size  # from how many sides a lone enemy can pin this point against the sea
        self.links: list[list[int]] = [[] for _ in range(self.size)]
        for cell in self.points:
            self.links[cell] = [cell + step for step in self.steps if self.territory_of[cell + step] != NOWHERE]
            for step in self.steps:
                if self.territory_of[cell + step] == NOWHERE and self.territory_of[cell - step] != NOWHERE:
                    self.exposure[cell] += 1

    def name(self, cell: int) -> str:
        return f"{FILES[cell % self.stride - 1]}{self.rows - 1 - cell // self.stride}"

    def named(self, name: str) -> int:
        return (self.rows - 1 - int(name[1:])) * self.stride + FILES.index(name[0]) + 1

    def distances(self, cell: int) -> list[int]:
        """In steps over land."""
        return distances(self.links, [cell], far=NOWHERE)
