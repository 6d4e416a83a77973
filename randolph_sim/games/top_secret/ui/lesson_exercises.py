"""An exercise of the lesson on bluffing: the last two cards of each hand."""

from fractions import Fraction

from randolph_sim.games.top_secret.duel import result
from randolph_sim.stats.exercises import Chance, Value

MINE, THEIRS = (2, 4), (3, 5)
PRIZE, LESSONS_PRIZE, LAST_PRIZE = 5, 3, 1


def _points(mine: int, theirs: int, prize: int) -> int:
    """From both duels, by the places in the hands of the cards that are laid first. No two cards tie."""
    duels = [(MINE[mine], THEIRS[theirs], prize), (MINE[1 - mine], THEIRS[1 - theirs], LAST_PRIZE)]
    return sum(points for thrust, parry, points in duels if result(thrust, parry, points) > 0)


def _high_first(prize: int) -> Fraction:
    """The rival's chance of laying the higher card, at which my two cards are equally good."""
    against_low, against_high = (_points(1, theirs, prize) - _points(0, theirs, prize) for theirs in range(2))
    return Fraction(against_low, against_low - against_high)


def _slips() -> dict[Value, str]:
    return {
        1 - _high_first(PRIZE): "That is the rival's chance of laying the 3, and yours of laying the 4.",
        _high_first(LESSONS_PRIZE): "That is for a duel that scores 3. Write the table again.",
        Fraction(1, 2): "Against an even mix you would always lay the 4. Your two cards must be equally good.",
        1: "Then you would always lay the 2, and be sure of the next duel. The rival can do better.",
    }


EXERCISES = {
    "rivals-five": Chance(
        "The chance that your rival lays the 5 first",
        lambda: _high_first(PRIZE),
        _slips,
        "Call it y. Work out what each of your cards averages, and set the two equal.",
    ),
}
