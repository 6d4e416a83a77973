"""A question about a game, asked by trials and answered exactly where that can be done."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom, Rng, seed_at, seed_stream
from randolph_sim.engine.work import Work, finish
from randolph_sim.stats.intervals import Estimate, Tally
from randolph_sim.stats.turns import TurnModel

LONGEST_FRACTION = 24  # characters; a longer one is written as a decimal
WHOLE_GAMES = "whole games"


class Measure(NamedTuple):
    """`name` is an id, which `randolph odds` prints. A person reads `label`, where there is one."""

    name: str
    is_chance: bool
    exact: Fraction | float | None = None
    label: str = ""

    def written(self) -> str | None:
        """The exact value as a fraction if that can be read, and otherwise to twelve figures."""
        if self.exact is None:
            return None
        if isinstance(self.exact, float) or len(str(self.exact)) > LONGEST_FRACTION:
            return f"{float(self.exact):.12g}"
        return str(self.exact)


class Experiment(NamedTuple):
    """`trial` takes a seed and gives one value for each measure. `solve` gives exact values that are slow to find.

    `name` is an id, as a measure's is.
    """

    name: str
    measures: Sequence[Measure]
    trial: Callable[[int], Work[Sequence[float]]]
    solve: Callable[[], Work[Sequence[Fraction | float]]] | None = None
    label: str = ""


class Odds(NamedTuple):
    """`experiments` are for `randolph odds` and "Run it yourself", and `more` for the latter alone.

    `turn` is for `rs.turn`. They follow `options`, and hold whatever those in `unaffected_by` are. A change to any
    other is refused.
    """

    experiments: Callable[[Any], Sequence[Experiment]]
    more: Callable[[Any], Sequence[Experiment]] | None = None
    options: Sequence[str] = ()
    unaffected_by: Sequence[str] = ()
    turn: TurnModel | None = None


def quick(trial: Callable[[Rng], Sequence[float]]) -> Callable[[int], Work[Sequence[float]]]:
    """A trial that is over too soon to need a break."""

    def resumable(seed: int) -> Work[Sequence[float]]:
        yield
        return trial(KeyedRandom(seed))

    return resumable


def whole_games(game: Game, bot_names: Sequence[str], seat_names: Sequence[str]) -> Experiment:
    bots = [make_bot(game, name) for name in bot_names]
    measures = [
        Measure(f"seat {seat} wins", True, label=f"{name} ({bot_names[seat]}) wins")
        for seat, name in enumerate(seat_names)
    ]
    measures.append(Measure("length", False, label="moves in a game"))
    measures += [Measure(ending, True, label=f"ending: {ending}") for ending in game.info.endings]

    def trial(seed: int) -> Work[Sequence[float]]:
        table = Table(game, seed, bots)
        yield from table.play_on()
        wins = [seat in table.state.winners for seat in range(game.players)]
        return [*wins, table.length, *(table.state.ending == ending for ending in game.info.endings)]

    return Experiment(WHOLE_GAMES, measures, trial)


class Run:
    """An experiment in progress. Its estimates can be read between any two slices of `work`."""

    def __init__(self, experiment: Experiment, trials: int, seed: int) -> None:
        self.experiment = experiment
        self.trials = trials
        self.seed = seed
        self.done = 0
        self.measures = list(experiment.measures)
        self.tallies = [Tally() for _ in experiment.measures]

    def work(self) -> Work[None]:
        if self.experiment.solve:
            exact = yield from self.experiment.solve()
            self.measures = [measure._replace(exact=value) for measure, value in zip(self.measures, exact, strict=True)]
        seeds = seed_stream(self.seed)
        while self.done < self.trials:
            values = yield from self.experiment.trial(seed_at(seeds, self.done))
            for tally, value in zip(self.tallies, values, strict=True):
                tally.add(value)
            self.done += 1

    def estimates(self) -> list[Estimate]:
        pairs = zip(self.tallies, self.experiment.measures, strict=True)
        return [tally.estimate(measure.is_chance) for tally, measure in pairs]


def measured(experiment: Experiment, trials: int, seed: int) -> list[tuple[Measure, Estimate]]:
    run = Run(experiment, trials, seed)
    finish(run.work())
    return list(zip(run.measures, run.estimates(), strict=True))


def odds_row(experiment: Experiment, measure: Measure, estimate: Estimate) -> dict[str, Any]:
    return {
        "name": f"{experiment.name}: {measure.name}",
        "exact": measure.written(),
        "estimate": estimate.value,
        "low": estimate.low,
        "high": estimate.high,
        "trials": estimate.trials,
    }


def odds_rows(experiment: Experiment, trials: int, seed: int) -> list[dict[str, Any]]:
    """Each measure, exact beside simulated."""
    return [odds_row(experiment, *pair) for pair in measured(experiment, trials, seed)]
