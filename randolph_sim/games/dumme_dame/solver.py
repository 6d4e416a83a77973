"""Dumme Dame, solved: a position is won if some mark leaves the other player a lost one."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.bots.alphabeta import UNLIMITED
from randolph_sim.bots.parts import Solver
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError
from randolph_sim.games.dumme_dame.rules import DummeDame, DummeDameState, Mark

LARGEST_SOLVED: Final = 4
BUDGET_ON_LARGER_SHEETS: Final = 12_000  # positions
POSITIONS_A_SLICE: Final = 100


class Prover:
    """Once it is `exhausted`, what it returns means nothing. On a sheet small enough to solve, it never is."""

    def __init__(self, game: DummeDame) -> None:
        self.game = game
        self.budget = UNLIMITED if game.size <= LARGEST_SOLVED else BUDGET_ON_LARGER_SHEETS
        self.known: dict[tuple[int, int], bool] = {}
        self.visited = 0

    def exhausted(self) -> bool:
        return self.visited > self.budget

    def wins(self, mark: Mark, used: int) -> Work[bool]:
        """Whether writing `mark` wins, with `used` used up before it."""
        used |= mark.uses
        key = (mark.end, used)
        if key in self.known:
            return self.known[key]
        self.visited += 1
        if self.visited % POSITIONS_A_SLICE == 0:
            yield
        # The answer that leaves the fewest choices is the likeliest to win, and the cheapest to prove.
        answers: list[tuple[int, int]] = []
        for answer in self.game.answers(mark, used):
            choices = len(self.game.answers(answer, used | answer.uses))
            if choices == 0:
                return False
            answers.append((choices, answer.action))
        won = True
        for _, action in sorted(answers):
            if (yield from self.wins(self.game.marks[action], used)) or self.exhausted():
                won = False
                break
        self.known[key] = won
        return won

    def first_winner(self, marks: list[Mark], used: int) -> Work[Mark | None]:
        for mark in marks:
            won = yield from self.wins(mark, used)
            if self.exhausted():
                break
            if won:
                return mark
        return None

    def winners(self, marks: list[Mark], used: int) -> Work[list[Mark]]:
        winning: list[Mark] = []
        for mark in marks:
            # On an empty sheet, an opening is worth as much as its mirror images.
            if (yield from self.wins(mark if used else first_image(self.game, mark), used)):
                winning.append(mark)
        return winning


def first_image(game: DummeDame, mark: Mark) -> Mark:
    """The earliest of the marks that turning or flipping the sheet makes of this one."""
    grid, last = game.grid, game.size - 1
    ends = [(grid.x(cell), grid.y(cell)) for cell in (mark.start, mark.end)]
    images: list[list[int]] = []
    for _ in range(4):
        ends = [(last - y, x) for x, y in ends]
        images += [[grid.cell(x, y) for x, y in ends], [grid.cell(y, x) for x, y in ends]]
    start, end = min(images)
    return next(image for image in game.marks_from[start] if image.end == end)


def winning_moves(state: DummeDameState) -> Work[list[int] | None]:
    prover = Prover(state.game)
    winning = yield from prover.winners(state.open_marks(), state.used)
    return None if prover.exhausted() else [mark.action for mark in winning]


def solve(game: DummeDame) -> Work[dict[str, Any]]:
    """The first player's result, the count of openings and of those that win, and one game without a mistake."""
    if game.size > LARGEST_SOLVED:
        raise RandolphError(
            f"A sheet of {game.size}×{game.size} circles is too large to solve: size must be at most {LARGEST_SOLVED}."
        )
    prover, state = Prover(game), game.new_state()
    winning = yield from prover.winners(game.marks, state.used)
    while not state.is_terminal():
        marks = state.open_marks()
        best = yield from prover.first_winner(marks, state.used)
        state.apply_trusted((best or marks[0]).action)
    return {
        "value": 1 if winning else -1,
        "openings": len(game.marks),
        "winning": len(winning),
        "line": [game.action_name(action) for action in state.written],
    }


SOLVER = Solver(solve, winning_moves, options=["size"])
