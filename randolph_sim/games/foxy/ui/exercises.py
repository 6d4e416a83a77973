"""The exercises of Foxy's chapter."""

from fractions import Fraction
from math import comb

from randolph_sim.games.foxy.rules import BOARD, CORNERS, HOLLOWS, PIECES, route
from randolph_sim.stats.exercises import Chance, Number

EDGE = route(CORNERS[0], CORNERS[1])
LINE = len([cell for cell in EDGE if cell in HOLLOWS])
EMPTY = 1 - Fraction(PIECES, len(HOLLOWS))  # the chance for any one hollow


def _clear(places: int) -> Fraction:
    """The chance that greys, scattered over so many places, all miss the line."""
    return Fraction(comb(places - LINE, PIECES), comb(places, PIECES))


EXERCISES = {
    "clear-edge": Chance(
        "The chance that it drops four",
        lambda: _clear(len(HOLLOWS)),
        lambda: {
            EMPTY**LINE: "The hollows are not independent: each empty one leaves the greys less room.",
            _clear(BOARD.size): "The corners are not hollows, so no grey can lie there.",
            1 - _clear(len(HOLLOWS)): "That is the chance that some grey is in the way.",
        },
        "Take the four hollows in turn. If the first is empty, how many of the rest are?",
    ),
    "mean-drop": Number(
        "The mean number of pieces dropped",
        lambda: LINE * EMPTY,
        lambda: {
            LINE * (1 - EMPTY): "That is the mean number of greys that it crosses.",
            len(EDGE) * EMPTY: "The corner where it stops is not a hollow.",
            LINE * (1 - Fraction(PIECES, BOARD.size)): "The greys lie only in the hollows, and not in the corners.",
        },
        "Find the chance that one hollow is empty. Means add up, even when the hollows depend on each other.",
    ),
}
