"""The games and puzzles behind Choo-Choo's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.choo_choo.bag import length_chances
from randolph_sim.games.choo_choo.rules import DISCS, LONGEST_ORDER, TICK_MS, WAIT, ChooChooState
from randolph_sim.games.choo_choo.solver import Planner, Yard, spelt, yard_of
from randolph_sim.games.choo_choo.track import ALIKE, COLOURS

SLUG = "choo-choo"
LENGTHS = range(ALIKE, LONGEST_ORDER + 1)
FIRST = "first rounds"


def _first_round(game: Game, _index: int, seed: int) -> Row:
    state, rng = studies.first_state(game, ChooChooState), KeyedRandom(seed)
    while not state.is_racing():
        state.apply_trusted(state.random_action(rng))
    planner, length = Planner(state.game.track, spelt(state.order)), len(state.order)
    yards: list[Yard] = [yard_of(frame) for frame in state.frames]
    fewest, rival = (len(finish(planner.fewest(yard))) for yard in yards)
    plain = len(planner.plain_route(yards[0]))
    return {
        "fewest": fewest,
        "one by one": plain,
        f"fewest {length}": fewest,
        f"one by one {length}": plain,
        "head start of two": float(abs(fewest - rival) >= 2),
    }


def _pace(table: Table) -> Row:
    state = studies.last_state(table, ChooChooState)
    return {"rounds": state.round, "seconds a round": state.windows_opened * TICK_MS / 1000 / state.round}


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    return {
        **studies.ladder(game, [60, 100, 100]),
        FIRST: Batch(4000, partial(_first_round, game)),
        **{level: studies.games(game, level, 60, _pace) for level in LEVELS[1:]},
    }


def slid(state: ChooChooState, *drags: tuple[int, int]) -> ChooChooState:
    """For a diagram: the first seat drags the counter on one place to another."""
    state = state.clone()
    frame = state.frames[0]
    for start, goal in drags:
        frame.tick(state.game.slide.action(frame.counter_on(start), goal))
        while frame.still == 0:
            frame.tick(WAIT)
    return state


def lengths_plot() -> Figure:
    chances = length_chances([DISCS] * len(COLOURS))
    figure, axes = plots.canvas("discs in the first round", "exact chance", height=2.5)
    axes.bar(list(chances), [float(chance) for chance in chances.values()], 0.7, color=plots.RED)
    axes.grid(visible=False, axis="x")
    plots.in_percent(axes)
    return figure


def shunts_plot(study: Study) -> Figure:
    figure, axes = plots.canvas("discs in the order", "mean shunts")
    for index, way in enumerate(["one by one", "fewest"]):
        means = [study.mean(FIRST, f"{way} {length}") for length in LENGTHS]
        values, errors = [mean.value for mean in means], [mean.high - mean.value for mean in means]
        colour, marker = plots.COLOURS[index], plots.MARKERS[index]
        axes.errorbar(list(LENGTHS), values, errors, marker=marker, color=colour, label=way, capsize=3)
    axes.set_ylim(bottom=0)
    plots.legend(axes)
    return figure
