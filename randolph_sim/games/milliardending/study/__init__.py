"""The games behind Milliardending's chapter, and its plots."""

from collections import Counter

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row
from randolph_sim.bots.table import Table
from randolph_sim.games.catalog import load
from randolph_sim.games.milliardending.bots import SKILLS
from randolph_sim.games.milliardending.problems import PROBLEMS
from randolph_sim.games.milliardending.rules import BID, OPENING, MilliardendingState

SLUG = "milliardending"


def _first_round(table: Table) -> Row:
    """The table's game is one round long."""
    state = studies.last_state(table, MilliardendingState)
    opening = next(action for then, action in studies.replay(table, MilliardendingState) if then.phase == OPENING)
    return {
        "opener's gain": state.scores[0] - state.scores[1],
        "opener scores": float(state.scores[0] > 0),
        "impossible": float(BID.number(opening) < state.problem.fewest),
        "shortest": float(BID.number(opening) == state.problem.fewest),
    }


def batches() -> dict[str, Batch]:
    duel = load(SLUG, variant="duel", offer_best=False)
    one_round = load(SLUG, variant="duel", clock=False, target=1, offer_best=False)
    return {
        **studies.ladder(duel, [100, 100, 100]),
        "strong against random": studies.duel(duel, "strong", "random", 200),
        **{f"one round, {level}": studies.games(one_round, level, 3000, _first_round) for level in SKILLS},
    }


def lengths_plot() -> Figure:
    counts = Counter(problem.fewest for problem in PROBLEMS if problem.line)
    figure, axes = plots.canvas("fewest moves", "layouts")
    bars = axes.bar(list(counts), list(counts.values()), color=plots.BLUE)
    axes.bar_label(bars, color=plots.INK, fontsize=9.5)
    axes.set_xticks(range(min(counts), max(counts) + 1))
    return figure
