"""The exercises that the lessons set on Tempo, kleine Schnecke!"""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations_with_replacement, product

from randolph_sim.games.tempo_kleine_schnecke.rules import COLOURS, DICE, SNAILS
from randolph_sim.stats.exercises import Chance, Formula, share

MINE = {"red", "green"}
HIT = Fraction(1, SNAILS)
THROWS = list(product(COLOURS, repeat=DICE))
UNORDERED = "Two different colours can fall in two ways, and a double in only one. Count among the 36 throws."


def _colours(test: Callable[[set[str]], object]) -> Fraction:
    """The chance that the colours of a throw pass a test."""
    return share(bool(test(set(throw))) for throw in THROWS)


def _unordered(test: Callable[[set[str]], object]) -> Fraction:
    return share(bool(test(set(throw))) for throw in combinations_with_replacement(COLOURS, DICE))


def _red_moves() -> Fraction:
    return _colours(lambda shown: "red" in shown)


EXERCISES = {
    "both-snails": Chance(
        "The chance that both of your snails move",
        lambda: _colours(MINE.issubset),
        lambda: {
            HIT**DICE: "That is for red on the left and green on the right. They may fall the other way round.",
            _colours(MINE.issuperset): "That includes the two doubles, which move only one of your snails.",
            _unordered(MINE.issubset): UNORDERED,
            _red_moves() ** 2: "The snails share the dice: when red moves, at most one die is left for green.",
        },
        "Find the places in the table of 36 throws that have both colours.",
    ),
    "either-snail": Chance(
        "The chance that at least one of your snails moves",
        lambda: _colours(MINE.intersection),
        lambda: {
            DICE * len(MINE) * HIT: "Adding the two dice counts a throw twice when both show a colour of yours.",
            len(MINE) * _red_moves(): "Adding the two snails counts a throw twice when both of them move.",
            _colours(MINE.isdisjoint): "That is the chance that neither moves, or that just one die is yours.",
            _unordered(MINE.intersection): UNORDERED,
        },
        "Count the throws in which neither die is red or green.",
    ),
    "one-step": Formula(
        "The chance of exactly one step, for any number of dice",
        lambda dice: dice * HIT * (1 - HIT) ** (dice - 1),
        [{"dice": dice} for dice in range(1, 9)],
        {
            lambda dice: dice * HIT: "One die is red, and each of the others must also miss.",
            lambda dice: HIT * (1 - HIT) ** (dice - 1): "That is for the first die. Any of them may be the red one.",
            lambda dice: 1 - (1 - HIT) ** dice: "That is for at least one step, and includes two or more.",
        },
        "Choose which die is red, count what the others may show, and divide by all the throws.",
    ),
}
