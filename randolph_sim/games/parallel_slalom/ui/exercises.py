"""The exercises of Parallel Slalom's chapter."""

from fractions import Fraction

from randolph_sim.games.parallel_slalom.course import LARGE
from randolph_sim.games.parallel_slalom.ui.odds import caught
from randolph_sim.stats.exercises import Chance

LEFT = Fraction(3, 4)  # how often the faster track wins
RIGHT = 1 - LEFT
FALL = caught(LARGE)

EXERCISES = {
    "two-hollows": Chance(
        "The chance of being caught at least once",
        lambda: 1 - (1 - FALL) ** 2,
        lambda: {
            2 * FALL: "Adding the two chances counts twice a run in which both hollows catch it.",
            FALL**2: "That is the chance of being caught both times.",
            (1 - FALL) ** 2: "That is the chance of a clear run. You want all the rest.",
        },
        "First find the chance that it passes both hollows.",
    ),
    "change-lanes": Chance(
        "Your chance of winning both races",
        lambda: LEFT * RIGHT,
        lambda: {
            LEFT**2: "That is if you keep the left lane. The second race is run on the right.",
            ((LEFT + RIGHT) / 2) ** 2: "The match is fair, but neither race is. Multiply the two lanes' own chances.",
            2 * LEFT * RIGHT: "That is the chance that either of you wins both.",
        },
        "You run once in each lane. What is your chance in each?",
    ),
}
