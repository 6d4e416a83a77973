"""What the figures say of groups of games, and whether a difference is more than an accident."""

import math
from collections.abc import Sequence
from statistics import NormalDist, correlation, fmean

from randolph_sim.analysis.studies import SEED
from randolph_sim.atlas.figures import FAIR_SHARE, Measured
from randolph_sim.engine.rng import KeyedRandom, shuffle
from randolph_sim.stats.intervals import Estimate

SHUFFLES = 2000
DOUBT = 0.05


def average(games: Sequence[Measured], measure: str) -> Estimate:
    """Of just these games: the interval covers the error of measuring them, and says nothing of other games."""
    estimates: list[Estimate] = [getattr(game, measure) for game in games]
    value = fmean(estimate.value for estimate in estimates)
    half = math.hypot(*((estimate.high - estimate.low) / 2 for estimate in estimates)) / len(estimates)
    return Estimate(value, value - half, value + half, sum(estimate.trials for estimate in estimates))


def by_accident(one: Sequence[float], other: Sequence[float]) -> float:
    """How often two random pairings of these values correlate as strongly, either way, as the real one."""
    real, mixed, rng = abs(correlation(one, other)), list(other), KeyedRandom(SEED)
    as_strong = 0
    for _ in range(SHUFFLES):
        shuffle(rng, mixed)
        as_strong += abs(correlation(one, mixed)) >= real - 1e-12
    return as_strong / SHUFFLES


def is_lopsided(game: Measured, among: int) -> bool:
    """Whether one seat is better, by a test so strict that `among` fair games would all pass it 19 times in 20."""
    fair_spread = 0.5 / math.sqrt(game.games)
    return abs(game.first_seat.value - FAIR_SHARE) > NormalDist().inv_cdf(1 - DOUBT / 2 / among) * fair_spread
