"""The boards and games behind Harun's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games._corona.greedy import best_greedy_finish
from randolph_sim.games._corona.layout import scattered
from randolph_sim.games._corona.position import ORDER, SQUARES
from randolph_sim.games._corona.rules import INTERVAL, CoronaState
from randolph_sim.games._corona.ui.odds import best_score
from randolph_sim.games.catalog import load
from randolph_sim.games.harun.rules import CARPETS, RELAXED, format_of
from randolph_sim.games.harun.ui.odds import WAYS_TO_PLAY, order_trial

SLUG = "harun"
SCORINGS = {CARPETS: "With carpets", SQUARES: "Variant 1", ORDER: "Variant 2"}


def _orders(_index: int, seed: int) -> Row:
    *scores, matters = order_trial(KeyedRandom(seed))
    return {**dict(zip(WAYS_TO_PLAY, scores, strict=True)), "gain": scores[-1] - scores[-2], "matters": int(matters)}


def _board(scoring: str, _index: int, seed: int) -> Row:
    rules = format_of(scoring)
    position = scattered(rules, KeyedRandom(seed)).position(rules)
    best = best_score(position)
    return {"best": best, "glance is best": int(best_greedy_finish(position).score == best)}


def _turns(table: Table) -> Row:
    """A game lasts four turns at the least, as no turn scores 50."""
    scores = [state.position.score for state, _ in studies.replay(table, CoronaState) if state.phase == INTERVAL]
    return {**studies.outcome(table), "first turn": scores[0], "fourth turn": scores[3]}


def batches() -> dict[str, Batch]:
    return {
        **studies.ladder(load(SLUG, players=2), [300, 400, 400]),
        "orders": Batch(5000, _orders),
        **{scoring: Batch(2000, partial(_board, scoring)) for scoring in SCORINGS},
        RELAXED: studies.games(load(SLUG, players=2, variant=RELAXED), "strong", 500, _turns),
        "equal turns": studies.games(load(SLUG, players=2, variant=RELAXED, equal_turns=True), "strong", 500, _turns),
    }


def orders_plot(study: Study) -> Figure:
    return plots.intervals({way: study.mean("orders", way) for way in WAYS_TO_PLAY}, "mean score", shares=False)
