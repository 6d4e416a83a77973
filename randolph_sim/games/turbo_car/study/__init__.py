"""The races behind Turbo Car's chapter, and its plots."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.turbo_car.bots import CRASH_COST, Champion
from randolph_sim.games.turbo_car.course import SPAN, Course
from randolph_sim.games.turbo_car.rules import (
    CIRCUIT,
    CRASHED,
    DRIVE,
    END_TURN,
    FIRST_DICE,
    RUNNING,
    STALL,
    THROW,
    THROWN,
    TurboCar,
    TurboCarState,
)
from randolph_sim.games.turbo_car.track import BLUE, CIRCUITS, RED
from randolph_sim.games.turbo_car.ui import art, odds
from randolph_sim.scene.scene import Scene
from randolph_sim.scene.svg import Svg, join, rect

SLUG = "turbo-car"
SWEEPS = 20  # enough for six decimal places
BEST = "best by value iteration"
# Extra dice with no, one, two and three X showing
HABITS = {
    "three dice only": (0, 0, 0, 0),
    "always four": (1, 1, 1, 1),
    "always five": (2, 2, 2, 2),
    "five unless stalled": (2, 2, 2, 0),
    "never risk a stall": (2, 1, 0, 0),
    "never risk a crash": (2, 2, 1, 0),
}


def race(**options: int) -> TurboCar:
    return studies.first_state(load(SLUG, 2, None, **options), TurboCarState).game


def mean_runs(game: TurboCar, habit: tuple[int, ...]) -> Fraction:
    """The coloured dice that a habit leaves a car to drive with, on average."""
    total = Fraction(0)
    for first, ways in game.outcomes[FIRST_DICE]:
        more = habit[THROWN.triple(first)[2]]
        for second, other_ways in game.outcomes[more]:
            xs = THROWN.triple(first)[2] + THROWN.triple(second)[2]
            if xs < STALL:
                total += Fraction(ways * other_ways * (FIRST_DICE + more - xs), 6 ** (FIRST_DICE + more))
    return total


class TimeTrial:
    """A car alone on the track, from the best space of the grid, always on the best line."""

    def __init__(self, game: TurboCar) -> None:
        self.game = game
        self.course = Course(game, game.track(CIRCUIT.of(game)))
        self.to_go = finish(self.course.turns_to_go(CRASH_COST, SWEEPS))
        self.start = min(self.course.track.grid, key=self.to_go.__getitem__)

    def best_choice(self, state: TurboCarState) -> int:
        cost = self.course.costs(self.course.place(state.cells[0], state.crossings[0]), [], self.to_go)
        means = self.course.dice.choices(
            cost, cost[0] + CRASH_COST, state.left[RED] * SPAN + state.left[BLUE], state.xs
        )
        return means.index(min(means))

    def run(self, more_dice: Callable[[TurboCarState], int], _index: int, seed: int) -> Row:
        state, rng, driver = odds.on_the_grid(self.game), KeyedRandom(seed), Champion(self.game)
        state.cells = [self.start, OFF]
        while state.fates[0] == RUNNING:
            if state.player == 1:
                state.begin_turn(0)
            elif state.is_chance_node():
                state.apply_action(state.random_action(rng))
            elif state.thrown == 0:
                state.apply_action(THROW)
            elif state.may_throw and (more := more_dice(state)):
                state.apply_action(more)
            else:
                point = -1 if state.xs >= STALL else finish(driver.next_point(state, self.course, self.to_go))
                state.apply_action(END_TURN if point < 0 else DRIVE.action(point))
        return {"crashed": 1.0} if state.fates[0] == CRASHED else {"crashed": 0.0, "turns": state.turns}


def _by_habit(habit: tuple[int, ...], state: TurboCarState) -> int:
    return habit[state.xs]


def _circuit(index: int, _seed: int) -> Row:
    trial = TimeTrial(race(circuit=index + 1))
    return {str(index + 1): trial.to_go[trial.start]}


def _by_grid_place(table: Table) -> Row:
    state = studies.last_state(table, TurboCarState)
    return {f"place {rank + 1}": float(car in state.winners) for car, rank in enumerate(state.ranks)}


def batches() -> dict[str, Batch]:
    trial = TimeTrial(race())
    return {
        **studies.ladder(race(), [500, 1000, 1000]),
        **{name: Batch(3000, partial(trial.run, partial(_by_habit, habit))) for name, habit in HABITS.items()},
        BEST: Batch(3000, partial(trial.run, trial.best_choice)),
        "circuits": Batch(CIRCUITS, _circuit),
        "grid": studies.games(load(SLUG, players=4), "strong", 600, _by_grid_place),
    }


def circuit_turns(study: Study) -> dict[int, float]:
    """The mean turns for two laps, by circuit, the fastest first."""
    turns = {int(number): study.mean("circuits", number).value for number in study.measures("circuits")}
    return dict(sorted(turns.items(), key=lambda item: item[1]))


def circuits_plot(study: Study) -> Figure:
    turns = circuit_turns(study)
    figure, axes = plots.canvas("the circuits, from fastest to slowest", "mean turns for two laps", height=2.6)
    axes.bar(
        range(1, CIRCUITS + 1), list(turns.values()), 0.75, color=[plots.RED if n == 1 else plots.GREY for n in turns]
    )
    axes.annotate(
        "no. 1", (list(turns).index(1) + 1, turns[1]), (-2, 4), textcoords="offset points", color=plots.INK, ha="center"
    )
    axes.set(xlim=(0, CIRCUITS + 4), ylim=(0, max(turns.values()) * 1.15))
    axes.grid(visible=False, axis="x")
    return figure


def circuit_plan(number: int) -> Svg:
    picture = join([rect(0, 0, art.SIZE, art.SIZE, art.GRASS), art.plan(race().track(number), art.TARMAC)])
    return Scene(art.SIZE, art.SIZE, picture, [], f"The shape of circuit {number}").svg()
