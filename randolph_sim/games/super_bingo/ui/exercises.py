"""The exercises of Super Bingo's chapter."""

from collections.abc import Callable
from fractions import Fraction
from math import comb, isclose, perm
from numbers import Real

from randolph_sim.errors import quoted
from randolph_sim.games.super_bingo.cards import NUMBERS, PICTURES, Layout
from randolph_sim.games.super_bingo.ui import odds
from randolph_sim.stats.exercises import Chance, Feedback, Function, Value

CELLS, BALLS = PICTURES.cells, PICTURES.balls


def _line_after(layout: Layout, balls: int) -> Fraction:
    return 1 - odds.no_line_yet(layout)[balls]


def _line_slips(layout: Layout, balls: int) -> dict[Value, str]:
    return {
        Fraction(1, comb(layout.balls, balls)): "That is for one given line. There are several that would do.",
        _line_after(layout, balls) / perm(balls): "A line's balls may come out in any order.",
    }


def _three_slips() -> dict[Value, str]:
    straight = Fraction(2 * PICTURES.side, comb(BALLS, 3))
    return {**_line_slips(PICTURES, 3), straight: "The two lines from corner to corner count too."}


def _four_slips() -> dict[Value, str]:
    every = Fraction(len(NUMBERS.lines), comb(NUMBERS.balls, 4))
    return {**_line_slips(NUMBERS, 4), every: "Most of the lines need five balls. Which need only four?"}


def _full(balls: int) -> Fraction:
    return Fraction(comb(balls, CELLS), comb(BALLS, CELLS))


def _last_ball_slips() -> dict[Value, str]:
    return {
        Fraction(1, BALLS): "That is the chance that one given ball is last. Any of the card's would do.",
        _full(BALLS - 1): "That is the chance that the card is full before the last ball.",
    }


FULL_SLIPS: dict[Callable[[int], Fraction], str] = {
    lambda balls: Fraction(balls, BALLS): "That is the chance that one given ball is out. The card needs all nine.",
    lambda balls: Fraction(balls, BALLS) ** CELLS: "The nine are not independent: no two come out on the same draw.",
    lambda balls: _full(balls) - _full(balls - 1): "That is for the very ball that fills it. It may be full earlier.",
}


def _judge_full(chance: Callable[[int], object]) -> Feedback:
    given: dict[int, float] = {}
    for balls in range(CELLS, BALLS + 1):
        answer = chance(balls)
        if not isinstance(answer, Real):
            return Feedback(False, f"For {balls} balls it gave {quoted(answer)}. It must return a number.")
        given[balls] = float(answer)

    def misses(model: Callable[[int], Fraction]) -> list[int]:
        return [balls for balls, value in given.items() if not isclose(value, model(balls), rel_tol=1e-6)]

    if not (wrong := misses(_full)):
        return Feedback(True)
    hint = f"For {wrong[0]} balls it gave {given[wrong[0]]:.4g}. Which places in the draw can the card's nine take?"
    return Feedback(False, next((word for slip, word in FULL_SLIPS.items() if not misses(slip)), hint))


EXERCISES = {
    "three-balls": Chance(
        "The chance of a line after three balls",
        lambda: _line_after(PICTURES, 3),
        _three_slips,
        "How many sets of three balls are there, and how many of them are lines?",
    ),
    "last-ball": Chance(
        "The chance of needing the last ball",
        lambda: 1 - _full(BALLS - 1),
        _last_ball_slips,
        "Think only of the ball that stays in the hat longest. When does the card need it?",
    ),
    "four-balls": Chance(
        "The chance of a line after four balls",
        lambda: _line_after(NUMBERS, 4),
        _four_slips,
        "How many sets of four balls are there, and how many of them make a line with the free centre?",
    ),
    "full-card": Function("The chance that a picture card is full after so many balls", _judge_full, _full, FULL_SLIPS),
}
