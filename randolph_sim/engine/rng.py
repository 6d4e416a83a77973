"""Random numbers that depend on a seed and a position alone, so they are the same on every machine."""

from __future__ import annotations

import operator
from bisect import bisect
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Final, Protocol, TypeVar

from randolph_sim.errors import RandolphError, quoted

if TYPE_CHECKING:
    from mypy_extensions import i64

T = TypeVar("T")

MAX_SEED: Final = 2**53 - 1  # the largest whole number that survives JSON in a browser
MASK: Final = 0xFFFFFFFF
STRIDE: Final = 0x61C88647  # odd, so a counter visits every 32-bit value
EXACT_LIMIT: Final = 1 << 21  # up to here, its product with 32 bits is exact in a float


class Rng(Protocol):
    """`random.Random`, a NumPy generator and `KeyedRandom` all fit."""

    def random(self) -> float: ...


def _mix(x: i64) -> i64:
    # Both multipliers are below 2**31, so no product overflows the compiled build's 64 bits.
    x &= MASK
    x = ((x ^ (x >> 16)) * 0x21F0AAAD) & MASK
    x = ((x ^ (x >> 15)) * 0x735A2D97) & MASK
    return x ^ (x >> 15)


class KeyedRandom:
    """One of a seed's many streams. `seek` jumps to a numbered draw, whatever was drawn before."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        high = _mix((seed >> 32) + _mix(stream + 1))
        self.outer: i64 = _mix((seed & MASK) ^ high)
        self.inner: i64 = _mix(high + _mix(self.outer + STRIDE))
        self.counter: i64 = 0
        self.key: i64 = 0
        self.seek(0)

    def seek(self, position: i64) -> None:
        self.key = _mix(self.outer + (position & MASK) * STRIDE)
        self.counter = self.inner

    def random(self) -> float:
        self.counter = (self.counter + STRIDE) & MASK
        return float(_mix(self.counter ^ self.key)) / 4294967296.0

    def _below(self, limit: i64) -> i64:
        """`int(random() * limit)` without the floats."""
        self.counter = (self.counter + STRIDE) & MASK
        return _mix(self.counter ^ self.key) * limit >> 32

    # For users' own bots and games: what `random.Random` has under these names, from `random()` alone.

    def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> int:
        numbers: Any = range(0, start, step) if stop is None else range(start, stop, step)
        if not numbers:
            raise ValueError(f"There is no number in {numbers}.")
        count: int = (numbers[-1] - numbers[0]) // numbers.step + 1  # `len` has a limit, which varies by platform
        value, span = 0, 1
        while span * EXACT_LIMIT < count * (MASK + 1):
            value, span = value * (MASK + 1) + int(self.random() * 4294967296.0), span * (MASK + 1)
        return int(numbers[value * count // span])

    def randint(self, a: Any, b: Any) -> int:
        return self.randrange(a, b + 1)

    def uniform(self, a: Any, b: Any) -> Any:
        return a + (b - a) * self.random()

    def choice(self, seq: Any) -> Any:
        if len(seq) == 0:
            raise IndexError("There is nothing to choose from.")
        return seq[self.randrange(len(seq))]

    def shuffle(self, x: Any) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self.randrange(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Any, k: Any) -> list[Any]:
        size: int = len(population)
        if not 0 <= k <= size:
            raise ValueError(f"A sample of {size} things has from 0 to {size} of them, not {k}.")
        moved: dict[int, int] = {}  # a shuffle of the first k places, without a copy of the rest
        drawn: list[Any] = []
        for place in range(operator.index(k)):
            other = self.randrange(place, size)
            drawn.append(population[moved.get(other, other)])
            moved[other] = moved.get(place, place)
        return drawn

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: Any = 1) -> list[Any]:
        count: int = operator.index(k)
        if weights is None and cum_weights is None:
            return [self.choice(population) for _ in range(count)]
        if weights is not None and cum_weights is not None:
            raise TypeError("Give weights or cum_weights, not both.")
        totals: Any = list(cum_weights if weights is None else accumulate(weights))
        if len(totals) != len(population):
            raise ValueError(f"There are {len(totals)} weights for {len(population)} things.")
        if not totals or totals != sorted(totals) or totals[0] < 0 or not 0 < totals[-1] < float("inf"):
            raise ValueError("Weights must be finite, with none below 0 and some above.")
        return [population[bisect(totals, self.random() * totals[-1])] for _ in range(count)]


def check_seed(seed: Any) -> int:
    try:
        number = operator.index(seed)
    except TypeError:
        number = -1
    if isinstance(seed, bool) or not 0 <= number <= MAX_SEED:
        raise RandolphError(f"The seed must be a whole number from 0 to {MAX_SEED}, not {quoted(seed)}.")
    return number


def nth_seed(seed: int, index: int) -> int:
    """The seed of one game in a run of many."""
    return seed_at(seed_stream(seed), index)


def seed_stream(seed: int) -> KeyedRandom:
    return KeyedRandom(seed, MASK - 1)


def seed_at(rng: KeyedRandom, index: int) -> int:
    """`nth_seed` from a `seed_stream`, which a run of short trials makes only once."""
    rng.seek(index)
    return (below(rng, 1 << 21) << 32) + below(rng, 1 << 32)


def below(rng: Rng, limit: int) -> int:
    if isinstance(rng, KeyedRandom):  # compiled, these are direct calls, and the other a search by name
        if 0 <= limit <= EXACT_LIMIT:
            return rng._below(limit)
        return int(rng.random() * limit)
    return int(rng.random() * limit)


def pick(rng: Rng, items: list[T]) -> T:
    return items[below(rng, len(items))]


def pick_weighted(rng: Rng, outcomes: list[tuple[int, int]]) -> int:
    total = 0
    for _, weight in outcomes:
        total += weight
    left = below(rng, total)
    for outcome, weight in outcomes:
        left -= weight
        if left < 0:
            return outcome
    raise RandolphError("There is no outcome to draw.")


def shuffle(rng: Rng, items: list[T]) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = below(rng, last + 1)
        items[last], items[other] = items[other], items[last]
