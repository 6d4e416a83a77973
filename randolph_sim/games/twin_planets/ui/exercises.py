"""The exercises of the twin planets' chapter."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import comb
from operator import eq

from randolph_sim.errors import quoted
from randolph_sim.games import catalog
from randolph_sim.games.twin_planets.rules import AREAS, CELLS, COPIES, EMPTY, HAND, TOKENS, TwinPlanets
from randolph_sim.games.twin_planets.ui import odds
from randolph_sim.stats.exercises import Chance, Feedback, Function, Number, Value

SEEN = HAND + 1  # after the draw
HELD = 2
PLAYERS = 4
LONG_AREA = 8
SHORT_AREA = 3


def _answered(unseen: int) -> Fraction:
    return 1 - Fraction(comb(unseen - (COPIES - HELD), SEEN), comb(unseen, SEEN))


def _leading_slips() -> dict[Value, str]:
    return {
        odds.answered(): "That is for a blind lead. You hold two copies, so only two are left.",
        _answered(TOKENS - 1): "None of your own nine tokens can be in your partner's hand.",
        SEEN * Fraction(COPIES - HELD, TOKENS - SEEN): "That counts twice a hand that has both copies.",
    }


def _slow_tokens(cells: int) -> int:
    return HAND + (TOKENS - PLAYERS * HAND - AREAS * cells) // 2


def _token_slips() -> dict[Value, str]:
    return {
        _slow_tokens(CELLS.default): "That is for seven cells. With eight, the quick pair draws more.",
        2 * _slow_tokens(LONG_AREA) - HAND: "The two slow players share what is left of the pile.",
        _slow_tokens(LONG_AREA) - HAND: "Those are the draws. Add the tokens that were dealt.",
    }


def _scores_rightly(points: Callable[[list[int], list[int]], int]) -> Feedback:
    state = catalog.load_as(TwinPlanets, "twin-planets", players=2, cells=SHORT_AREA).new_state()
    state.laid = [list(range(2 * SHORT_AREA))]
    # From the most varied rows down, so that the first fault shown is a simple one.
    rows = sorted(map(list, product(range(1, SHORT_AREA + 2), repeat=SHORT_AREA)), key=lambda row: -len(set(row)))
    for red, yellow in product(rows, repeat=2):
        state.boards = [[*red, *yellow, *[EMPTY] * (2 * SHORT_AREA)]]
        if (given := points(red.copy(), yellow.copy())) != state.points(0):
            return Feedback(False, f"{red} facing {yellow} scores {state.points(0)}, but it gave {quoted(given)}.")
    return Feedback(True, f"It agrees with the rules on {len(rows) ** 2:,} boards.")


def _twins(red: list[int], yellow: list[int]) -> int:
    return sum(map(eq, red, yellow))


def _doubles(row: list[int]) -> int:
    return len(row) - len(set(row))


EXERCISES = {
    "two-copies": Chance(
        "The chance that your partner has the twin",
        lambda: _answered(TOKENS - SEEN),
        _leading_slips,
        "Count the tokens that you cannot see, and find the chance that your partner has neither copy.",
    ),
    "slow-pair": Number(
        "The tokens that each slow player gets in all",
        lambda: _slow_tokens(LONG_AREA),
        _token_slips,
        "Take the four hands from the 72 tokens, and then one draw for each cell of the quick pair's board.",
    ),
    "points": Function(
        "The points of two full areas that face each other",
        _scores_rightly,
        model=lambda red, yellow: _twins(red, yellow) - _doubles(red) - _doubles(yellow),
        slips=[_twins, lambda red, yellow: _twins(red, yellow) - _doubles(red + yellow)],
    ),
}
