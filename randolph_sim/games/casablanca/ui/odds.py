"""Casablanca's exact odds: the deal, the worth of remembering tokens, and one bluff cut down to a game of its own."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import comb

from randolph_sim.engine.cards import spread
from randolph_sim.engine.rng import Rng, below, shuffle
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca.rules import DECLARING, Casablanca
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

KNOWN = (2, 4, 6, 8)
LUCK = Fraction(1, p.NUMBERS)
STAKE_SWING = 2 * p.STEP  # a stake that changes hands counts twice in the lead


def has_number(known: int) -> Fraction:
    """The chance that a given number is among `known` tokens."""
    tokens = sum(p.TOKENS)
    return 1 - Fraction(comb(tokens - p.TOKENS[0], known), comb(tokens, known))


def opening_pair() -> Fraction:
    cards, copies = sum(p.DECK), p.DECK[0]
    return 1 - Fraction(cards - copies, cards - 1) * Fraction(cards - 2 * copies, cards - 2)


def lead_gained(prize: int, bluffs: Fraction, doubts: Fraction) -> Fraction:
    """By the mover, with an unknown token. A doubter stakes the least; the truth then calls, and a lie backs down."""
    return LUCK * (prize + doubts * STAKE_SWING) + (1 - LUCK) * bluffs * ((1 - doubts) * prize - doubts * p.FINE)


def equilibrium(prize: int) -> tuple[Fraction, Fraction]:
    """The rates of bluffing and of doubting at which neither player can do better."""
    return LUCK * STAKE_SWING / ((1 - LUCK) * (prize + p.FINE)), Fraction(prize, prize + p.FINE)


def _first_look(game: Casablanca, rng: Rng) -> Sequence[float]:
    state = game.new_state()
    while state.phase != DECLARING:
        state.apply_trusted(state.random_action(rng))
    return [state.numbers[state.token] == state.needed(0), len(set(state.cards.hands[0])) < p.FIRST_CARDS]


def _remembered(rng: Rng) -> Sequence[float]:
    tokens, needed = spread(p.TOKENS), below(rng, p.NUMBERS)
    shuffle(rng, tokens)
    return [needed in tokens[:known] for known in KNOWN]


def experiments(game: Casablanca) -> list[Experiment]:
    opening = [
        Measure("the token is the one needed", True, LUCK, "The token is the one needed"),
        Measure("a pair is dealt", True, opening_pair(), "A pair is dealt"),
    ]
    memory = [
        Measure(f"it is among {known} known tokens", True, has_number(known), f"It is among {known} known tokens")
        for known in KNOWN
    ]
    return [
        Experiment("the first turn", opening, quick(partial(_first_look, game)), label="Play the first turn"),
        Experiment("the number needed", memory, quick(_remembered), label="Look for the number that you need"),
    ]


ODDS = Odds(experiments, unaffected_by=["memory_aid", "bank", "max_turns"])
