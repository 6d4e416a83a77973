"""The exercises of Turbo Car's chapter."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

from randolph_sim.games import catalog
from randolph_sim.games.turbo_car.course import risks
from randolph_sim.games.turbo_car.rules import ALL_DICE, FIRST_DICE, STALL, X_FACES
from randolph_sim.games.turbo_car.ui import lesson_exercises, odds
from randolph_sim.stats.exercises import Chance, Feedback, Function, Number, Value, share
from randolph_sim.stats.turns import Turn

DIE = odds.faces(X_FACES.default)
X = Fraction(X_FACES.default, len(DIE))
RACE = 10  # turns


def _showing(test: Callable[[int], bool]) -> Fraction:
    """The chance that the number of X among the first three dice passes a test."""
    return share(test(sum(throw)) for throw in product(DIE, repeat=FIRST_DICE))


def _runs(xs: int, more: int) -> Fraction:
    """The mean number of runs on throwing `more` dice, with `xs` X among the first three."""
    totals = [xs + sum(throw) for throw in product(DIE, repeat=more)]
    return Fraction(sum(FIRST_DICE + more - total for total in totals if total < STALL), len(totals))


def _runs_slips() -> dict[Value, str]:
    return {
        2 + 2 * (1 - X): "Two more Xs would stall you, and then you lose the two runs that you had.",
        _runs(1, 1): "That is the mean with one more die.",
        _runs(1, 2) / (1 - X**2): "A stall counts too, as no runs.",
    }


def _five_crash() -> Fraction:
    return risks(X_FACES.default, ALL_DICE)[1]


def _race_slips() -> dict[Value, str]:
    return {
        1 - RACE * _five_crash(): "Risks of different turns do not add up. Multiply the chances of getting through.",
        1 - (1 - _five_crash()) ** RACE: "That is the chance of crashing out.",
        1 - _five_crash(): "That is for one turn. You have to get through ten.",
    }


def _never_crashes(rule: Callable[[int], int]) -> Feedback:
    if crash := Turn(catalog.load("turbo-car"), odds.TURN, rule).exact.get("crash"):
        return Feedback(False, f"It crashes with chance {crash}. With which Xs showing can more dice make four?")
    for xs in range(STALL):
        safe = [more for more in odds.EXTRA_DICE if not risks(X_FACES.default, more, xs)[1]]
        if (runs := _runs(xs, int(rule(xs)))) < max(_runs(xs, more) for more in safe):
            return Feedback(False, f"It never crashes. But for xs={xs} its mean is {runs} runs, and you can do better.")
    return Feedback(True, "It never crashes, and no rule that is as safe gets more runs.")


EXERCISES = {
    "first-stall": Chance(
        "The chance of three Xs",
        lambda: _showing(lambda xs: xs == STALL),
        lambda: {
            Fraction(1, len(DIE)) ** FIRST_DICE: "Each die has two X faces, not one.",
            _showing(lambda xs: xs > 0): "That is the chance of at least one X. A stall needs all three.",
            FIRST_DICE * X: "All three dice must show X, so multiply their chances.",
        },
        "Find the chance of an X on one die. The three dice are independent.",
    ),
    "two-xs": Chance(
        "The chance of exactly two Xs",
        lambda: _showing(lambda xs: xs == 2),
        lambda: {
            X**2 * (1 - X): "That is for one order. Any of the three dice may be the coloured one.",
            _showing(lambda xs: xs >= 2): "That includes three Xs.",
            X**2: "The third die matters too: it must be coloured, and it may be any of the three.",
        },
        "Find the chance of X, X and a colour in that order. Then count the orders.",
    ),
    "two-more": Number(
        "The mean number of runs with two more dice",
        lambda: _runs(1, 2),
        _runs_slips,
        "Both new dice are coloured, or one is, or neither. Find the chance and the runs of each case.",
    ),
    "ten-turns": Chance(
        "The chance of ten turns without a crash",
        lambda: (1 - _five_crash()) ** RACE,
        _race_slips,
        "Start from the chance that five dice do not crash. You may type a power, such as (1/2)^3.",
    ),
    "safe-rule": Function(
        "The rule with the most runs that never crashes",
        _never_crashes,
        model=lambda xs: [2, 2, 1, 0][xs],
        slips=[lambda xs: 2, lambda xs: max(0, 2 - xs), lambda xs: [2, 2, 1, 1][xs]],
    ),
    **lesson_exercises.EXERCISES,
}
