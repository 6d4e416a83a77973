"""What a page's worker calls. Each board, lab or exercise on the page is one channel."""

import json

from randolph_sim.engine.plain import why_unreadable
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.saved_games import SavedGamesService
from randolph_sim.play.service import Service

_services: dict[str, Service] = {}


def start(channel: str, spec_json: str) -> None:
    spec = json.loads(spec_json)
    if spec.get("kind") == "lab":
        # Imported here so that the board, which comes first, does not wait for it.
        from randolph_sim.play.lab_service import LabService

        _services[channel] = LabService(spec)
    elif spec.get("kind") == "exercise":
        from randolph_sim.play.exercise_service import ExerciseService

        _services[channel] = ExerciseService(spec)
    elif spec.get("kind") == "saved games":
        _services[channel] = SavedGamesService()
    else:
        _services[channel] = BoardService(spec)


def handle(channel: str, message_json: str) -> str:
    try:
        message = json.loads(message_json)
    except (ValueError, RecursionError) as error:
        return json.dumps({"client": None, "error": f"The message is not JSON: {why_unreadable(error)}."})
    return json.dumps(_services[channel].handle(message))
