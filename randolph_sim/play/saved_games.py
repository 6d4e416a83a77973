"""What a list of saved games says and shows of each. It gives away nothing that the board would hide."""

from randolph_sim.play import frames, records
from randolph_sim.play.frames import Json
from randolph_sim.play.service import Service
from randolph_sim.play.session import Session


def progress(session: Session) -> Json:
    return {
        "status": _status(session),
        "over": session.state.is_terminal(),
        "length": session.table.length,
        "moves": session.moves_by_people,
        "blank": not (session.moves_by_people if session.humans else session.table.actions),
    }


def _status(session: Session) -> str:
    view, state = session.view, session.journals[session.audience].state
    if state.is_terminal():
        return view.verdict(state)
    if session.live:
        return "The clock is stopped."
    actor = view.actor(state)
    if actor < 0 or session.at_interval:
        return "In progress."
    return "Your turn." if session.humans == [actor] else f"{view.name(state.side_of(actor))} to play."


class SavedGamesService(Service):
    def on_summary(self, message: Json) -> Json:
        """A session opens with the curtain down, so between people the picture is an onlooker's."""
        session = Session(records.read(message.get("text")))
        return {"summary": {**progress(session), "picture": frames.scene_of(session).svg()}}
