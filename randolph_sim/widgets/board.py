"""The board, the lab and exercises as Jupyter widgets. Their HTML form is what the built book brings to life."""

import json
from typing import Any

import anywidget
import traitlets

from randolph_sim.engine.game import State
from randolph_sim.engine.work import finish
from randolph_sim.play import frames
from randolph_sim.play.board_service import BoardService, open_board
from randolph_sim.play.exercise_service import ExerciseService
from randolph_sim.play.lab_service import LabService
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.service import Service
from randolph_sim.play.viewer import Viewer
from randolph_sim.widgets import assets
from randolph_sim.widgets.macros import BOOK


class ServedWidget(anywidget.AnyWidget):
    """Answers each of its page's messages with its service's reply."""

    _css = assets.stylesheet()
    spec = traitlets.Dict().tag(sync=True)
    host = traitlets.Unicode("kernel").tag(sync=True)

    def __init__(self, spec: dict[str, Any], service: Service) -> None:
        super().__init__(spec=spec)
        self.on_msg(lambda _widget, message, _buffers: self.send(service.handle(message)))

    def html(self) -> str:
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self.html()}, metadata


class Board(ServedWidget):
    """What `rs.play` gives: a board that shows itself in a notebook."""

    _esm = assets.script("board")

    def __init__(self, slug: str, **setup: Any) -> None:
        self.service, spec = open_board(BoardService, slug, **setup)
        super().__init__(spec, self.service)

    @property
    def state(self) -> State:
        """A copy of the position on the board, secrets included."""
        return self.service.match.state.clone()

    def record(self) -> str:
        """The game so far, as text that `rs.play(…, record=)` and the board's Load open."""
        return self.service.match.record()

    def html(self) -> str:
        played = self.service.match
        # A game that opens with a deal is pictured after one.
        dealt = Match(Record(played.game, played.seats, self.spec["seed"] or 0, played.table.actions))
        while dealt.state.is_chance_node():
            finish(dealt.step())
        return str(BOOK.board(json.dumps(self.spec), frames.scene_of(Viewer(dealt)).svg()))


class Lab(ServedWidget):
    _esm = assets.script("lab")

    def __init__(self, slug: str) -> None:
        spec = {"kind": "lab", "game": slug}
        super().__init__(spec, LabService(spec))

    def html(self) -> str:
        return str(BOOK.lab(json.dumps(self.spec)))


class ExerciseForm(ServedWidget):
    _esm = assets.script("exercise")

    def __init__(self, slug: str, name: str) -> None:
        spec = {"kind": "exercise", "game": slug, "name": name}
        service = ExerciseService(spec)
        super().__init__({**spec, **service.form()}, service)

    def html(self) -> str:
        return str(BOOK.exercise(json.dumps(self.spec), self.spec["question"]))
