"""Positions in which to find the winning move. A game keeps its own in `puzzles.json`, as its solver verified them."""

import json
from collections.abc import Callable
from typing import NamedTuple

from randolph_sim.engine.game import State
from randolph_sim.engine.maps import shipped
from randolph_sim.engine.work import Work
from randolph_sim.games import catalog
from randolph_sim.games.spec import GameSpec
from randolph_sim.play import records
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record

OPPONENT = "strong"

Verdicts = dict[tuple[int, ...], bool | None]  # by the actions so far: whether the last keeps the win, if that is known


class Puzzle(NamedTuple):
    record: Record
    winning: list[str]

    def attempt(self) -> "Attempt":
        return Attempt(self)


class Attempt(Match):
    """The solver's moves are proved right or wrong before they are answered, and a wrong one is refuted."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.verdicts: Verdicts = {}
        self.tried: dict[int, State] = {}  # the position before each move since the puzzle's, by its place in the game
        self.winning_moves = catalog.needed(catalog.spec_of(puzzle.record.game), _prover, "puzzles")
        super().__init__(puzzle.record, fixed=len(puzzle.record.actions))

    def step(self) -> Work[None]:
        for index in self._own_moves():
            if self._mistake() is None and self._line(index) not in self.verdicts:
                winning = yield from self.winning_moves(self.tried[index])
                self.verdicts[self._line(index)] = None if winning is None else self.table.actions[index] in winning
        if self._mistake() is None or self.state.player < 0 or self.state.player in self.humans:
            yield from super().step()
            return
        natural = yield from self.table.decide()
        refutation = yield from self._refutation(self.state, natural)
        self._apply(natural if refutation is None else refutation)

    def remark(self) -> str:
        own, mistake = self._own_moves(), self._mistake()
        if not own:
            count = len(self.puzzle.winning)
            return "Find the winning move. " + ("There is only one." if count == 1 else f"There are {count}.")
        if self.state.is_terminal() and self.state.winners == self.humans:
            return "Solved! You found the win, and saw it through."
        if mistake is not None:
            return f"{self._described(mistake)} lets the win go{self._answer(mistake)}. Undo, and try again."
        if self.state.is_terminal():
            return "The win has gone. Undo, and try again."
        if self.verdicts.get(self._line(own[-1])):
            return "Right: that wins against any defence. Now see it through."
        return "Now see it through."

    def _replay(self, record: Record) -> None:
        self.tried = {}
        super()._replay(record)

    def _apply(self, action: int) -> None:
        index = len(self.table.actions)
        if index >= self.fixed:
            self.tried[index] = self.state.clone()
        super()._apply(action)
        if index == self.fixed:
            self.verdicts[self._line(index)] = self.game.action_name(action) in self.puzzle.winning

    def _own_moves(self) -> list[int]:
        return [index for index, state in self.tried.items() if state.player in self.humans]

    def _line(self, index: int) -> tuple[int, ...]:
        return tuple(self.table.actions[: index + 1])

    def _mistake(self) -> int | None:
        return next((index for index in self._own_moves() if self.verdicts.get(self._line(index)) is False), None)

    def _described(self, index: int) -> str:
        return f"Choosing {self.view.describe(self.tried[index], self.table.actions[index])}"

    def _answer(self, mistake: int) -> str:
        for index, state in self.tried.items():
            if index > mistake and state.player not in self.humans:
                reply = self.view.describe(state, self.table.actions[index])
                return f": {self.view.name(state.side_of(state.player))} answers with {reply}"
        return ""

    def _refutation(self, state: State, first: int | None = None) -> Work[int | None]:
        """A move of the opponent after which the solver is proved to have no win."""
        for action in sorted(state.legal_actions(), key=lambda action: action != first):
            after = state.clone()
            after.apply_trusted(action)
            if after.is_terminal():
                refuted = after.winners != self.humans
            elif after.player in self.humans:
                refuted = (yield from self.winning_moves(after)) == []
            else:
                refuted = (yield from self._refutation(after)) is not None
            if refuted:
                return action
        return None


def _prover(spec: GameSpec) -> Callable[[State], Work[list[int] | None]] | None:
    return spec.solver.winning_moves if spec.solver else None


def puzzles_of(slug: str) -> list[Puzzle]:
    catalog.needed(catalog.spec(slug), _prover, "puzzles")
    stored = shipped(catalog.package(slug), "puzzles.json")
    puzzles = []
    for entry in stored:
        record = records.read(json.dumps(entry["record"]), slug)
        mover = Match(record).state.player
        seats = [HUMAN if seat == mover else OPPONENT for seat in range(record.game.players)]
        puzzles.append(Puzzle(record._replace(seats=seats), entry["winning"]))
    return puzzles
