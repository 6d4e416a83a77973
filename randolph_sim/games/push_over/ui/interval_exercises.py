"""The exercises of the lesson on intervals: estimating the chance of a bust."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, comb, sqrt
from numbers import Real
from typing import Any

from randolph_sim.errors import quoted
from randolph_sim.games.push_over.ui import odds
from randolph_sim.stats.exercises import Chance, Feedback, Function, Number, Value
from randolph_sim.stats.intervals import Tally

WATCHED = 200
FEW = 10
MARGIN = Fraction(1, 100)
SAMPLES = (20, 100)
LEAST_CAUGHT = 0.93
WIDEST = 1.5  # times the mean width of Wilson's interval

Ends = tuple[float, float]


def _risk(name: str) -> Fraction:
    return odds.bust(odds.distances(odds.named_rules()[name]))


def _variance() -> Fraction:
    return _risk("two dice") * (1 - _risk("two dice"))


def _error_slips() -> dict[Value, str]:
    return {
        _variance() / WATCHED: "That is the share's variance. Take its square root.",
        2 * sqrt(_variance() / WATCHED): "That is two standard errors, the margin of the interval.",
        sqrt(_variance() * WATCHED): "That is for the number of busts. Divide by the turns to get a share.",
        sqrt(_variance()) / WATCHED: "The number of turns belongs under the square root too.",
    }


def _turns(errors: float, variance: Fraction) -> int:
    return ceil(Fraction(errors) ** 2 * variance / MARGIN**2)


def _turns_slips() -> dict[Value, str]:
    return {
        _turns(2, _variance()) - 1: "That is just too few. Round up.",
        _turns(1, _variance()): "That makes one standard error 0.01. Two of them must fit.",
        _turns(2, _variance() / 2): "When you square both sides, square the 2 as well.",
        _turns(2, Fraction(1, 4)): "That is for a chance of a half, and is always enough. Here fewer will do.",
        _turns(1.96, _variance()): "That is right for 1.96 standard errors. The question asks for two.",
    }


def _unseen_slips() -> dict[Value, str]:
    safe = 1 - _risk("best rule")
    return {
        Fraction(1, 20): "That is what the interval promises. Work out the chance of ten safe turns in a row.",
        safe: "That is for one turn. All ten must be safe.",
        1 - safe**FEW: "That is the chance of seeing at least one bust.",
        (1 - _risk("two dice")) ** FEW: "That is for the player who always throws two dice. Bold goes bust less.",
    }


def _simple(busts: int, turns: int) -> Ends:
    share = busts / turns
    margin = 2 * sqrt(share * (1 - share) / turns)
    return share - margin, share + margin


def _record(intervals: list[Ends], risk: float) -> tuple[float, float]:
    """The chance that the interval holds the risk, and its mean width. `intervals` is by the number of busts."""
    turns, caught, width = len(intervals) - 1, 0.0, 0.0
    for busts, (low, high) in enumerate(intervals):
        chance = comb(turns, busts) * risk**busts * (1 - risk) ** (turns - busts)
        caught += chance * (low <= risk <= high)
        width += chance * (min(high, 1) - max(low, 0))
    return caught, width


def _judge_interval(interval: Callable[[int, int], Any]) -> Feedback:
    risks = sorted({odds.bust(odds.distances(rule)) for rule in odds.all_rules()} - {0})
    records = []
    for turns in SAMPLES:
        given = [interval(busts, turns) for busts in range(turns + 1)]
        for ends in given:
            if not (isinstance(ends, tuple | list) and [isinstance(end, Real) for end in ends] == [True, True]):
                return Feedback(False, f"It must return two numbers, the low end and the high, not {quoted(ends)}.")
        wilson = [Tally(turns, busts, busts).chance()[1:3] for busts in range(turns + 1)]
        for risk in risks:
            caught, width = _record(given, float(risk))
            case = f"With {turns} turns and a true chance of {risk}"
            records.append((caught, width / _record(wilson, float(risk))[1], case))
    caught, _, case = min(records)
    if caught < LEAST_CAUGHT:
        return Feedback(False, f"{case}, it catches the truth only {caught:.1%} of the time.")
    _, ratio, case = max(records, key=lambda record: record[1])
    if ratio > WIDEST:
        return Feedback(False, f"It is safe, but too wide. {case}, it is {ratio:.1f} times as wide as Wilson's.")
    return Feedback(True, f"At its worst it catches the truth {caught:.1%} of the time.")


EXERCISES = {
    "standard-error": Number(
        "The standard error of the share",
        lambda: sqrt(_variance() / WATCHED),
        _error_slips,
        "Put the chance of a bust and the number of turns into the formula. Give a fraction or a decimal.",
    ),
    "turns-needed": Number(
        "The number of turns",
        lambda: _turns(2, _variance()),
        _turns_slips,
        "Set two standard errors equal to 0.01, square both sides, solve for n, and round up.",
    ),
    "no-bust-seen": Chance(
        "The chance of no bust in ten turns",
        lambda: (1 - _risk("best rule")) ** FEW,
        _unseen_slips,
        "Find the chance that one of Bold's turns is safe. The turns are independent.",
    ),
    "honest-interval": Function(
        "An interval that keeps its promise in small samples",
        _judge_interval,
        model=lambda busts, turns: _simple(busts + 2, turns + 4),
        slips=[_simple, lambda busts, turns: (0, 1)],
    ),
}
