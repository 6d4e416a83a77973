"""The exercises of Les Mabouls' chapter."""

from fractions import Fraction

from randolph_sim.games.les_mabouls.rules import BELLY_HOLDS, COLOURS
from randolph_sim.games.les_mabouls.ui.odds import right_call
from randolph_sim.stats.exercises import Chance, Value

RIGHT = Fraction(9, 10)
CALLS = 1 + BELLY_HOLDS  # one to swallow a marble, and the rest to push it out
RATE = Fraction(1, 2)
AGE = BELLY_HOLDS - 1


def _last_marble_slips() -> dict[Value, str]:
    return {
        RIGHT: "Swallowing it is not enough: it must come out again to be stored.",
        RIGHT**BELLY_HOLDS: "Three calls push it out, but swallowing it takes a call too.",
        1 - CALLS * (1 - RIGHT): "The risks do not add up like that. Multiply the chances of the right calls.",
    }


def _memory_slips() -> dict[Value, str]:
    kept = (1 - RATE) ** AGE
    return {
        kept: "That is the chance that you remember. A guess may be right too.",
        kept + Fraction(1, len(COLOURS)): "You guess only when you have forgotten.",
        right_call(RATE, 1): "That is after one swallow. The marble must stay in your head through two.",
    }


EXERCISES = {
    "last-marble": Chance(
        "The chance of winning in this turn",
        lambda: RIGHT**CALLS,
        _last_marble_slips,
        "Count the calls until that marble comes out. Every one of them must be right.",
    ),
    "poor-memory": Chance(
        "The chance of a right call",
        lambda: right_call(RATE, AGE),
        _memory_slips,
        "There are two ways to be right: you remember, or you forget and guess well.",
    ),
}
