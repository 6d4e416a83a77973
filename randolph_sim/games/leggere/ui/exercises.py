"""The exercises of Leggere's chapter."""

from fractions import Fraction

from randolph_sim.games.leggere.rules import OFFERED
from randolph_sim.games.leggere.ui import odds
from randolph_sim.stats.exercises import Chance, Number, Value

PAIRS = 2
READS = Fraction(1, 2)
GUESS = Fraction(1, OFFERED)
LUCKY = (1 - READS) * GUESS
RIGHT = READS + LUCKY


def _turns_slips() -> dict[Value, str]:
    return {
        PAIRS: "That needs a lucky first turn. Half the time it misses.",
        odds.turns_without_memory(PAIRS): "That is the worst case, or the mean with no memory. The first turn may hit.",
        odds.turns_with_memory(PAIRS) - 1: "The last pair takes a turn too.",
    }


def _right_slips() -> dict[Value, str]:
    return {
        READS: "Some of your guesses are right too.",
        READS + GUESS: "You guess only at the words that you cannot read.",
        LUCKY: "Those are the lucky guesses. Add the words that you read.",
    }


def _read_slips() -> dict[Value, str]:
    return {
        READS: "That was the chance before you touched a picture. Being right is evidence.",
        1 - GUESS: "That is how often a guess fails. Compare the words that are read with all the right answers.",
        LUCKY / RIGHT: "That is the chance that it was a lucky guess.",
    }


EXERCISES = {
    "two-pairs": Number(
        "The mean number of turns",
        lambda: odds.turns_with_memory(PAIRS),
        _turns_slips,
        "The first turn finds a pair or it does not. Count the turns in each case.",
    ),
    "right-picture": Chance(
        "The chance of the right picture",
        lambda: RIGHT,
        _right_slips,
        "Think of eight words. How many do you read, and how many of the rest do you guess right?",
    ),
    "really-read": Chance(
        "The chance that you read it",
        lambda: READS / RIGHT,
        _read_slips,
        "Think of eight words. Of those that you get right, how many did you read?",
    ),
}
