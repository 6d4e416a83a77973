"""The exercises of Dominik's chapter."""

from fractions import Fraction
from functools import reduce
from itertools import combinations
from math import ceil, comb
from operator import or_

from randolph_sim.games._pairs.deck import CARDS, MASKS, PAIRS, SUBJECTS
from randolph_sim.games._pairs.details import HAND_SIZES
from randolph_sim.games._pairs.ui.odds import FITTING, SHARE, STRANGERS, must_draw
from randolph_sim.stats.exercises import Chance, Number, Value

SMALL_HAND = 2
HAND = HAND_SIZES[3]


def _drawing_slips() -> dict[Value, str]:
    return {
        (1 - SHARE) ** SMALL_HAND: "The first card is not put back. After one miss, there is one miss fewer to deal.",
        1 - must_draw(SMALL_HAND): "That is the chance that you can play.",
        Fraction(comb(len(STRANGERS[0]), SMALL_HAND), comb(CARDS, SMALL_HAND)): (
            "The card on the table cannot be in your hand too."
        ),
    }


def _matching_slips() -> dict[Value, str]:
    return {
        SHARE: "That is for one card, and you hold five.",
        HAND * Fraction(FITTING, CARDS): "The card on the table is out of the deck, which leaves 35.",
        HAND * SHARE / 2: "A card can match either of the two things on the table.",
    }


def _smallest_sure_hand() -> int:
    hands = (hand for size in range(1, CARDS) for hand in combinations(MASKS, size))
    return next(len(hand) for hand in hands if all(map(reduce(or_, hand).__and__, MASKS)))


def _sure_hand_slips() -> dict[Value, str]:
    return {
        ceil(SUBJECTS / len(PAIRS[0])): "You need not hold all nine things, because every card shows two.",
        _smallest_sure_hand() - 1: "Those leave out at least three things. What of a card with two of them?",
        len(STRANGERS[0]) + 1: "So many would do however they were dealt. But you may choose yours.",
    }


EXERCISES = {
    "two-cards": Chance(
        "The chance that neither card matches",
        lambda: must_draw(SMALL_HAND),
        _drawing_slips,
        "Of the 35 other cards, 21 do not match. Deal yourself one, and then another.",
    ),
    "matches": Number(
        "The mean number of cards that match",
        lambda: HAND * SHARE,
        _matching_slips,
        "Find the chance that one card matches, and add it up over the hand.",
    ),
    "sure-hand": Number(
        "The fewest cards",
        _smallest_sure_hand,
        _sure_hand_slips,
        "How many of the nine things can your hand do without?",
    ),
}
