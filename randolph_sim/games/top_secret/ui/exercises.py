"""The exercises of Top Secret's chapter."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations, product

from randolph_sim.games.top_secret.hands import CARDS, CHOICES, FULL_HAND
from randolph_sim.games.top_secret.rules import CONTENTS, FACES, TARGET
from randolph_sim.games.top_secret.ui import lesson_exercises, odds
from randolph_sim.stats.exercises import Chance, Number, Value, share

STEPS = 4
THRUST = 3
CASES = 2 * CONTENTS  # of two players


def _far_enough() -> Fraction:
    return sum((odds.total_chance(total) for total in odds.TOTALS if total >= STEPS), Fraction(0))


def _throwing_slips() -> dict[Value, str]:
    return {
        share(sum(dice) >= STEPS for dice in product(range(len(FACES)), repeat=2)): "Each die has two 1s and two 2s.",
        share(total >= STEPS for total in odds.TOTALS): "The totals are not equally likely. Count throws.",
        odds.total_chance(STEPS): "That is for exactly four. A larger throw will do too.",
    }


def _knocks_out(parries: Iterable[int]) -> Fraction:
    return share(0 < parry <= THRUST for parry in parries)


def _duel_slips() -> dict[Value, str]:
    hand = CARDS[FULL_HAND]
    return {
        share(parry <= THRUST for parry in hand): "That is your chance of winning. But an agent who plays a 0 escapes.",
        share(0 < parry < THRUST for parry in hand): "The attacker wins a tie.",
        _knocks_out(CHOICES[FULL_HAND]): "There are seven cards, because two of them are 0s.",
    }


def _lowest_score() -> int:
    hauls = {sum(cases) for count in range(len(CASES) + 1) for cases in combinations(CASES, count)}
    return min(mine for mine in hauls if max(mine, sum(CASES) - mine) < TARGET)


def _score_slips() -> dict[Value, str]:
    return {
        sum(CASES) - TARGET: "Then the other player would have ten.",
        min(CASES): "Every secret has been delivered. How many would the other player have?",
        sum(CASES): "That is what the two have between them.",
    }


EXERCISES = {
    "four-steps": Chance(
        "The chance of four steps or more",
        _far_enough,
        _throwing_slips,
        "Make a table of the 36 throws, with 0, 1, 1, 2, 2, 3 along each side.",
    ),
    "attack": Chance(
        "The chance that the defender's agent is out",
        lambda: _knocks_out(CARDS[FULL_HAND]),
        _duel_slips,
        "Go through the defender's seven cards, and say what happens after each.",
    ),
    "lowest-score": Number(
        "The fewest secrets that you can have",
        _lowest_score,
        _score_slips,
        "Begin with the number of secrets in the whole game.",
    ),
    **lesson_exercises.EXERCISES,
}
