"""The exact chances of stalling and crashing in one turn of Turbo Car."""

from collections.abc import Callable, Sequence
from functools import partial

from randolph_sim.engine.grid import OFF
from randolph_sim.engine.rng import Rng, pick_weighted
from randolph_sim.games.turbo_car.course import risks
from randolph_sim.games.turbo_car.rules import (
    CRASH,
    CRASHED,
    FIRST_DICE,
    STALL,
    THROW,
    THROWN,
    X_FACES,
    TurboCar,
    TurboCarState,
)
from randolph_sim.games.turbo_car.track import BOARD, GATE, MODULE
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick
from randolph_sim.stats.turns import Throw, TurnModel

DICE_IDS = ["three dice", "four dice", "five dice"]
MORE_IDS = ["no more dice", "one more die", "two more dice"]
EXTRA_DICE = [0, 1, 2]
THROWS = ["Throw three dice", "Throw four dice", "Throw five dice"]
DECISIONS = [
    "With {xs} X showing, throw no more",
    "With {xs} X showing, throw one more",
    "With {xs} X showing, throw two more",
]


def on_the_grid(game: TurboCar) -> TurboCarState:
    """The start of a race, with the cars in the seats' order."""
    state = game.new_state()
    state.ranks = list(range(game.cars))
    state.cells = state.track.grid[: game.cars]
    state.begin_turn(0)
    return state


class _Throw:
    """A point of a turn, played through the rules themselves, so that the estimate checks them as well as the sums.

    Dice fall in few ways, so what follows each fall is kept for the next trial.
    """

    def __init__(self, state: TurboCarState, more: int) -> None:
        self.state, self.more = state, more
        self.outcomes = state.chance_outcomes()
        self.next: dict[int, _Throw] = {}
        crashed = state.fates[0] == CRASHED
        can_drive = state.turns == 0 and bool(state.destinations())
        self.result = [not crashed and not can_drive, crashed]

    def after(self, fall: int) -> "_Throw":
        if fall not in self.next:
            state = self.state.after(fall)
            if self.more:
                state.apply_trusted(self.more)
            self.next[fall] = _Throw(state, 0)
        return self.next[fall]


def _turn(first: _Throw, xs: int | None, rng: Rng) -> Sequence[float]:
    throw = first.after(pick_weighted(rng, first.outcomes) if xs is None else THROWN.action(FIRST_DICE - xs, 0, xs))
    return (throw.after(pick_weighted(rng, throw.outcomes)) if first.more else throw).result


def experiments(game: TurboCar) -> list[Experiment]:
    x_faces, start = X_FACES.of(game), on_the_grid(game)
    # Alone on a point with lines of both colours, only the dice can stop a car.
    start.cells = [BOARD.cell(MODULE - 1, GATE[1])] + [OFF] * (game.cars - 1)

    def experiment(name: str, xs: int | None, more: int) -> Experiment:
        stall, crash = risks(x_faces, FIRST_DICE + more) if xs is None else risks(x_faces, more, xs)
        measures = [
            Measure("stall chance", True, stall, "Stall chance"),
            Measure("crash chance", True, crash, "Crash chance"),
        ]
        label = THROWS[more] if xs is None else DECISIONS[more].format(xs=xs)
        return Experiment(name, measures, quick(partial(_turn, _Throw(start.after(THROW), more), xs)), label=label)

    always = [experiment(name, None, more) for more, name in enumerate(DICE_IDS)]
    decisions = [
        experiment(f"{xs} X showing, {name}", xs, more)
        for xs in range(FIRST_DICE + 1)
        for more, name in enumerate(MORE_IDS)
    ]
    return always + decisions


def faces(x_faces: int) -> list[int]:
    """A die, with a 1 for each X."""
    return [1] * x_faces + [0] * (6 - x_faces)


def _fate(game: TurboCar, rule: Callable[[int], int], throw: Throw) -> str:
    die = faces(X_FACES.of(game))
    xs = sum(throw(die) for _ in range(FIRST_DICE))
    xs += sum(throw(die) for _ in range(rule(xs)))
    return "crash" if xs >= CRASH else "stall" if xs == STALL else "move"


TURN = TurnModel(_fate, ["xs"], EXTRA_DICE, "The turn's end", order=["move", "stall", "crash"].index)
ODDS = Odds(
    experiments,
    turn=TURN,
    # the only one that these odds depend on
    options=["x_faces"],
    unaffected_by=["laps", "circuit", "races", "hourglass", "hourglass_from", "max_turns", "map"],
)
