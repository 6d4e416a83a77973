"""The exact odds of a match, and experiments with a shuffled deck."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import pairwise
from math import comb, perm

from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.games._pairs.deck import CARDS, SUBJECTS, match
from randolph_sim.games._pairs.details import HAND_SIZES
from randolph_sim.games._pairs.reflexes import PILE
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

FITTING = 2 * (SUBJECTS - 2)  # each of a card's two subjects is on seven more cards
SHARE = Fraction(FITTING, CARDS - 1)
STRANGERS = [[other for other in range(CARDS) if not match(card, other)] for card in range(CARDS)]


def _continuations(row: list[int], length: int) -> int:
    if len(row) == length:
        return 1
    return sum(_continuations([*row, card], length) for card in STRANGERS[row[-1]] if card not in row)


@cache
def quiet_rows(length: int) -> int:
    """The rows of two or more different cards with no matching neighbours. All first pairs are alike, by symmetry."""
    return CARDS * len(STRANGERS[0]) * _continuations([0, STRANGERS[0][0]], length)


def no_match(length: int) -> Fraction:
    return Fraction(quiet_rows(length), perm(CARDS, length))


def must_draw(hand: int) -> Fraction:
    """The chance that no card of a fresh hand fits the first card."""
    return Fraction(comb(CARDS - 1 - FITTING, hand), comb(CARDS - 1, hand))


def shuffled(rng: Rng) -> list[int]:
    deck = list(range(CARDS))
    shuffle(rng, deck)
    return deck


def is_quiet(row: Sequence[int]) -> bool:
    return not any(match(one, other) for one, other in pairwise(row))


def captains_cards(deck: Sequence[int], alertness: float, rng: Rng) -> int:
    """The Captain's share of one deck, if each match is called with the chance `alertness`, and no call is wrong."""
    kept = pile = 0
    for place, card in enumerate(deck):
        pile += 1
        if pile > 1 and match(card, deck[place - 1]) and rng.random() < alertness:
            pile = 0
        elif pile == PILE:
            kept, pile = kept + pile, 0
    return kept + pile


def _two_cards(rng: Rng) -> Sequence[float]:
    return [not is_quiet(shuffled(rng)[:2])]


def _five_cards(rng: Rng) -> Sequence[float]:
    return [is_quiet(shuffled(rng)[:PILE])]


def _first_hand(size: int, rng: Rng) -> Sequence[float]:
    top, *rest = shuffled(rng)
    return [not any(match(top, card) for card in rest[:size])]


def _one_round(rng: Rng) -> Sequence[float]:
    return [captains_cards(shuffled(rng), 1.0, rng)]


def experiments(game: Game) -> list[Experiment]:
    return [
        Experiment(
            "two cards",
            [Measure("they share a subject", True, SHARE, label="They share a subject")],
            quick(_two_cards),
            label="Turn up two cards",
        ),
        Experiment(
            "five cards",
            [Measure("no neighbours match", True, no_match(PILE), label="No neighbours match")],
            quick(_five_cards),
            label="Turn up five cards",
        ),
    ]


def more_experiments(game: Game) -> list[Experiment]:
    hands = [
        Experiment(
            f"a hand of {size}",
            [Measure("no card fits", True, must_draw(size), label="No card fits")],
            quick(partial(_first_hand, size)),
            label=f"Deal a hand of {size}",
        )
        for size in HAND_SIZES.values()
    ]
    round_ = Experiment(
        "a round with no match missed",
        [Measure("the Captain's cards", False, label="The Captain's cards, on average")],
        quick(_one_round),
        label="Play a round with no match missed",
    )
    return [*hands, round_]


ODDS = Odds(experiments, more=more_experiments, unaffected_by=["show_matches", "seconds", "side_by_side", "max_turns"])
