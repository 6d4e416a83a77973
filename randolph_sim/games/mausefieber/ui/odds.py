"""How many cubes a mouse needs: the exact chance that a share of the dice holds most of the pips."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations_with_replacement
from math import factorial

from randolph_sim.engine.rng import Rng, below
from randolph_sim.engine.work import Work
from randolph_sim.games.mausefieber.rules import FACES, Mausefieber
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

THROWS_A_SLICE = 100


def totals(dice: int) -> list[int]:
    """The number of ways to throw each total."""
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, total - FACES) : total]) for total in range(len(ways) + FACES)]
    return ways


def blind_win(dice: int, share: int) -> Fraction:
    """With any `share` of the dice."""
    theirs = totals(dice - share)
    return Fraction(sum(ways * sum(theirs[:total]) for total, ways in enumerate(totals(share))), FACES**dice)


def choosy_win(dice: int, share: int) -> Work[Fraction]:
    """With the highest `share` of the dice, by going through every throw in falling order."""
    wins = 0
    for index, throw in enumerate(combinations_with_replacement(range(FACES, 0, -1), dice)):
        if 2 * sum(throw[:share]) > sum(throw):
            orders = factorial(dice)
            for alike in Counter(throw).values():
                orders //= factorial(alike)
            wins += orders
        if index % THROWS_A_SLICE == 0:
            yield
    return Fraction(wins, FACES**dice)


def _solve(game: Mausefieber, share: int) -> Work[Sequence[Fraction]]:
    dice = game.dice
    if not game.has_pips:
        return [Fraction(2 * share > dice)] * 2
    return [blind_win(dice, share), (yield from choosy_win(dice, share))]


def _throw(game: Mausefieber, share: int, rng: Rng) -> Sequence[float]:
    throw = [1 + below(rng, FACES) if game.has_pips else 1 for _ in range(game.dice)]
    return [2 * sum(own[:share]) > sum(throw) for own in (throw, sorted(throw, reverse=True))]


def experiments(game: Mausefieber) -> list[Experiment]:
    dice, measures = (
        game.dice,
        [
            Measure("any of them win", True, label="You win with dice taken at random"),
            Measure("the highest win", True, label="You win with the highest dice"),
        ],
    )
    return [
        Experiment(
            f"{share} of {dice} dice",
            measures,
            quick(partial(_throw, game, share)),
            partial(_solve, game, share),
            label=f"You have {share} of the {dice} dice",
        )
        for share in range(max(1, dice // 2 - 2), dice // 2 + 2)
    ]


ODDS = Odds(experiments, options=["dice"], unaffected_by=["map", "max_idle_seconds"])
