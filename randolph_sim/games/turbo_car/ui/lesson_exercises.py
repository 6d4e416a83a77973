"""The exercises that the lessons set on Turbo Car."""

from fractions import Fraction
from math import factorial

from randolph_sim.games import catalog
from randolph_sim.games.turbo_car.rules import ALL_DICE, FIRST_DICE, STALL, THROWN, TurboCar
from randolph_sim.stats.exercises import Chance, Number, Value

TWO_OF_EACH = (2, 2, 1)  # red, blue and X
FOUR = FIRST_DICE + 1


def _throws(dice: int) -> dict[tuple[int, ...], Fraction]:
    """The game's own chances of each number of red, blue and X."""
    game = catalog.load_as(TurboCar, "turbo-car")
    weights = dict(game.outcomes[dice])
    counts = [(red, blue, dice - red - blue) for red in range(dice + 1) for blue in range(dice + 1 - red)]
    return {count: Fraction(weights[THROWN.action(*count)], sum(weights.values())) for count in counts}


def _two_of_each_slips() -> dict[Value, str]:
    throws = _throws(ALL_DICE)
    one_order = throws[ALL_DICE, 0, 0]
    return {
        one_order: "That is for one order. Count the ways to choose which dice are red, blue and X.",
        factorial(ALL_DICE) * one_order: "That is too many orders: swapping two reds, or two blues, changes nothing.",
        Fraction(1, len(throws)): "The mixtures are not equally likely. Count among the 243 throws.",
        sum(chance for (*_, xs), chance in throws.items() if xs == 1): "That is one X with any mixture of colours.",
    }


def _mean_coloured(dice: int, fewer_xs_than: int) -> Fraction:
    throws = _throws(dice).items()
    return sum(((red + blue) * chance for (red, blue, xs), chance in throws if xs < fewer_xs_than), Fraction(0))


def _four_dice_slips() -> dict[Value, str]:
    moving = sum(chance for (*_, xs), chance in _throws(FOUR).items() if xs < STALL)
    return {
        _mean_coloured(FOUR, FOUR): "That is the mean number of coloured dice. With three Xs, the fourth is wasted.",
        _mean_coloured(FOUR, STALL) / moving: "Stalls and crashes count too, as no runs.",
        _mean_coloured(FIRST_DICE, STALL): "That is the mean with three dice.",
    }


EXERCISES = {
    "two-of-each": Chance(
        "The chance of two red, two blue and one X",
        lambda: _throws(ALL_DICE)[TWO_OF_EACH],
        _two_of_each_slips,
        "Choose the die that shows X, and then the two that are red. There are 243 throws in all.",
    ),
    "four-dice-runs": Number(
        "The mean number of runs with four dice",
        lambda: _mean_coloured(FOUR, STALL),
        _four_dice_slips,
        "Of the 81 throws, count those with no X, one X and two Xs. They give four runs, three and two.",
    ),
}
