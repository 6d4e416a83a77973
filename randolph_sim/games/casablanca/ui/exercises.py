"""The exercises of Casablanca's chapter."""

from fractions import Fraction

from randolph_sim.games.casablanca.pieces import STEP
from randolph_sim.games.casablanca.ui import lesson_exercises
from randolph_sim.games.casablanca.ui.odds import LUCK, equilibrium
from randolph_sim.stats.exercises import Chance

BLUFFS = Fraction(1, 3)  # of the wrong numbers
LIES = (1 - LUCK) * BLUFFS  # of the turns
PRIZE = 400

EXERCISES = {
    "a-lie": Chance(
        "The chance that the claim is a lie",
        lambda: LIES / (LIES + LUCK),
        lambda: {
            BLUFFS: "That is how often a wrong number brings a claim. How often does a claim come from one?",
            LIES: "That is the share of all turns that bring a lie. Count only the turns with a claim.",
            1 - LUCK: "That is the chance of a wrong number before Blue speaks. Most of those bring no claim.",
        },
        "Imagine 21 such turns. How many bring a true claim, and how many a false one?",
    ),
    "enough-doubt": Chance(
        "The share of claims that you must doubt",
        lambda: equilibrium(PRIZE)[1],
        lambda: {
            1 - equilibrium(PRIZE)[1]: "That is the share that you may let pass.",
            Fraction(PRIZE, PRIZE + STEP): "A liar who backs down pays only the fine, and not the stake.",
            equilibrium(PRIZE)[0]: "That is how often the mover should bluff. The question is about the doubter.",
        },
        "A lie wins the card when you pass, and costs the fine when you doubt. Make the two balance.",
    ),
    **lesson_exercises.EXERCISES,
}
