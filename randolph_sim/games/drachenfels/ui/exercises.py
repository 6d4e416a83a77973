"""The exercises of Drachenfels's chapter."""

from fractions import Fraction
from itertools import permutations

from randolph_sim.games.drachenfels.realm import CORNERS
from randolph_sim.stats.exercises import Chance, Number, Value, share

RED, BLUE = 0, 1
HIDINGS = list(permutations(range(CORNERS)))  # the shoes in each stronghold


def _yours(stronghold: int) -> Fraction:
    """Once Blue has failed in the first."""
    return share(shoes[stronghold] == RED for shoes in HIDINGS if shoes[0] != BLUE)


def _following_slips() -> dict[Value, str]:
    return {
        share(shoes[0] == RED for shoes in HIDINGS): "That was the chance before Blue looked. Why did Blue ride on?",
        _yours(1): "That is the chance for each of the strongholds that Blue has not tried.",
        1 - _yours(0): "That is the chance that she is not yours.",
    }


def _mean_tries(most: int = CORNERS) -> Fraction:
    return Fraction(sum(min(shoes.index(RED) + 1, most) for shoes in HIDINGS), len(HIDINGS))


def _search_slips() -> dict[Value, str]:
    return {
        CORNERS: "That is the worst case, or the mean for a knight who forgets where he has been.",
        Fraction(CORNERS, 2): "It is not simply half of them. The number of tries runs from one, not from none.",
        _mean_tries(CORNERS - 1): "After three failures you know where she is, but you must still ride there.",
    }


EXERCISES = {
    "follow-blue": Chance(
        "The chance that she is yours",
        lambda: _yours(0),
        _following_slips,
        "There are four pairs of shoes, whoever plays. Which can hers still be?",
    ),
    "strongholds": Number(
        "The mean number of strongholds",
        _mean_tries,
        _search_slips,
        "Fix the order in which you will try them. How likely is she to be in the first? And in the last?",
    ),
}
