"""What `rs.play` gives in a cell."""

from collections.abc import Callable
from typing import Any

from randolph_sim.engine.game import State
from randolph_sim.engine.work import Work
from randolph_sim.play.board_service import BoardService, open_board
from randolph_sim.play.frames import Json


class WatchedService(BoardService):
    """A reply has only a crash's message. This keeps the crash, so that the cell can show the reader's lines."""

    crash: Exception | None = None

    def _resume(self, message: Json, start: Callable[[], Work[Any]]) -> Json:
        try:
            return super()._resume(message, start)
        except Exception as error:
            self.crash = error
            raise


class Board:
    def __init__(self, slug: str, **setup: Any) -> None:
        self.service, self.spec = open_board(WatchedService, slug, **setup)

    @property
    def state(self) -> State:
        """A copy of the position on the board, secrets included."""
        return self.service.match.state.clone()

    def record(self) -> str:
        return self.service.match.record()

    def __repr__(self) -> str:
        return f"<A board of {self.service.match.game.info.title}>"
