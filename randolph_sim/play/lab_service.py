"""The service behind "Run it yourself": an experiment, run a little further at each request."""

import math

from randolph_sim.bots.table import seat_names
from randolph_sim.engine.game import Game
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.games import catalog
from randolph_sim.play import frames
from randolph_sim.play.frames import Json
from randolph_sim.play.service import Service, game_from, run_slice, seed_from
from randolph_sim.stats.experiments import WHOLE_GAMES, Experiment, Run, whole_games

MAX_TRIALS = 10_000_000
GROWTH = 1.06  # between two reports, so that the early, wild estimates can be seen


def turn_experiments(game: Game) -> dict[str, Experiment]:
    odds = catalog.spec_of(game).odds
    makers = [make for make in (odds.experiments, odds.more) if make] if odds else []
    return {experiment.name: experiment for make in makers for experiment in make(game)}


class LabService(Service):
    def __init__(self, spec: Json) -> None:
        self.slug: str = spec["game"]
        self.game = game_from(self.slug, spec)
        self.running: dict[str, tuple[Run, Work[None]]] = {}  # by client: a notebook can show a lab twice

    def on_open(self, message: Json) -> Json:
        odds = catalog.spec_of(self.game).odds
        questions = [[name, one.label or name] for name, one in turn_experiments(self.game).items()]
        return {
            "form": {
                **frames.setup_form(self.game),
                "questions": [*questions, [WHOLE_GAMES, "Play whole games"]],
                "oddsOptions": list(odds.options) if odds else [],
            }
        }

    def on_start(self, message: Json) -> Json:
        setup = message.get("setup")
        setup = setup if isinstance(setup, dict) else {}
        trials = whole_number("The number of trials", message.get("trials"), 1, MAX_TRIALS)
        experiment = _experiment(game_from(self.slug, setup), message.get("question"), setup.get("seats", "random"))
        run = Run(experiment, trials, seed_from(setup.get("seed")))
        self.running[str(message.get("client"))] = (run, run.work())
        return self.on_more(message)

    def on_more(self, message: Json) -> Json:
        running = self.running.get(str(message.get("client")))
        if running is None:
            raise RandolphError("No experiment has been started.")
        run, work = running
        next_report = run.done * GROWTH + 1
        run_slice(work, lambda: run.done >= next_report)
        measures = [
            {
                "name": measure.name,
                "label": measure.label or measure.name,
                "isChance": measure.is_chance,
                "exact": None if measure.exact is None else float(measure.exact),
                "fraction": measure.written(),
                **{key: None if math.isnan(value) else value for key, value in estimate._asdict().items()},
            }
            for measure, estimate in zip(run.measures, run.estimates(), strict=True)
        ]
        return {"progress": {"done": run.done, "trials": run.trials, "seed": run.seed, "measures": measures}}


def _experiment(game: Game, question: object, seats: object) -> Experiment:
    if question == WHOLE_GAMES:
        view = catalog.view_of(game)
        return whole_games(game, seat_names(game, seats), [view.seat_name(seat) for seat in range(game.players)])
    experiments = turn_experiments(game)
    if not isinstance(question, str) or question not in experiments:
        raise RandolphError(f"There is no question {quoted(question)}.{nearest(question, [*experiments, WHOLE_GAMES])}")
    return experiments[question]
