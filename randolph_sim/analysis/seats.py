"""Seat advantage: how much more often a seat wins than the average seat."""

from collections.abc import Sequence

from randolph_sim.analysis.paired import RISK
from randolph_sim.stats.intervals import Estimate


def decisive(winners: Sequence[Sequence[int]], players: int) -> list[Sequence[int]]:
    """The games with a winner and a loser. No other favours a seat."""
    return [won for won in winners if 0 < len(won) < players]


def edges(winners: Sequence[Sequence[int]], players: int) -> list[Estimate]:
    """As shares of all the games, of which one must be decisive. The intervals hold together, 19 times in 20.

    They are exact, because at a large table a seat wins too few games for the normal distribution to serve.
    """
    games = decisive(winners, players)
    trials, average = len(games), sum(map(len, games)) / len(games) / players
    tail = RISK / 2 / (1 if players == 2 else players)  # of two seats, each is the other's mirror
    found = []
    for seat in range(players):
        wins = sum(seat in won for won in games)
        shares = wins / trials, 1 - _upper_bound(trials - wins, trials, tail), _upper_bound(wins, trials, tail)
        value, low, high = ((share - average) * trials / len(winners) for share in shares)
        found.append(Estimate(value, low, high, len(winners)))
    return found


def _upper_bound(wins: int, trials: int, tail: float) -> float:
    """Clopper and Pearson's: the chance at which so few wins have the probability `tail`."""
    from scipy.special import betaincinv  # here, so that commands start no slower

    return float(betaincinv(wins + 1, trials - wins, 1 - tail)) if wins < trials else 1.0
