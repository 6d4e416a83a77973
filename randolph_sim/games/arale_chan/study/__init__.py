"""The chases behind the chapter on Arale chan dai tsuiseki, and its plots."""

import math
from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table
from randolph_sim.games.arale_chan.roads import LAYOUTS
from randolph_sim.games.arale_chan.rules import CHOOSER, TICK_MS, ChaseState
from randolph_sim.games.catalog import load

SLUG = "arale-chan"
MOMENTS = [10, 20, 30, 40, 50, 60, 70, 80]  # seconds
LAYOUT_NUMBERS = range(1, len(LAYOUTS) + 1)


def _result(table: Table) -> Row:
    return {"caught": float(table.state.ending == "caught"), "chooser wins": float(CHOOSER in table.state.winners)}


def _captures(table: Table) -> Row:
    state = studies.last_state(table, ChaseState)
    return {
        f"by {limit} s": float(state.ending == "caught" and state.ticks * TICK_MS <= limit * 1000) for limit in MOMENTS
    }


def batches() -> dict[str, Batch]:
    long_chase = load(SLUG, seconds=MOMENTS[-1])
    return {
        **studies.ladder(load(SLUG), [300, 300, 300]),
        **{level: studies.games(long_chase, level, 400, _captures) for level in LEVELS[1:]},
        **{f"layout {n}": studies.games(load(SLUG, layout=n), "normal", 200, _result) for n in LAYOUT_NUMBERS},
    }


def timer_plot(study: Study) -> Figure:
    series = {f"{level} bots": [study.chance(level, f"by {limit} s") for limit in MOMENTS] for level in LEVELS[1:]}
    return plots.trends(series, [str(limit) for limit in MOMENTS], "seconds", "caught by then")


def on_the_road(*cars: tuple[int, int, bool]) -> ChaseState:
    """For a diagram: a chase about to start, with each car nearest to a point, and going clockwise or not."""
    state = studies.first_state(load(SLUG), ChaseState)
    while not state.polled:
        state.apply_action(state.legal_actions()[0])
    circuit = state.game.circuit
    points = [circuit.points.index(min(circuit.points, key=partial(math.dist, (x, y)))) for x, y, _ in cars]
    state.cars = [
        2 * point + (circuit.is_clockwise(2 * point) != car[2]) for point, car in zip(points, cars, strict=True)
    ]
    return state
