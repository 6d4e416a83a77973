"""The exact odds of what the backs give away in a fresh deal."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import comb

from randolph_sim.engine.rng import Rng
from randolph_sim.games.indiscretion.deck import RANKS, SUITS
from randolph_sim.games.indiscretion.rules import Indiscretion
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick


def lacks_suits(game: Indiscretion, suits: int) -> Fraction:
    """The chance that a hand has no card of `suits` named suits."""
    cards = len(game.cards)
    return Fraction(comb(cards - suits * cards // SUITS, game.hand_size), comb(cards, game.hand_size))


def has_void(game: Indiscretion) -> Fraction:
    """The chance that a hand lacks some suit, by inclusion and exclusion."""
    terms = ((-1) ** (suits + 1) * comb(SUITS, suits) * lacks_suits(game, suits) for suits in range(1, SUITS))
    return sum(terms, Fraction(0))


def _deal(game: Indiscretion, rng: Rng) -> Sequence[float]:
    state = game.new_state()
    while state.is_chance_node():
        state.apply_trusted(state.random_action(rng))
    suits = {card // RANKS for card in state.hands[-1]}
    return [0 not in suits, len(suits) < SUITS]


def experiments(game: Indiscretion) -> list[Experiment]:
    measures = [
        Measure("no spades", True, lacks_suits(game, 1), "No spades"),
        Measure("a suit is missing", True, has_void(game), "A suit is missing"),
    ]
    return [Experiment("the dealer's hand", measures, quick(partial(_deal, game)), label="Look at the dealer's hand")]


ODDS = Odds(experiments, unaffected_by=["target", "suits_seen_by", "max_hands"])
