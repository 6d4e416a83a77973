"""Estimates with 95% intervals, kept in constant memory."""

import math
from typing import NamedTuple

Z = 1.959963984540054  # the normal distribution's 97.5th percentile
STUDENT = [12.706, 4.303, 3.182, 2.776, 2.571]  # the same for Student's t, by degrees of freedom


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    trials: int

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor, self.trials)

    def percent(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"

    def decimal(self, places: int = 1) -> str:
        return f"{self.value:,.{places}f} ({self.low:,.{places}f} to {self.high:,.{places}f})"


class Tally:
    def __init__(self, trials: int = 0, total: float = 0.0, squares: float = 0.0) -> None:
        self.trials = trials
        self.total = total
        self.squares = squares

    def add(self, value: float) -> None:
        self.trials += 1
        self.total += value
        self.squares += value * value

    def chance(self) -> Estimate:
        """Wilson's interval, which stays honest for rare events. The values must be 0 or 1."""
        if self.trials == 0:
            return Estimate(math.nan, 0.0, 1.0, 0)
        share, pull = self.total / self.trials, Z * Z / self.trials
        centre = (share + pull / 2) / (1 + pull)
        half = math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
        low = 0.0 if share == 0 else centre - half
        return Estimate(share, low, 1.0 if share == 1 else centre + half, self.trials)

    def mean(self) -> Estimate:
        """Student's interval. One trial says nothing about spread, so its bounds are NaN."""
        mean = self.total / self.trials if self.trials else math.nan
        if self.trials < 2:
            return Estimate(mean, math.nan, math.nan, self.trials)
        variance = max(0.0, self.squares - self.total * mean) / (self.trials - 1)
        half = _student(self.trials - 1) * math.sqrt(variance / self.trials)
        return Estimate(mean, mean - half, mean + half, self.trials)

    def estimate(self, is_chance: bool) -> Estimate:
        return self.chance() if is_chance else self.mean()


def _student(freedom: int) -> float:
    if freedom <= len(STUDENT):
        return STUDENT[freedom - 1]
    # The Cornish-Fisher expansion; SciPy is not there in the browser.
    terms = [(Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96, (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384]
    return Z + math.fsum(term / freedom**power for power, term in enumerate(terms, 1))
