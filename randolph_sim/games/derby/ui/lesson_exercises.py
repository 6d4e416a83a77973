"""The exercises of the lesson on Markov chains: one racer's way home."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import isclose
from numbers import Real

from randolph_sim.errors import quoted
from randolph_sim.games.derby.rules import DICE, FACES, ROLL, TRACK
from randolph_sim.stats.exercises import Chance, Feedback, Function, Number, Value

NEED = 4
HOME = 0
THROWS = sum(ways for _, ways in DICE)
STEPS = [face + 1 for colour, face in (ROLL.pair(roll) for roll, _ in DICE) if colour == 0]  # of any one racer
SPEED = Fraction(sum(STEPS), THROWS)


def hops(need: int) -> dict[int, Fraction]:
    """The chance of each need after one throw. A racer that is home has none."""
    if need == HOME:
        return {}
    chances = {need: 1 - Fraction(len(STEPS), THROWS)}
    for steps in STEPS:
        after = max(HOME, need - steps)
        chances[after] = chances.get(after, Fraction(0)) + Fraction(1, THROWS)
    return chances


def home_within(throws: int, need: int) -> Fraction:
    if need == HOME or not throws:
        return Fraction(need == HOME)
    return sum((chance * home_within(throws - 1, after) for after, chance in hops(need).items()), Fraction(0))


@cache
def mean_wait(need: int) -> Fraction:
    if need == HOME:
        return Fraction(0)
    onward = hops(need)
    stay = onward.pop(need)
    return (1 + sum(chance * mean_wait(after) for after, chance in onward.items())) / (1 - stay)


def _two_throw_slips() -> dict[Value, str]:
    once = home_within(1, NEED)
    return {
        once: "That is for one throw. Follow each of the other arrows for a second.",
        2 * once: "The second throw's chance depends on where the first one led. Take each state in turn.",
        1 - (1 - once) ** 2: "Two short moves can add up. After a pink 1, 2 or 3 the racer is in a new state.",
        home_within(2, NEED) - once: "That is for arriving on the second throw. Add the first.",
    }


def _wait_slips() -> dict[Value, str]:
    return {
        NEED / SPEED: "Distance over speed counts the pips that are wasted beyond the line. Look one throw ahead.",
        1 / home_within(1, NEED): "That is the wait for one move that is long enough. Short moves help too.",
        mean_wait(NEED) * len(STEPS) / THROWS: "That counts only the pink throws. Count the others too.",
        mean_wait(NEED - 1): "That is the wait from three steps. Write the equation for four.",
    }


def _judge_wait(wait: Callable[[int], object]) -> Feedback:
    for need in range(1, TRACK.default + 1):
        given = wait(need)
        if not isinstance(given, Real):
            return Feedback(False, f"For a need of {need} it gave {quoted(given)}. It must return a number.")
        if not isclose(given, mean_wait(need), abs_tol=0.005):
            advice = "A move is at most six steps." if need > FACES else "Pink can come with any of six numbers."
            found = f"{float(given):.2f}, and the mean wait is {float(mean_wait(need)):.2f}"
            return Feedback(False, f"For a need of {need} it gave {found}. {advice}")
    return Feedback(True, f"The whole track takes a racer {float(mean_wait(TRACK.default)):.2f} throws on average.")


EXERCISES = {
    "home-within-two": Chance(
        "The chance of being home within two throws",
        lambda: home_within(2, NEED),
        _two_throw_slips,
        "Write the row for state 4. Multiply each entry by the chance of getting home from there in one throw.",
    ),
    "wait-from-four": Number(
        "The mean number of throws",
        lambda: mean_wait(NEED),
        _wait_slips,
        "It is one throw, plus the mean wait from wherever that leads: state 4, 3, 2, 1 or home.",
    ),
    "wait-from-anywhere": Function(
        "The mean number of throws, for a racer that needs so many steps",
        _judge_wait,
        model=mean_wait,
        slips=[lambda need: need / SPEED, lambda need: 6 * (7 / 6) ** (need - 1)],
    ),
}
