"""The spaces of a map and the paths that link them, checked and numbered."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.graph import Graph
from randolph_sim.engine.maps import Part, add_link, check_name, spread

MOST_SPACES: Final = 200
MOST_LINKS_AT_A_SPACE: Final = 6
LONGEST_NAME: Final = 12
LEAST_GAP: Final = 30  # between two spaces, so that each can be touched
MARGIN: Final = 20


def _natural(name: str) -> tuple[bool, str, int, str]:
    """Plain names first, then the numbered ones, with A9 before A10."""
    stem = name.rstrip("0123456789")
    return stem != name, stem, len(name), name


class Network(Graph):
    """From a map's "spaces", each name with its place, and its "paths", in which neighbouring names are linked."""

    def __init__(self, plan: Part, width: int, height: int) -> None:
        spaces = plan.field("spaces").entries("space", 0, MOST_SPACES)
        super().__init__(sorted(spaces, key=_natural))  # JSON's keys have no order, and editors and browsers change it
        self.right = width - MARGIN
        self.bottom = height - MARGIN
        for name, space in spaces.items():
            check_name(space, name, LONGEST_NAME)
        self.places = spread([spaces[name] for name in self.names], MARGIN, self.right, self.bottom, LEAST_GAP)
        self.paths: list[list[int]] = []
        for path in plan.field("paths").entries("path").values():
            steps = [self.space(step) for step in path.items("step")]
            for index in range(1, len(steps)):
                add_link(self, path, steps[index - 1], steps[index], MOST_LINKS_AT_A_SPACE)
            self.paths.append(steps)

    def place(self, part: Part) -> tuple[int, int]:
        return part.point(MARGIN, self.right, self.bottom)

    def space(self, part: Part) -> int:
        return part.choice(self.names, "space")
