"""The exercises of Biene Maja's chapter."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from math import comb, isclose
from numbers import Real

from randolph_sim.errors import quoted
from randolph_sim.games._pairs.deck import CARDS, SUBJECTS
from randolph_sim.games._pairs.ui import odds
from randolph_sim.stats.exercises import Chance, Feedback, Function, Value, share

MORE = SUBJECTS + 1
TRIED = [SUBJECTS, *range(3, 21)]  # numbers of subjects; the one that the reader knows comes first


def _match(subjects: int) -> Fraction:
    first, *others = map(set, combinations(range(subjects), 2))
    return share(bool(first & other) for other in others)


def _larger_slips() -> dict[Value, str]:
    cards = comb(MORE, 2)
    fitting = _match(MORE) * (cards - 1)
    return {
        odds.SHARE: "That is for nine subjects. Count the cards again.",
        fitting / cards: "The first card has left the deck, so there is one fewer to choose from.",
        (fitting + 2) / (cards - 1): "Count the other cards that have each subject, and not the first card itself.",
    }


def _three_slips() -> dict[Value, str]:
    miss, strangers = 1 - odds.SHARE, CARDS - 1 - odds.FITTING
    return {
        miss**2: "That treats the third card as if it came from a fresh deck. The first card is gone.",
        miss * Fraction(strangers, CARDS - 2): "The first card is one of those that miss the second, and it is gone.",
        1 - odds.no_match(3): "That is the chance of at least one match.",
    }


def _any_deck(chance: Callable[[int], object]) -> Feedback:
    for subjects in TRIED:
        given, exact = chance(subjects), _match(subjects)
        if not isinstance(given, Real):
            return Feedback(False, f"For {subjects} subjects it gave {quoted(given)}. It must return a number.")
        if not isclose(given, exact):
            return Feedback(False, f"For {subjects} subjects it gave {given}, but a count of the deck gives {exact}.")
    return Feedback(True, f"It agrees with a count of every deck from {min(TRIED)} to {max(TRIED)} subjects.")


EXERCISES = {
    "ten-subjects": Chance(
        "The chance of a match with ten subjects",
        lambda: _match(MORE),
        _larger_slips,
        "Count the pairs of ten subjects. Then take one card, and count the others that share a subject with it.",
    ),
    "three-cards": Chance(
        "The chance of no matching neighbours",
        lambda: odds.no_match(3),
        _three_slips,
        "How many cards miss the first? And of those that are left, how many miss the second?",
    ),
    "any-deck": Function(
        "The chance of a match with any number of subjects",
        _any_deck,
        model=lambda n: 4 / (n + 1),
        slips=[lambda n: odds.SHARE, lambda n: 2 * (n - 2) / comb(n, 2), lambda n: None],
    ),
}
