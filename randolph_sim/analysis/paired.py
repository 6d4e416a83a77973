"""Differences within pairs of games, with intervals that hold together however many measures are tested."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from randolph_sim.stats.intervals import Estimate

RISK = 0.05  # of finding any difference where there is none
FEWEST_PAIRS = 20
FEWEST_UNEQUAL = 5  # with fewer unequal pairs than this, their spread says too little about a mean
HALVINGS = 50


class Difference(NamedTuple):
    """Its bounds are NaN where the pairs cannot give any."""

    estimate: Estimate
    is_share: bool
    unequal_at_most: float = math.nan  # for a mean that hardly ever differed: the share of pairs in which it may

    @property
    def found(self) -> bool:
        return self.estimate.low > 0 or self.estimate.high < 0

    @property
    def tested(self) -> bool:
        return self.estimate.trials >= FEWEST_PAIRS

    @property
    def at_most(self) -> float:
        return max(abs(self.estimate.low), abs(self.estimate.high))


def critical_z(tests: int) -> float:
    """Bonferroni's correction: the tests share the risk."""
    return NormalDist().inv_cdf(1 - RISK / 2 / tests)


def of_shares(differences: Sequence[float], z: float) -> Difference:
    """Tango's score interval, which agrees with McNemar's test. Each difference is 1, 0 or -1."""
    pairs, gains, losses = len(differences), differences.count(1), differences.count(-1)
    if pairs < FEWEST_PAIRS:
        return Difference(_unbounded(differences), True)
    low, high = -_upper_bound(losses, gains, pairs, z), _upper_bound(gains, losses, pairs, z)
    return Difference(Estimate((gains - losses) / pairs, low, high, pairs), True)


def of_means(differences: Sequence[float], z: float) -> Difference:
    """Student's interval."""
    from scipy.special import stdtrit  # here, so that commands start no slower

    pairs, unequal = len(differences), len(differences) - differences.count(0)
    if pairs < FEWEST_PAIRS:
        return Difference(_unbounded(differences), False)
    if unequal < FEWEST_UNEQUAL:
        return Difference(_unbounded(differences), False, _upper_bound(unequal, 0, pairs, z))
    t = float(stdtrit(pairs - 1, NormalDist().cdf(z)))
    mean, half = fmean(differences), t * stdev(differences) / math.sqrt(pairs)
    return Difference(Estimate(mean, mean - half, mean + half, pairs), False)


def _unbounded(differences: Sequence[float]) -> Estimate:
    return Estimate(fmean(differences) if differences else math.nan, math.nan, math.nan, len(differences))


def _upper_bound(gains: int, losses: int, pairs: int, z: float) -> float:
    """The largest true difference that the score test does not reject."""
    kept, rejected = (gains - losses) / pairs, 1.0
    for _ in range(HALVINGS):
        trial = (kept + rejected) / 2
        # The likeliest chance of a loss, given that difference, is the root of a quadratic.
        linear = (2 * pairs - gains + losses) * trial - gains - losses
        root = math.sqrt(max(0.0, linear**2 + 8 * pairs * losses * trial * (1 - trial)))
        variance = pairs * ((root - linear) / (2 * pairs) + trial * (1 - trial))
        if (gains - losses - pairs * trial) ** 2 <= z * z * variance:
            kept = trial
        else:
            rejected = trial
    return kept
