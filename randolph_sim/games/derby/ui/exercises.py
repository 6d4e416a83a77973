"""The exercises of Derby's chapter."""

from fractions import Fraction
from itertools import product

from randolph_sim.games.derby.rules import COLOURS, DICE, PIECES, ROLL
from randolph_sim.games.derby.ui import lesson_exercises
from randolph_sim.stats.exercises import Chance, Number, Value, share

PINK = COLOURS.index("pink")
THROWS = [ROLL.pair(roll) for roll, weight in DICE for _ in range(weight)]  # equally likely: a colour and a face


def _pink() -> Fraction:
    return share(colour == PINK for colour, _ in THROWS)


def _mean_step() -> Fraction:
    return Fraction(sum(face + 1 for colour, face in THROWS if colour == PINK), len(THROWS))


def _step_slips() -> dict[Value, str]:
    pips = _mean_step() / _pink()
    return {
        pips: "That is how far it goes when pink comes up. On most throws it stands still.",
        pips / PIECES: "Pink does not come up one time in four: the colour die has blank faces too.",
        pips / len(COLOURS): "Two faces are blank, so the colour die has six in all.",
    }


def _taking() -> Fraction:
    """Your throws are a geometric series: each comes only if both players have missed once more."""
    return _pink() / (1 - (1 - _pink()) ** 2)


def _taking_slips() -> dict[Value, str]:
    return {
        _pink(): "That is for this throw alone. If you both miss, you throw again.",
        Fraction(1, 2): "You throw first, and that is worth something.",
        1 - _taking(): "That is your rival's chance.",
    }


def _tie() -> Fraction:
    return share(2 * sum(coins) == PIECES for coins in product((0, 1), repeat=PIECES))


def _tie_slips() -> dict[Value, str]:
    return {
        Fraction(1, PIECES + 1): "The five scores, from 4–0 to 0–4, are not equally likely. Count the tosses.",
        Fraction(1, 2**PIECES): "That is for one order of the coins. Two heads can fall in several.",
        1 - _tie(): "That is the chance that somebody wins.",
    }


EXERCISES = {
    "mean-step": Number(
        "The mean move, in squares",
        _mean_step,
        _step_slips,
        "How often does pink come up, and how far does it go on average when it does?",
    ),
    "last-racer": Chance(
        "Your chance of taking the racer",
        _taking,
        _taking_slips,
        "Call it p. If you miss, your rival stands where you stood, so their chance is then p.",
    ),
    "coin-tie": Chance(
        "The chance of a tie",
        _tie,
        _tie_slips,
        "Four coins can fall in sixteen ways. How many of them have two heads?",
    ),
    **lesson_exercises.EXERCISES,
}
