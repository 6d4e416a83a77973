"""The exercises of Dr. Futsch's chapter."""

from fractions import Fraction

from randolph_sim.engine.work import finish
from randolph_sim.games.dr_futsch.deck import DECK, TRAITS
from randolph_sim.games.dr_futsch.questioning import BEST
from randolph_sim.games.dr_futsch.rules import CARD_NAMES
from randolph_sim.stats.exercises import Number, Value

FIRST = CARD_NAMES.index("hat, glasses, moustache")
OVERLAPPING = [(FIRST, 1), (CARD_NAMES.index("hat, beard, scar"), 2)]
APART = [(FIRST, 0), (CARD_NAMES.index("beard, scar, pipe"), 1)]


def _left(clues: list[tuple[int, int]]) -> int:
    return DECK.suspects(clues).bit_count()


def _suspect_slips() -> dict[Value, str]:
    hats = sum(TRAITS.index("hat") in DECK.faces[card] for card in DECK.listed(DECK.suspects(OVERLAPPING)))
    return {
        hats: "Those are the ones with a hat. The villain need not wear it.",
        _left(OVERLAPPING) - hats: "Those are the ones without a hat. The villain may wear it.",
        _left(OVERLAPPING[:1]): "So many fit the first answer. They must fit the second too.",
        _left(OVERLAPPING[1:]): "So many fit the second answer. They must fit the first too.",
    }


def _further_cards() -> Fraction:
    return Fraction(min(finish(BEST.costs(APART))), _left(APART))


def _further_slips() -> dict[Value, str]:
    lengths = finish(BEST.lengths(APART))
    return {
        max(lengths): "That is the most that you can need. You may be lucky sooner.",
        _further_cards() - Fraction(1, len(lengths)): "Even when you know the disguise, you must still show its card.",
        _further_cards() + len(APART): "Leave out the two cards that you have already shown.",
    }


EXERCISES = {
    "suspects": Number(
        "The disguises that fit both answers",
        lambda: _left(OVERLAPPING),
        _suspect_slips,
        "Count those with a hat, and then those without.",
    ),
    "further-cards": Number(
        "The mean number of further cards",
        _further_cards,
        _further_slips,
        "The six features on those cards hold just one of the three. How many disguises does that leave?",
    ),
}
