"""Who sits where in a tournament. Seats, neighbours and turn order favour no bot, however the field was listed."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations

from randolph_sim.engine.rng import KeyedRandom, nth_seed, shuffle

ALWAYS_COMPLETE = 24  # seatings: so few are all played, even if fewer games were asked for
MOST_LISTED = 10_000
STREAM = 1 << 20  # apart from those of a game's chance and seats

Seating = tuple[str, ...]


class Schedule:
    """A bot takes a whole side: one seat, or a team. A field smaller than the table fills it as evenly as it can.

    A round is every possible seating. Where there are too many, it is a seating drawn by lot, in which each bot then
    takes each other's place in turn.
    """

    def __init__(self, field: Iterable[str], sides: list[list[int]], games: int, seed: int) -> None:
        self.field, self.sides, self.seed = sorted(field), sides, seed
        count = _count(len(self.field), len(sides))
        complete = count <= MOST_LISTED and (len(sides) == 2 or count <= max(games, ALWAYS_COMPLETE))
        self.listed = list(_every_seating(self.field, len(sides))) if complete else []
        self.round = len(self.listed or self.field)
        self.games = math.ceil(games / self.round) * self.round

    def seating(self, number: int) -> Seating:
        """A bot for each seat of that game."""
        bots = self.listed[number % self.round] if self.listed else self._drawn(*divmod(number, self.round))
        by_seat = {seat: bot for side, bot in zip(self.sides, bots, strict=True) for seat in side}
        return tuple(by_seat[seat] for seat in sorted(by_seat))

    def _drawn(self, round_: int, turn: int) -> Seating:
        rng, count = KeyedRandom(nth_seed(self.seed, round_), STREAM), len(self.field)
        order, places = list(range(count)), list(range(len(self.sides)))
        shuffle(rng, order)
        shuffle(rng, places)
        return tuple(self.field[order[(place + turn) % count]] for place in places)


def _count(bots: int, sides: int) -> int:
    each, extra = divmod(sides, bots)
    repeats: int = math.factorial(each) ** bots * (each + 1) ** extra
    return math.comb(bots, extra) * math.factorial(sides) // repeats


def _every_seating(field: list[str], sides: int) -> Iterator[Seating]:
    each, extra = divmod(sides, len(field))
    for more in combinations(field, extra):
        yield from _orders([*field * each, *more])


def _orders(bots: list[str]) -> Iterator[Seating]:
    """Each different order, once."""
    if not bots:
        yield ()
    for first in sorted(set(bots)):
        rest = bots.copy()
        rest.remove(first)
        yield from ((first, *order) for order in _orders(rest))
