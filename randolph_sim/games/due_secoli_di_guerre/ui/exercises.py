"""The exercises of Due Secoli di Guerre's chapter."""

from collections.abc import Callable
from fractions import Fraction

from randolph_sim.games.due_secoli_di_guerre.cup import HIT, MOST_FLAGS, WAYS
from randolph_sim.games.due_secoli_di_guerre.ui import lesson_exercises
from randolph_sim.stats.exercises import Chance, Value

STANDING = 10  # the claim to beat
CLAIM = 9
NERVE = Fraction(1, 5)


def _shake(wanted: Callable[[int], bool]) -> Fraction:
    return Fraction(sum(ways for total, ways in WAYS.items() if wanted(total)), sum(WAYS.values()))


def _in_any_shake(chance: Fraction) -> Fraction:
    return 1 - (1 - chance) ** MOST_FLAGS


HIGHER = _shake(lambda total: total > STANDING)
TRUE = _shake(lambda total: total >= CLAIM)
LOW = _shake(lambda total: total < HIT)


def _outbid_slips() -> dict[Value, str]:
    return {
        HIGHER: "That is for one shake. Three flags give you three.",
        MOST_FLAGS * HIGHER: "Chances of success do not add up like that. Find the chance that all three shakes fail.",
        1 - _in_any_shake(HIGHER): "That is the chance that all three shakes fail.",
        _in_any_shake(_shake(lambda total: total >= STANDING)): "A 10 is not enough: your claim must be higher.",
    }


def _false_share(lies: Fraction) -> Fraction:
    return lies / (lies + TRUE)


def _lie_slips() -> dict[Value, str]:
    return {
        NERVE: "That is how often a low throw becomes a claim. You want how often a claim comes from a low throw.",
        NERVE * LOW: "That is the share of all shakes. Count only those that end in a claim of 9.",
        _false_share(LOW): "That would be so if they lied on every throw below 7.",
        1 - _false_share(NERVE * LOW): "That is the chance that the claim is true.",
    }


EXERCISES = {
    "outbid": Chance(
        "The chance of an 11 or a 12 within three shakes",
        lambda: _in_any_shake(HIGHER),
        _outbid_slips,
        "Count the throws, of 36, that make 11 or 12. Then find the chance of missing them three times.",
    ),
    "false-nine": Chance(
        "The chance that the claim is false",
        lambda: _false_share(NERVE * LOW),
        _lie_slips,
        "Think of 36 shakes. How many give a true claim of 9, and how many a false one?",
    ),
    **lesson_exercises.EXERCISES,
}
