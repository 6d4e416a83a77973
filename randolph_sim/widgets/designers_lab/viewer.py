"""Opens one of the simulated games on the board."""

from typing import Any

import ipywidgets

from randolph_sim.analysis.measurement import Measurement
from randolph_sim.analysis.versions import Versions
from randolph_sim.bots.table import Table
from randolph_sim.engine.options import whole_number
from randolph_sim.play import records
from randolph_sim.widgets.board import Board
from randolph_sim.widgets.designers_lab.fields import box, discard, number_field, show
from randolph_sim.widgets.designers_lab.report import Sides, sides_of
from randolph_sim.widgets.macros import PARTS


def record_of(side: Measurement, number: int, from_start: bool) -> str:
    """From the start there are no moves in it: the seed and the bots make the same ones again."""
    played = side.games[number]
    table = Table(side.game, played.seed, [None] * side.game.players)
    table.watchers = []
    for action in [] if from_start else played.actions():
        table.apply(action)
    return records.write(table, side.bots)


def notable(side: Measurement) -> dict[str, int]:
    """Games worth a look, with their numbers."""
    games = side.games
    found = {
        "The shortest": min(games, key=lambda one: one.length).number,
        "The longest": max(games, key=lambda one: one.length).number,
    }
    changes = [count or 0 for count in side.lead_changes()]
    if max(changes):
        found["The most lead changes"] = changes.index(max(changes))
    for one in games:
        found.setdefault(f"The first “{one.ending}”", one.number)
    return found


class Viewer:
    def __init__(self) -> None:
        self.sides: Sides = {}
        self.unequal: list[int] = []
        self.board: Board | None = None
        self.version = ipywidgets.Dropdown(description="Version")
        self.pick = ipywidgets.Dropdown(description="Find a game").add_class("rnd-design-wide")
        self.number = number_field("Game number", 0, self._check_number)
        self.review = ipywidgets.Button(description="Open at its end")
        self.watch = ipywidgets.Button(description="Watch it played")
        self.caption = ipywidgets.HTML()
        self.table = box("rnd-dash-board")
        self.widget = box(
            "rnd-design-viewer",
            ipywidgets.HTML(PARTS.heading("See a game on the board")),
            box("rnd-design-fields", self.pick, self.version, self.number.widget),
            box("rnd-design-buttons", self.review, self.watch),
            self.caption,
            self.table,
        )
        self.version.observe(lambda _change: self._fill_picks(), "value")
        self.pick.observe(self._picked, "value")
        self.number.control.observe(lambda _change: self._unpick(), "value")
        self.review.on_click(lambda _button: self.open(from_start=False))
        self.watch.on_click(lambda _button: self.open(from_start=True))

    def offer(self, result: Measurement | Versions) -> None:
        self.close_board()
        self.sides = sides_of(result)
        self.unequal = result.unequal_games() if isinstance(result, Versions) else []
        self.version.options = list(self.sides)
        self.version.value = "A"
        self.number.control.value = "0"
        self._fill_picks()
        show(self.version, len(self.sides) > 1)

    def open(self, from_start: bool) -> None:
        if not self.number.is_valid():
            return
        side, number = self.sides[self.version.value], self.number.read()
        self.close_board()
        self.board = Board(side.game.slug, record=record_of(side, number, from_start))
        self.table.children = [self.board]
        played, version = side.games[number], f" of {self.version.value}" if len(self.sides) > 1 else ""
        facts = f"Game {number}{version}: {played.length:,} moves, outcome “{played.ending}”, seed {played.seed}."
        advice = "The bots play it again, move for move." if from_start else "“Review the game” steps through it."
        self.caption.value = PARTS.note(f"{facts} {advice}")

    def close_board(self) -> None:
        board, self.board = self.board, None
        self.table.children, self.caption.value = [], ""
        if board is not None:
            discard(board)

    def _check_number(self, typed: Any) -> int:
        return whole_number("The game's number", typed, 0, len(self.sides["A"].games) - 1)

    def _fill_picks(self) -> None:
        """The number stays, so that a game can be seen in both versions."""
        if self.version.value is None:
            return
        found = notable(self.sides[self.version.value])
        if self.unequal:
            found["The first that differs"] = self.unequal[0]
        self.pick.value = None
        self.pick.options = [("By its number", None), *((f"{name}: {n}", (name, n)) for name, n in found.items())]
        self.pick.index = 0

    def _picked(self, change: Any) -> None:
        if change["new"] is not None:
            self.number.control.value = str(change["new"][1])

    def _unpick(self) -> None:
        if self.pick.value is not None and str(self.pick.value[1]) != self.number.typed():
            self.pick.index = 0
