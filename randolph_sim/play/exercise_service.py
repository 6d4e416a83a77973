"""The service behind an exercise's form."""

from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.games import catalog
from randolph_sim.games.spec import GameSpec
from randolph_sim.play.frames import Json
from randolph_sim.play.service import Service
from randolph_sim.stats.exercises import Exercise, Function, Move


def find(declared: GameSpec, name: object) -> Exercise:
    exercises = catalog.needed(declared, lambda spec: spec.exercises, "exercises")
    if not isinstance(name, str) or name not in exercises:
        raise RandolphError(f"{declared.info.title} has no exercise {quoted(name)}.{nearest(name, list(exercises))}")
    return exercises[name]


class ExerciseService(Service):
    def __init__(self, spec: Json) -> None:
        self.exercise = find(catalog.spec(spec["game"]), spec["name"])

    def form(self) -> Json:
        """It goes into the page, so that the form can be filled in before Python has started."""
        if isinstance(self.exercise, Function):
            raise RandolphError("A function is not typed into a form. Call the exercise's check in a live cell.")
        moves = []
        if isinstance(self.exercise, Move):
            state = self.exercise.position()
            view, seen = catalog.view_of(state.game), state.masked(state.player)
            moves = [[state.action_to_string(one), view.describe(seen, one)] for one in state.legal_actions()]
        return {"question": self.exercise.question, "moves": moves}

    def on_check(self, message: Json) -> Json:
        feedback = self.exercise.check(message.get("answer"))
        return {"correct": feedback.correct, "feedback": repr(feedback)}
