"""What the kinds of lesson share. A game's first game is in its `lesson.json`, and its puzzles in `puzzles.json`."""

from typing import Any

from randolph_sim.engine.maps import shipped
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play.frames import Json
from randolph_sim.play.match import Match
from randolph_sim.play.viewer import Viewer

FIRST_GAME = "lesson.json"
PUZZLES = "puzzles.json"


class WrongMoveError(RandolphError):
    """A legal move that the lesson does not want. The message is the reason."""


class Lesson(Match):
    """A match that teaches one reader. It is never saved as a game."""

    @property
    def done(self) -> bool:
        raise NotImplementedError

    def remark(self) -> str:
        """What the lesson says now."""
        raise NotImplementedError

    def right_move(self) -> Work[int]:
        """An action of the reader's that takes the lesson forward."""
        raise NotImplementedError

    def viewer(self) -> Viewer:
        return Viewer(self)

    def add_to(self, frame: Json) -> None:
        frame["lesson"] = {"text": self.remark(), "done": self.done}


def stored(slug: str, name: str) -> Any:
    """A file of lessons, or None where the game has none."""
    try:
        return None if slug in catalog.OWN else shipped(catalog.package(slug), name)
    except FileNotFoundError:
        return None


def on_offer(slug: str) -> Json:
    return {"hasLesson": stored(slug, FIRST_GAME) is not None, "puzzles": len(stored(slug, PUZZLES) or ())}
