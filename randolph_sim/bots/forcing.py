"""An exact search for a win within so many of one's own moves, against every defence. A whole turn is one move."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from randolph_sim.bots.alphabeta import CERTAIN, NO_KEY, UNLIMITED, AlphaBeta, Entry, Position
from randolph_sim.engine.game import NO_ACTION, State
from randolph_sim.engine.work import Work

MOST_MOVES: Final = 15
MOST_ACTIONS: Final = 200  # in one line
SLICES: Final = 200  # to a budget


class Goal:
    """What the puzzles of a game ask for, where no solver sees to the end of it.

    `position` leaves out no move, and its moves are the game's actions. It may call something less than the game a
    win, such as a capture; `task` and `missed` then say so. `budget` is the positions that one verdict may take.
    The search for puzzles finds one for each of `lengths`, in games of `variant`, among the states that it `suits`.
    """

    def __init__(
        self,
        position: Callable[[Any], Position],
        budget: int,
        lengths: list[int],
        variant: str | None = None,
        suits: Callable[[Any], bool] = lambda state: True,
        task: str = "Win in {moves} moves.",
        missed: str = "You chose {choice}. That does not win in {moves} moves.",
    ) -> None:
        self.position = position
        self.budget = budget
        self.lengths = lengths
        self.variant = variant
        self.suits = suits
        self.task = task
        self.missed = missed


class Deadline(Position):
    """A position in which the side that moves first, the attacker, has lost unless it wins within `left` moves."""

    def __init__(self, inner: Position, left: int) -> None:
        self.inner = inner
        self.left = left  # a move that has been begun is still one of them
        self.attacking = True  # whether the attacker is to move
        self.ended = False
        self.earlier: list[tuple[int, bool]] = []

    def is_settled(self) -> bool:
        return self.ended or self.left == 0

    def is_won(self) -> bool:
        return self.ended and (self.inner.score() if self.attacking else -self.inner.score()) >= CERTAIN

    def moves(self) -> list[int]:
        if self.is_settled():
            return []
        return self.inner.moves_to_win(self.left) if self.attacking else self.inner.moves()

    def make(self, move: int) -> None:
        inner = self.inner
        self.earlier.append((self.left, self.attacking))
        inner.make(move)
        self.ended = inner.is_over()
        if self.attacking and inner.ends_turn():
            self.left -= 1
        if not inner.moves_again():
            self.attacking = not self.attacking

    def undo(self) -> None:
        self.inner.undo()
        self.left, self.attacking = self.earlier.pop()
        self.ended = False

    def score(self) -> int:
        return 1 if self.is_won() == self.attacking else -1

    def is_over(self) -> bool:
        """The search asks only where it has no move to try, and there the score is never an estimate."""
        return True

    def moves_again(self) -> bool:
        return self.attacking == self.earlier[-1][1]

    def key(self) -> int:
        key = NO_KEY if self.is_settled() else self.inner.key()
        return key if key == NO_KEY else (key * (MOST_MOVES + 1) + self.left) * 2 + int(self.attacking)


class Forcing:
    """Whether the seat to move in `start` can force its goal. A line is the actions of both sides since then.

    Each question has the whole budget, and what one has proved serves the next.
    """

    def __init__(self, goal: Goal, start: State) -> None:
        self.goal = goal
        self.start = start.clone()
        self.visited = 0  # by all the questions so far
        self.table: dict[int, Entry] = {}
        self.killers = [NO_ACTION] * (MOST_ACTIONS + 1)

    def after(self, line: list[int], within: int) -> Deadline:
        """Whatever was played after the matter was settled is left out."""
        position = Deadline(self.goal.position(self.start), within)
        for action in line:
            if not position.is_settled():
                position.make(action)
        return position

    def wins(self, line: list[int], within: int) -> Work[bool | None]:
        """Whether the win is certain within so many moves of the start; None if the budget runs out first."""
        position, budget = self.after(line, within), self.goal.budget
        search = AlphaBeta(position, budget, MOST_ACTIONS - len(position.earlier), 0, budget // SLICES)
        search.table, search.killers = self.table, self.killers
        score = yield from search.solve(-1, 1)
        self.visited += len(line) + search.visited
        yield
        return None if search.visited > budget else (score > 0) == position.attacking

    def attack(self, line: list[int], within: int) -> Work[int]:
        """An action that is proved to win in time, or NO_ACTION."""
        for action in self.after(line, within).moves():
            if (yield from self.wins([*line, action], within)):
                return action
        return NO_ACTION

    def defence(self, line: list[int], within: int, natural: int = NO_ACTION) -> Work[int]:
        """An action that stops the win, or else puts it off longest. Among equals, `natural` comes first."""
        position = self.after(line, within)
        replies = sorted(position.moves(), key=lambda reply: reply != natural)
        for limit in range(within, within - position.left, -1):
            if (yield from self.wins(line, limit)):
                continue
            if limit < within:
                return (yield from self._most_testing(line, replies, limit + 1))
            for reply in replies:
                if (yield from self.wins([*line, reply], limit)) is False:
                    return reply
            return replies[0]
        return (yield from self._most_testing(line, replies, within - position.left + 1))

    def _most_testing(self, line: list[int], replies: list[int], within: int) -> Work[int]:
        """Of the replies that hold out to the last move, that with the fewest right answers. Counting has a budget."""
        best, fewest, spent = NO_ACTION, UNLIMITED, self.visited + self.goal.budget // 2
        for reply in replies:
            if best != NO_ACTION and (fewest == 1 or self.visited > spent):
                break
            position, answers = self.after([*line, reply], within), 0
            if position.is_won() or (yield from self.wins([*line, reply], within - 1)):
                continue
            for answer in position.moves() if position.attacking else []:
                if (
                    answers < fewest
                    and self.visited <= spent
                    and (yield from self.wins([*line, reply, answer], within))
                ):
                    answers += 1
            if best == NO_ACTION or (0 < answers < fewest and self.visited <= spent):
                best, fewest = reply, max(1, answers)
        return replies[0] if best == NO_ACTION else best
