"""Positions in which to find the winning move. A game keeps its own in `puzzles.json`, as a search verified them."""

import json
from collections.abc import Callable
from typing import NamedTuple

from randolph_sim.bots.asking import make_bot
from randolph_sim.bots.base import Advice
from randolph_sim.bots.forcing import Forcing
from randolph_sim.engine.game import NO_ACTION, State
from randolph_sim.engine.maps import shipped
from randolph_sim.engine.words import plural
from randolph_sim.engine.work import Work
from randolph_sim.games import catalog
from randolph_sim.games.spec import GameSpec
from randolph_sim.play import records
from randolph_sim.play.lessons import PUZZLES, Lesson
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record

OPPONENT = "strong"
SECOND = "normal"  # chooses among defences that are proved equally good, and quickly

Verdicts = dict[tuple[int, ...], bool | None]  # by the actions so far: whether the last keeps the win, if that is known


class Puzzle(NamedTuple):
    record: Record
    winning: list[str]
    within: int = 0  # the moves allowed, if the game has a `goal` and no solver

    def attempt(self) -> "Attempt":
        return BoundedAttempt(self) if self.within else Attempt(self)


class Attempt(Lesson):
    """The solver's moves are proved right or wrong before they are answered, and a wrong one is refuted."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.verdicts: Verdicts = {}
        self.tried: dict[int, State] = {}  # the position before each move since the puzzle's, by its place in the game
        super().__init__(puzzle.record, fixed=len(puzzle.record.actions))

    def winning_moves(self, state: State) -> Work[list[int] | None]:
        return catalog.needed(catalog.spec_of(self.game), _prover, "puzzles")(state)

    @property
    def done(self) -> bool:
        return self.state.is_terminal() and self.state.winners == self.humans

    def right_move(self) -> Work[int]:
        winning = yield from self.winning_moves(self.state.clone())
        return (winning or self.state.legal_actions())[0]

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
        if self.done:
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


class BoundedAttempt(Attempt):
    """The game's goal must be reached within some moves. A wrong move may still win later, so nothing more is said."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.search = Forcing(catalog.needed(catalog.spec_of(self.game), lambda spec: spec.goal, "goal"), self.state)

    @property
    def done(self) -> bool:
        return self.search.after(self._played(), self.puzzle.within).is_won()

    def right_move(self) -> Work[int]:
        return self.search.attack(self._played(), self.puzzle.within)

    def step(self) -> Work[None]:
        played, within = self._played(), self.puzzle.within
        if not self.can_step or self.search.after(played, within).is_settled():
            yield from Match.step(self)
            return
        for index in self._own_moves():
            if self._mistake() is None and self._line(index) not in self.verdicts:
                self.verdicts[self._line(index)] = yield from self.search.wins(self._played(index + 1), within)
        natural = yield from make_bot(self.game, SECOND).think(
            self.table.sight(self.state.player), self.table.hint_rng()
        )
        self._apply((yield from self.search.defence(played, within, natural)))

    def hint(self, seat: int) -> Work[Advice]:
        """The bot's own advice might win too slowly."""
        action = yield from self.search.attack(self._played(), self.puzzle.within)
        if action == NO_ACTION:
            return (yield from super().hint(seat))
        return Advice(action, f"Choose {self.view.describe(self.state, action)}. No defence can stop you in time.")

    def remark(self) -> str:
        goal, within = self.search.goal, self.puzzle.within
        own, mistake, now = self._own_moves(), self._mistake(), self.search.after(self._played(), within)
        if not own:
            return goal.task.format(moves=within)
        if now.is_won():
            return "Solved! You found the way, and saw it through."
        if mistake is not None:
            choice = self.view.describe(self.tried[mistake], self.table.actions[mistake])
            missed = goal.missed.format(choice=choice, moves=self.search.after(self._played(mistake), within).left)
            return " ".join([missed, *self._defences(mistake)[:1], "Undo, and try again."])
        if now.is_settled():
            return "That did not do it in time. Undo, and try again."
        if now.attacking and now.moves_again() and not now.inner.ends_turn():
            return "Finish your turn, which counts as one move."
        if self.verdicts.get(self._line(own[-1])):
            return f"Right: that works against any defence. You have {plural(now.left, 'move')} left."
        return f"You have {plural(now.left, 'move')} left."

    def _played(self, end: int | None = None) -> list[int]:
        return self.table.actions[self.fixed : end]

    def _defences(self, mistake: int) -> list[str]:
        name, describe = self.view.name, self.view.describe
        return [
            f"{name(state.side_of(state.player))} answers with {describe(state, self.table.actions[index])}."
            for index, state in self.tried.items()
            if index > mistake and state.player not in self.humans
        ]


def has_puzzles(spec: GameSpec) -> bool:
    return bool(spec.goal or _prover(spec))


def _prover(spec: GameSpec) -> Callable[[State], Work[list[int] | None]] | None:
    return spec.solver.winning_moves if spec.solver else None


def puzzles_of(slug: str) -> list[Puzzle]:
    catalog.needed(catalog.spec(slug), lambda spec: has_puzzles(spec) or None, "puzzles")
    stored = shipped(catalog.package(slug), PUZZLES)
    puzzles = []
    for entry in stored:
        record = records.read(json.dumps(entry["record"]), slug)
        mover = Match(record).state.player
        seats = [HUMAN if seat == mover else OPPONENT for seat in range(record.game.players)]
        puzzles.append(Puzzle(record._replace(seats=seats), entry["winning"], entry.get("within", 0)))
    return puzzles
