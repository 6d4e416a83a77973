"""How much two fresh hands have in common, exactly."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from randolph_sim.engine.cards import redeal
from randolph_sim.engine.game import HIDDEN, Game
from randolph_sim.engine.rng import Rng
from randolph_sim.games.twin_planets.rules import COPIES, HAND, PLANETS, TOKENS, WHOLE_SET
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick


def _misses(marked: int, tokens: int, taken: int) -> Fraction:
    return Fraction(comb(tokens - marked, taken), comb(tokens, taken))


def answered() -> Fraction:
    """The chance that a lead picked blindly finds a twin among the partner's hand and first draw."""
    return 1 - _misses(COPIES - 1, TOKENS - 1, HAND + 1)


def shared_planets() -> Fraction:
    """The mean number of planets that are in both hands as dealt."""
    return PLANETS * (1 - 2 * _misses(COPIES, TOKENS, HAND) + _misses(COPIES, TOKENS, 2 * HAND))


def nothing_shared() -> Fraction:
    total = Fraction(0)
    for kinds in range(1, HAND + 1):
        # By inclusion and exclusion, the hands that show each of some named planets and no other.
        hands = sum((-1) ** out * comb(kinds, out) * comb(COPIES * (kinds - out), HAND) for out in range(kinds + 1))
        apart = Fraction(comb(TOKENS - COPIES * kinds, HAND), comb(TOKENS - HAND, HAND))
        total += Fraction(comb(PLANETS, kinds) * hands, comb(TOKENS, HAND)) * apart
    return total


def _deal(rng: Rng) -> Sequence[float]:
    first, second = [HIDDEN] * HAND, [HIDDEN] * (HAND + 1)
    redeal(rng, WHOLE_SET, [first, second])
    shared = len(set(first) & set(second[:HAND]))
    return [first[0] in second, shared, shared == 0]


def experiments(game: Game) -> list[Experiment]:
    measures = [
        Measure("a blind lead is answered at once", True, answered(), label="A blind lead is answered at once"),
        Measure("planets in both hands", False, shared_planets(), label="Planets in both hands, on average"),
        Measure("no planet is in both hands", True, nothing_shared(), label="No planet is in both hands"),
    ]
    return [Experiment("two fresh hands", measures, quick(_deal), label="Deal two fresh hands")]


ODDS = Odds(experiments, unaffected_by=["minutes", "cells", "par", "max_seconds"])
