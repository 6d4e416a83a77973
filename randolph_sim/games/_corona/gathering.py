"""The solver for squares and chains, in which moons score by gathering: branch and bound, the richest group first."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games._corona.position import FACES, REACH, STARS, Move, Position

NO_LIMIT: Final = 1 << 20

# A kind of move to one star: where `stock` counts its moons, where it counts its dice, and the move.
Edge = tuple[int, int, Move]


class Gathering:
    """`stock` counts the moons and the dice of each kind that are left. A moon with a die on it has kinds of its own.

    A star may be given two groups, which undercounts it, as one group is worth more than its parts. So no plan is
    overrated, and the best is still met, as one group a star.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.left = position.size - len(position.moved)
        self.gains = [[position.gain(star, moons) for moons in range(self.left + 1)] for star in range(STARS)]
        stars, dice, loaded = position.free_stars(), position.free_dice(), position.loaded()
        self.stock = [stars.count(star) for star in range(STARS)] + [dice.count(die) for die in range(FACES + 1)]
        self.edges: list[list[Edge]] = [[] for _ in range(STARS)]
        for star, die in position.pairings():
            self._link(star, STARS + die, star, die)
        for star, die in sorted(set(loaded)):
            self._link(len(self.stock), len(self.stock) + 1, star, die)
            self.stock += [loaded.count((star, die))] * 2
        self.best_score = -1
        self.best: list[Move] = []
        self.seen: dict[str, tuple[int, int]] = {}

    def solve(self) -> Work[list[Move]]:
        yield from self._search([], 0, NO_LIMIT)
        finished = self.position.played(self.best)
        while not finished.done:
            finished = finished.after(finished.moves()[0])
        line = finished.line[len(self.position.line) :]
        # A star's moons must follow one another, and a chain that has been begun must be carried on.
        targets = [move[2] for move in self.position.line[-1:] + line]
        return [move for _, move in sorted([(targets.index(move[2]), move) for move in line])]

    def _link(self, moons: int, dice: int, star: int, die: int) -> None:
        for target in REACH[self.position.moving][star][die]:
            self.edges[target].append((moons, dice, (star, die, target)))

    def _search(self, line: list[Move], score: int, limit: int) -> Work[None]:
        """Add groups worth at most `limit` each. A moon that is in none scores at least 1, wherever it goes."""
        left = self.left - len(line)
        if score + left > self.best_score:
            self.best_score, self.best = score + left, line
        key = str(self.stock)
        if left == 0 or (key in self.seen and self.seen[key][0] >= score and self.seen[key][1] >= limit):
            return
        self.seen[key] = (score, limit)
        yield
        stock = self.stock
        for hope, value, star, size in self._groups(left, limit):
            if score + hope <= self.best_score:
                break
            ways: list[tuple[list[Move], list[int]]] = []
            self._gather(self._open_edges(star), 0, size, line, ways)
            for longer, rest in ways:
                if score + hope > self.best_score:
                    self.stock = rest
                    yield from self._search(longer, score + value, value)
            self.stock = stock

    def _open_edges(self, star: int) -> list[Edge]:
        return [edge for edge in self.edges[star] if self.stock[edge[0]] and self.stock[edge[1]]]

    def _groups(self, left: int, limit: int) -> list[tuple[int, int, int, int]]:
        """The most that each group could lead to, its own value, its star and its size; the most hopeful first."""
        groups: list[tuple[int, int, int]] = []
        for star in range(STARS):
            gains = self.gains[star]
            for size in range(1, min(left, self._room(star)) + 1):
                if size < gains[size] <= limit:
                    groups.append((gains[size], star, size))
        # A knapsack of the groups met so far, which are those worth no more than the present one.
        most, hopes = list(range(left + 1)), []
        groups.sort()
        first = 0
        for index, (value, _, size) in enumerate(groups):
            for moons in range(size, left + 1):
                most[moons] = max(most[moons], most[moons - size] + value)
            if index + 1 == len(groups) or groups[index + 1][0] > value:
                hopes += [(value + most[left - count], value, at, count) for _, at, count in groups[first : index + 1]]
                first = index + 1
        return sorted(hopes, reverse=True)

    def _room(self, star: int) -> int:
        """No more moons than this can still reach `star`."""
        stock = self.stock
        offered: dict[int, int] = {}
        for moons, dice, _ in self.edges[star]:
            offered[dice] = offered.get(dice, 0) + stock[moons]
        room = 0
        for dice, moons in offered.items():
            room += min(moons, stock[dice])
        return room

    def _gather(
        self, edges: list[Edge], first: int, size: int, line: list[Move], ways: list[tuple[list[Move], list[int]]]
    ) -> None:
        """Every way to take `size` more of `edges[first:]`, each with the stock that it leaves."""
        stock = self.stock
        if size == 0:
            ways.append((line, stock.copy()))
            return
        room = 0
        for moons, dice, _ in edges[first:]:
            room += min(stock[moons], stock[dice])
        for index in range(first, len(edges)):
            if room < size:
                return
            moons, dice, move = edges[index]
            room -= min(stock[moons], stock[dice])
            if stock[moons] and stock[dice]:
                stock[moons] -= 1
                stock[dice] -= 1
                self._gather(edges, index, size - 1, [*line, move], ways)
                stock[moons] += 1
                stock[dice] += 1
