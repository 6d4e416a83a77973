"""The exercises of Harun's chapter."""

from fractions import Fraction
from itertools import permutations
from statistics import mean

from randolph_sim.games._corona.position import CLOCKWISE, EITHER_WAY, FACES, ORDER, REACH, STARS, Position, strides
from randolph_sim.games._corona.ui.odds import EXAMPLE_PLANETS as CARPETS
from randolph_sim.stats.exercises import Chance, Number, Value, share

SAGES = [0, 3, 6, 9]
DIE = 3
DICE = range(1, FACES + 1)


def _reaches_a_carpet(moving: int) -> Fraction:
    return share(any(room in CARPETS for room in REACH[moving][0][die]) for die in DICE)


def _carpet_slips() -> dict[Value, str]:
    ways = [step % STARS for die in DICE for step in strides(EITHER_WAY, die)]
    return {
        _reaches_a_carpet(CLOCKWISE): "He may go anticlockwise too.",
        share(room in CARPETS for room in range(STARS)): "That is for a room picked by lot. He chooses his way.",
        share(room in CARPETS for room in ways): "He chooses his way after the throw, so count faces, not ways.",
    }


def _scores() -> list[int]:
    """In each order of the four moves."""
    start = Position(ORDER, CLOCKWISE, [1] * STARS, SAGES, [DIE] * len(SAGES))
    return [start.played(list(line)).score for line in permutations(start.moves())]


def _order_slips() -> dict[Value, str]:
    return {
        2 * len(SAGES): "They cannot all find their host at home. Think of the last to move.",
        len(SAGES): "A sage also scores for one who has yet to leave the room.",
        min(_scores()): "That is the score of the worst order.",
    }


EXERCISES = {
    "carpet": Chance(
        "The chance that he can reach a carpet",
        lambda: _reaches_a_carpet(EITHER_WAY),
        _carpet_slips,
        "For each face of the die, write down the two rooms that he could reach.",
    ),
    "best-order": Number(
        "The score of the best order",
        lambda: max(_scores()),
        _order_slips,
        "Each move scores 1, and 1 more if the sage in that room has not yet left.",
    ),
    "any-order": Number(
        "The mean score of the 24 orders",
        lambda: mean(map(Fraction, _scores())),
        lambda: {**_order_slips(), max(_scores()): "That is the score of the best order."},
        "In what share of the orders does a sage move before his host?",
    ),
}
