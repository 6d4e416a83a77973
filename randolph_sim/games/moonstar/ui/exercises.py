"""The exercises of Moonstar's chapter."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from randolph_sim.games._corona.layout import USUAL_COUNT
from randolph_sim.games._corona.position import CLOCKWISE, EITHER_WAY, FACES, PLANETS, REACH, STARS, Position
from randolph_sim.games._corona.ui.odds import best_score
from randolph_sim.stats.exercises import Chance, Number, Value

MOONS = [0, 0, 3, 5, 7, 8, 11]
WORTH = [{1: 5, 4: 5, 6: 10, 9: 10}.get(star, 1) for star in range(STARS)]
DICE = [1, 2, 3, 3, 3, 5, 6]


def _best(moving: int = EITHER_WAY, worth: list[int] = WORTH) -> int:
    return best_score(Position(PLANETS, moving, worth, MOONS, DICE))


def _score(star: int, die: int) -> int:
    return max(WORTH[end] for end in REACH[EITHER_WAY][star][die])


def _bid_slips() -> dict[Value, str]:
    tens_only = [worth if worth == max(WORTH) else 1 for worth in WORTH]
    return {
        sum(max(_score(star, die) for die in DICE) for star in MOONS): "Each die moves one moon, and all must be used.",
        _best(worth=tens_only): "That can be made, but the moon that misses the 10s can do better than a bare star.",
        _best(CLOCKWISE): "There is more to be had: a moon may go anticlockwise too.",
    }


def _faces(star: int) -> list[int]:
    """Those that take a moon to a 10."""
    return [die for die in range(1, FACES + 1) if _score(star, die) == max(WORTH)]


def _dice_showing(counts: Sequence[int], faces: int) -> Value:
    chance = Fraction(faces, FACES)
    return sum(comb(USUAL_COUNT, count) * chance**count * (1 - chance) ** (USUAL_COUNT - count) for count in counts)


GOOD_FACES = _faces(MOONS[0])
NEEDED = sum(_faces(star) == GOOD_FACES for star in MOONS)


def _look_slips() -> dict[Value, str]:
    faces = len(GOOD_FACES)
    one_order = Fraction(_dice_showing([NEEDED], faces)) / comb(USUAL_COUNT, NEEDED)
    return {
        one_order: "That is for three particular dice. Any three of the seven will do.",
        _dice_showing(range(NEEDED, USUAL_COUNT + 1), faces): "That is for three or more. A fourth would be wasted.",
        _dice_showing([NEEDED], 1): "That is for one face, but two will do.",
    }


EXERCISES = {
    "best-bid": Number(
        "The best score",
        _best,
        _bid_slips,
        "For each moon, note the dice that take it to a 10. Which die is left over, and who can use it best?",
    ),
    "one-look": Chance(
        "The chance that a throw passes the test",
        lambda: _dice_showing([NEEDED], len(GOOD_FACES)),
        _look_slips,
        "Exactly three of the seven dice must show a 3 or a 6.",
    ),
}
