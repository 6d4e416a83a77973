"""The exercises of Mäusefieber's chapter."""

from fractions import Fraction
from itertools import combinations_with_replacement, product

from randolph_sim.engine.work import finish
from randolph_sim.games.mausefieber.rules import DICE, FACES
from randolph_sim.games.mausefieber.ui import odds
from randolph_sim.stats.exercises import Chance, Value, share

PIPS = range(1, FACES + 1)
FEW = 3
THROWS = list(product(PIPS, repeat=FEW))
NO_DRAWS = "That counts the draws too. You need more pips than the other mouse."


def _even_total() -> Fraction:
    ways = odds.totals(DICE.default)
    return Fraction(sum(ways[::2]), sum(ways))


def _even_slips() -> dict[Value, str]:
    return {
        share(pips % 2 == 0 for pips in PIPS) ** DICE.default: "That is for every die even. Odd dice pair up too.",
        share(odd % 2 == 0 for odd in range(1, DICE.default + 1)): (
            "The numbers of odd dice are not equally likely. Think of the last die alone."
        ),
    }


def _blind_slips() -> dict[Value, str]:
    totals = {one + other for one, other in product(PIPS, PIPS)}
    return {
        share(2 * dice[0] >= sum(dice) for dice in THROWS): NO_DRAWS,
        share(mine > total for mine in PIPS for total in totals): "The totals of two dice are not equally likely.",
        Fraction(1, FEW): "That is your share of the dice. Count the throws in which your die beats both together.",
    }


def _chosen_slips() -> dict[Value, str]:
    return {
        share(2 * max(dice) >= sum(dice) for dice in THROWS): NO_DRAWS,
        odds.blind_win(FEW, 1): "That is for a die taken blindly. Now any of the three may be the winner.",
        share(2 * max(dice) > sum(dice) for dice in combinations_with_replacement(PIPS, FEW)): (
            "Three different numbers can fall in six orders, and a pair and another in three. Count each order."
        ),
    }


EXERCISES = {
    "even-total": Chance(
        "The chance of an even total",
        _even_total,
        _even_slips,
        "Suppose that fourteen dice have fallen. Which faces of the last make the total even?",
    ),
    "one-blind": Chance(
        "The chance that your die beats the other two",
        lambda: odds.blind_win(FEW, 1),
        _blind_slips,
        "For each face of your die, count the throws of two dice that total less.",
    ),
    "one-chosen": Chance(
        "The chance that the highest die beats the other two",
        lambda: finish(odds.choosy_win(FEW, 1)),
        _chosen_slips,
        "Use your last answer. Can two of the dice each beat the other two together?",
    ),
}
