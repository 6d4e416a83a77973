"""What a list of saved games says and shows of each. It gives away nothing that the board would hide."""

from randolph_sim.play import frames, records, results
from randolph_sim.play.frames import Json
from randolph_sim.play.match import Match
from randolph_sim.play.service import Service
from randolph_sim.play.viewer import Viewer


def progress(match: Match) -> Json:
    return {
        "status": _status(match),
        "over": match.state.is_terminal(),
        "length": match.table.length,
        "moves": match.moves_by_people,
        "blank": not (match.moves_by_people if match.humans else match.table.actions),
        "result": results.result(match),
    }


def _status(match: Match) -> str:
    view, state = match.view, match.journal(match.audience).state
    if state.is_terminal():
        return view.verdict(state)
    if match.live:
        return "The clock is stopped."
    actor = view.actor(state)
    if actor < 0 or match.at_interval:
        return "In progress."
    return "Your turn." if match.humans == [actor] else f"{view.name(state.side_of(actor))} to play."


class SavedGamesService(Service):
    def on_summary(self, message: Json) -> Json:
        """A viewer begins with the curtain down, so between people the picture is an onlooker's."""
        match = Match(records.read(message.get("text")))
        return {"summary": {**progress(match), "picture": frames.scene_of(Viewer(match)).svg()}}
