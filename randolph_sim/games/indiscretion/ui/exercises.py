"""The exercises of Indiscretion's chapter. Both are about the deal in its diagrams."""

from fractions import Fraction
from itertools import combinations
from typing import cast

from randolph_sim.games import catalog
from randolph_sim.games.indiscretion.deck import RANKS, SUITS, beats, suit_of
from randolph_sim.games.indiscretion.rules import CARD_NAMES, IndiscretionState
from randolph_sim.stats.exercises import Chance, Value, played, share

DEAL = "4S 7S JS KS 6H 2H QH 9H 8D AH 3C 5D KC JD"
JACK = CARD_NAMES.index("JS")
AMBER, VIOLET = 0, 1


def _opening() -> IndiscretionState:
    state = cast(IndiscretionState, catalog.load("indiscretion").new_state())
    played(state, [*(f"draw {card}" for card in DEAL.split()), "trumps hearts"])
    return state


def _unseen_spades() -> tuple[list[bool], int]:
    """Whether each beats the jack, and how many of them Violet holds."""
    seen = _opening().masked(AMBER)
    higher = [beats(card, JACK, seen.trump) for card in seen.unseen() if suit_of(card) == suit_of(JACK)]
    return higher, sum(suit_of(back) == suit_of(JACK) for back in seen.hands[VIOLET])


def _beaten() -> Fraction:
    return share(map(any, combinations(*_unseen_spades())))


def _beaten_slips() -> dict[Value, str]:
    higher, held = _unseen_spades()
    return {
        share(higher): "That is for one spade, and Violet has two.",
        held * share(higher): "Adding the two cards' chances counts twice the hands in which both are higher.",
        1 - (1 - share(higher)) ** held: "The two are different cards: if one is low, fewer low ones are left.",
        1 - _beaten(): "That is the chance that the jack holds.",
    }


def _trumps_in_stock() -> list[bool]:
    """The top card first."""
    state = _opening()
    return sorted((suit_of(card) == state.trump for card in state.stock), reverse=True)


def _again_slips() -> dict[Value, str]:
    stock = _trumps_in_stock()
    return {
        Fraction(1, SUITS): f"That is for a full deck. The backs show where some of the {RANKS} hearts are.",
        share(stock): "The heart on top is drawn after this trick, so it cannot be the next trump card.",
        Fraction(sum(stock[1:]), len(stock[2:])): "The second card that is drawn may be a heart too.",
    }


EXERCISES = {
    "beat-the-jack": Chance(
        "The chance that Violet can beat the jack",
        _beaten,
        _beaten_slips,
        "Count the spades that Amber cannot see. What is the chance that both of Violet's are lower than the jack?",
    ),
    "hearts-again": Chance(
        "The chance that hearts are trumps again",
        lambda: share(_trumps_in_stock()[1:]),
        _again_slips,
        "How many cards lie under the top one, and how many of them are hearts?",
    ),
}
