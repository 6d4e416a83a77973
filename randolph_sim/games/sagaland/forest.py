"""The board: where a die can take a pawn, and how far each space is from the key."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.maps import MapCache, Part, check_connected, shipped
from randolph_sim.errors import RandolphError
from randolph_sim.games._trails.network import Network

WIDTH: Final = 1040
HEIGHT: Final = 900
TREES: Final = 13
LETTERS: Final = "ABCDEFGHIJKLM"
FACES: Final = 6
NO_TREE: Final = -1
THROWS: Final = [(low, high) for low in range(1, FACES + 1) for high in range(low, FACES + 1)]
WAYS: Final = [1 if low == high else 2 for low, high in THROWS]
ALL_WAYS: Final = FACES * FACES
PRECISION: Final = 1e-7
MOST_SWEEPS: Final = 400
MOST_WALKS: Final = 200  # of one length from one space
MOST_BENDS: Final = 40


class Forest:
    """The village is one more space after the map's own. It leads to the gate, and nothing leads back."""

    def __init__(self, content: Any) -> None:
        plan = Part(content)
        plan.only(["spaces", "paths", "trees", "gate", "bridge", "key", "village", "castle", "source", "river"])
        net = self.net = Network(plan, WIDTH, HEIGHT)
        self.gate = net.space(plan.field("gate"))
        self.bridge = net.space(plan.field("bridge"))
        self.key = net.space(plan.field("key"))
        trees = [_tree(entry) for entry in plan.field("trees").items("tree", TREES, TREES)]
        self.trees = [net.space(tree[0]) for tree in trees]
        self.tree_places = [net.place(tree[1]) for tree in trees]
        self.castle = net.place(plan.field("castle"))
        self.river = [net.place(bend) for bend in plan.field("river", []).items("place")]
        self.village = net.size
        self.places = [*net.places, net.place(plan.field("village"))]
        self.size = net.size + 1
        self.tree_at = [self.trees.index(space) if space in self.trees else NO_TREE for space in range(self.size)]
        self._check_layout()
        self.ends = [self._ends_from(space) for space in range(self.size)]  # by space and die
        self.from_tree = [net.distances(space) for space in self.trees]
        self._turns: list[float] = []
        self._in_reach: list[list[int]] = []

    def walks(self, start: int) -> list[list[list[int]]]:
        """For each number of steps up to six, every way to walk them without turning back."""
        found = [[[start]]]
        for _ in range(FACES):
            longer: list[list[int]] = []
            for walk in found[-1]:
                for onward in [self.gate] if walk[-1] == self.village else self.net.beside[walk[-1]]:
                    if len(walk) < 2 or onward != walk[-2]:
                        longer.append([*walk, onward])
            if len(longer) > MOST_WALKS:
                raise RandolphError(f"The map's paths are too tangled: a die has over {MOST_WALKS} ways to go.")
            found.append(longer)
        return found

    def turns_to_key(self) -> list[float]:
        """From each space, the mean number of turns in which a lone pawn, best played, stops on the key."""
        if not self._turns:
            turns = [0.0] * self.size
            steps = [*self.net.distances(self.key), self.size]
            nearest_first = [space for _, space in sorted([(steps[space], space) for space in range(self.size)])]
            for _ in range(MOST_SWEEPS):
                if self._sweep(turns, nearest_first) < PRECISION:
                    break
            self._turns = turns
        return self._turns

    def trees_in_reach(self) -> list[list[int]]:
        """By space and throw, the set of trees at which a pawn could stop on foot."""
        if not self._in_reach:
            for ends in self.ends:
                sets: list[int] = []
                for low, high in THROWS:
                    trees = 0
                    for first, second in ((low, high), (high, low)):
                        for half_way in ends[first]:
                            for stop in [half_way, *self.ends[half_way][second]]:
                                if self.tree_at[stop] != NO_TREE:
                                    trees |= 1 << self.tree_at[stop]
                    sets.append(trees)
                self._in_reach.append(sets)
        return self._in_reach

    def _sweep(self, turns: list[float], order: list[int]) -> float:
        """One round of value iteration. Returns the largest change."""
        left = turns.copy()
        left[self.key] = 0.0
        with_one_die = [[min([left[end] for end in ends]) for ends in by_die] for by_die in self.ends]
        with_one_die[self.key] = [0.0] * (FACES + 1)
        by_spell = min([left[space] for space in [self.bridge, *self.trees]])
        change = 0.0
        for space in order:
            total = 0.0
            for index, (low, high) in enumerate(THROWS):
                best = min(by_spell, left[space] if space != self.key else by_spell) if low == high else 1e9
                for half_way in self.ends[space][low]:
                    best = min(best, with_one_die[half_way][high])
                for half_way in self.ends[space][high]:
                    best = min(best, with_one_die[half_way][low])
                total += WAYS[index] * best
            mean = 1.0 + total / ALL_WAYS
            change = max(change, abs(mean - turns[space]))
            turns[space] = mean
        return change

    def _ends_from(self, start: int) -> list[list[int]]:
        ends = [sorted({walk[-1] for walk in walks}) for walks in self.walks(start)]
        for die in range(1, FACES + 1):
            if ends[die] in ([], [self.key]):
                name = "the village" if start == self.village else f"space {self.net.names[start]}"
                raise RandolphError(f"From {name} a pawn has nowhere to go with a {die}, the key aside.")
        return ends

    def _check_layout(self) -> None:
        if len({self.gate, self.bridge, self.key, *self.trees}) < TREES + 3:
            raise RandolphError("The gate, the bridge, the key and the trees must be on different spaces.")
        if len(self.river) == 1 or len(self.river) > MOST_BENDS:
            raise RandolphError(f"A river runs through 2 to {MOST_BENDS} places, not {len(self.river)}.")
        check_connected(self.net, self.gate)


def _tree(entry: Part) -> list[Part]:
    if not isinstance(entry.value, list) or len(entry.value) != 2:
        raise entry.must_be('a space and a place, as in ["38", [258, 262]]')
    return entry.items("item")


def default_map() -> Any:
    return shipped("randolph_sim.games.sagaland")


forest_of: Final = MapCache("randolph_sim.games.sagaland", Forest).of
