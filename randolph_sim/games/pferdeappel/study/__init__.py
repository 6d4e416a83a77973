"""The games behind Pferdeäppel's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.pferdeappel.rules import BROWN, BROWN_PLOPS, WHITE, YELLOW_PLOPS, PferdeappelState
from randolph_sim.games.pferdeappel.solver import LARGEST_SIZE, solve

SLUG = "pferdeappel"
MIRROR_GAMES = {"random": 5000, "easy": 1000, "normal": 300, "strong": 60}
RUBBERS = {("easy", "random"): 300, ("normal", "easy"): 150, ("strong", "normal"): 40, ("strong", "random"): 40}
SOLVED_SIZES = range(3, LARGEST_SIZE + 1)
SCORES = [*range(-BROWN_PLOPS, YELLOW_PLOPS + 1), 2 * YELLOW_PLOPS]


def _observe(table: Table) -> Row:
    points = table.state.returns()[WHITE]
    return {**studies.outcome(table), "draw": float(points == 0), "points": points, f"score {points:.0f}": 1.0}


def _rubber(game: Game, challenger: str, other: str, _index: int, seed: int) -> Row:
    """A game with each horse, won on total points: neither horse's advantage can decide it."""
    as_white = play(game, [challenger, other], seed).state.returns()[WHITE]
    as_brown = play(game, [other, challenger], seed).state.returns()[BROWN]
    total = as_white + as_brown
    return {"wins": float(total > 0), "as White": float(as_white > 0), "as Brown": float(as_brown > 0), "lead": total}


def _solution(size: int, _index: int, _seed: int) -> Row:
    game = studies.first_state(load(SLUG, size=size), PferdeappelState).game
    return {"value": finish(solve(game))["value"]}


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    return {
        **{" against ".join(pair): Batch(size, partial(_rubber, game, *pair)) for pair, size in RUBBERS.items()},
        **{level: studies.games(game, level, size, _observe) for level, size in MIRROR_GAMES.items()},
        **{f"size {size}": Batch(1, partial(_solution, size)) for size in SOLVED_SIZES},
    }


def share_scoring(study: Study, level: str, points: int) -> float:
    measure = f"score {points}"
    return study.chance(level, measure).trials / study.size(level) if measure in study.measures(level) else 0.0


def winners_plot(study: Study) -> Figure:
    measures = {"White wins": "seat 0 wins", "Brown wins": "seat 1 wins"}
    series = {words: [study.chance(level, measure) for level in LEVELS] for words, measure in measures.items()}
    return plots.trends(series, LEVELS, "both players' level", "share of games")


def scores_plot(study: Study, level: str) -> Figure:
    figure, axes = plots.canvas("Brown's points  |  White's points", f"share of {study.size(level):,} games", 2.2)
    colours = [plots.RED if points < 0 else plots.GOLD if points else plots.GREY for points in SCORES]
    axes.bar(SCORES, [share_scoring(study, level, points) for points in SCORES], color=colours)
    ticks = range(-24, 25, 6)
    axes.set_xticks(ticks, [str(abs(tick)) for tick in ticks])
    axes.set_xlim(-27, 27)
    axes.axvline(0, color=plots.INK, linestyle="--", linewidth=1)
    axes.set_title(f"Between {level} players", color=plots.INK, fontsize=10.5)
    plots.in_percent(axes)
    return figure
