"""Reads a `lesson.json`, and plays it through to find its actions. docs/lessons.md describes the format."""

from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from randolph_sim.engine.decisions import INTERVAL, LIVE
from randolph_sim.engine.game import Game
from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.games import catalog
from randolph_sim.play.frames import Json

LESSON_FIELDS = ("players", "variant", "options", "seat", "steps")
STEP_FIELDS = ("skip", "say", "point", "arrows", "steer", "moves", "then", "wrong")


class ScriptStep(NamedTuple):
    """`start` and `end` count the game's actions."""

    say: str
    point: list[Any]
    arrows: list[list[Any]]
    steer: list[Any]
    wrong: dict[str, str]
    start: int
    end: int

    def reason_against(self, name: str) -> str:
        return next((reason for pattern, reason in self.wrong.items() if fnmatchcase(name, pattern)), "")


class Script:
    def __init__(self, slug: str, content: Json) -> None:
        _check_fields(content, LESSON_FIELDS)
        setup = content.get("players"), content.get("variant"), content.get("options", {})
        self.game: Game = catalog.assemble(slug, *setup)
        self.seat: int = content.get("seat", 0)
        self.actions: list[int] = []
        self.asked: dict[int, int] = {}  # the reader's own actions, by how many actions the game has by then
        self.steps: list[ScriptStep] = []
        self._state = self.game.new_state()
        for number, step in enumerate(content["steps"], 1):
            try:
                self._add_step(step)
            except RandolphError as error:
                raise RandolphError(f"Step {number} of the lesson of {slug}: {error}") from None
        if self.steps[-1].start < self.steps[-1].end:
            raise RandolphError(f"The last step of the lesson of {slug} hands over, and can have no moves.")

    def _add_step(self, step: Json) -> None:
        _check_fields(step, STEP_FIELDS)
        self._play(step.get("skip", []), by_reader=False)
        start = len(self.actions)
        self._play(step.get("moves", []), by_reader=True)
        self._play(step.get("then", []), by_reader=False)
        shown = step["say"], step.get("point", []), step.get("arrows", []), step.get("steer", [])
        self.steps.append(ScriptStep(*shown, step.get("wrong", {}), start, len(self.actions)))

    def _play(self, moves: list[Any], by_reader: bool) -> None:
        state, players = self._state, self.game.players
        for move in moves:
            if isinstance(move, list):
                for count in range(move[players] if len(move) > players else 1):
                    self._play_tick(move[:players], by_reader and count == 0)
                continue
            if state.decision() == LIVE:
                raise RandolphError(f"{quoted(move)} comes in live play, where a tick is a list with a move a seat.")
            action = state.string_to_action(move)
            if by_reader and action != self.game.wait and (state.player == self.seat or state.decision() == INTERVAL):
                self.asked[len(self.actions)] = action
            self._apply(action)

    def _play_tick(self, names: list[str | None], by_reader: bool) -> None:
        state, start = self._state, len(self.actions)
        if state.decision() != LIVE:
            raise RandolphError(f"The tick {quoted(names)} comes outside live play, after {start} actions.")
        for seat in state.polled:
            name = names[seat]
            action = self.game.wait if name is None else state.string_to_action(name)
            if by_reader and seat == self.seat and action != self.game.wait:
                self.asked[start] = action
            self._apply(action)

    def _apply(self, action: int) -> None:
        self._state.apply_action(action)
        self.actions.append(action)


def _check_fields(content: Json, known: tuple[str, ...]) -> None:
    for name in content:
        if name not in known:
            raise RandolphError(f"There is no field {quoted(name)}.{nearest(name, known)}")
