"""The family's questions, and what the order of the moves is worth in the second variant."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations

from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.engine.work import finish
from randolph_sim.games._corona.game import CoronaGame
from randolph_sim.games._corona.layout import scattered
from randolph_sim.games._corona.position import ORDER, SQUARES, Move, Position
from randolph_sim.games._corona.search import best_finish
from randolph_sim.games._corona.ui import odds
from randolph_sim.games.harun.rules import format_of
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

BY_ORDER = format_of(ORDER)
WAYS_TO_PLAY = {
    "no plan": "Score with no plan",
    "the biggest groups, in any order": "Score with the biggest groups, in any order",
    "the best moves, in reverse order": "Score with the best moves, in reverse order",
    "the best moves, in any order": "Score with the best moves, in any order",
    "the best moves, in the best order": "Score with the best moves, in the best order",
}


def mean_in_any_order(line: Sequence[Move]) -> Fraction:
    """Two sages who end together always score for it; one who lands where another starts, in half of the orders."""
    pairs = list(permutations(line, 2))
    together = sum(one[2] == other[2] for one, other in pairs)  # each pair twice
    visits = sum(one[2] == other[0] for one, other in pairs)
    return len(line) + Fraction(together + visits, 2)


def order_trial(rng: Rng) -> Sequence[float]:
    """One scattered board, played in each of `WAYS_TO_PLAY`, and whether the best moves need an order at all."""
    start = scattered(BY_ORDER, rng).position(BY_ORDER)
    best = finish(best_finish(start))
    groups = finish(best_finish(Position(SQUARES, start.moving, start.worth, start.stars, start.dice))).line.copy()
    jumbled = best.line.copy()
    for line in (groups, jumbled):
        shuffle(rng, line)
    scores = [start.played(line).score for line in (groups, best.line[::-1], jumbled)]
    return [odds.blind(start, rng).score, *scores, best.score, mean_in_any_order(best.line) < best.score]


def experiments(game: CoronaGame) -> list[Experiment]:
    exact = [odds.blind_mean(BY_ORDER)] + [None] * (len(WAYS_TO_PLAY) - 1)
    measures = [Measure(way, False, value, WAYS_TO_PLAY[way]) for way, value in zip(WAYS_TO_PLAY, exact, strict=True)]
    return [
        Experiment(
            "move order",
            [*measures, Measure("the order matters", True, label="The order matters")],
            quick(order_trial),
            label="Move the sages in different orders",
        ),
        *odds.experiments(game),
    ]


ODDS = Odds(
    experiments,
    options=["moons", "planets", "scoring"],
    unaffected_by=["clock", "target", "max_rounds", "problems", "equal_turns"],
)
