"""The rules of Dumme Dame. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.grid import Grid
from randolph_sim.engine.info import Info, Setup
from randolph_sim.engine.options import Whole
from randolph_sim.native import mypyc_attr

HIGHEST_NUMBER: Final = 3
COMPASS: Final = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
HALF_TURN: Final = len(COMPASS) // 2
BLANK: Final = -1

SIZE: Final = Whole("size", "Circles along each side", 4, 2, 6)

INFO: Final = Info(
    slug="dumme-dame",
    title="Dumme Dame",
    players=[2],
    endings={"stuck": "The other player has no number and arrow left to write."},
    options=[SIZE],
)


class Mark:
    """One turn's number and arrow.

    All that play uses up is one set of bits: a bit for each circle, then one for each way along each line.
    """

    def __init__(self, action: int, start: int, direction: int, passed: list[int], along: int, against: int) -> None:
        self.action = action
        self.start = start
        self.end = passed[-1]
        self.direction = direction
        self.number = len(passed)
        self.circles = 0
        for cell in passed:
            self.circles |= 1 << cell
        self.along = along
        self.needs = self.circles | along
        self.uses = 1 << start | against


def _all_marks(grid: Grid) -> list[Mark]:
    marks: list[Mark] = []
    ways: dict[tuple[int, int], int] = {}
    for start in range(grid.size):
        x, y = grid.x(start), grid.y(start)
        for direction in range(len(COMPASS)):
            line = [x, x + y, y, x - y][direction % HALF_TURN]
            ray = grid.ray(start, direction)[:HIGHEST_NUMBER]
            for number in range(1, len(ray) + 1):
                along = ways.setdefault((line, direction), grid.size + len(ways))
                against = ways.setdefault((line, (direction + HALF_TURN) % len(COMPASS)), grid.size + len(ways))
                marks.append(Mark(len(marks), start, direction, ray[:number], 1 << along, 1 << against))
    return marks


@mypyc_attr(allow_interpreted_subclasses=True)
class DummeDame(Game):
    def __init__(self, setup: Setup) -> None:
        size = SIZE.of(setup)
        grid = Grid(size, size)
        marks = _all_marks(grid)
        actions = Actions()
        actions.many("{}", [f"{grid.name(mark.start)} {mark.number} {COMPASS[mark.direction]}" for mark in marks])
        super().__init__(setup, actions)
        self.size = size
        self.grid = grid
        self.marks = marks  # by action
        self.marks_from = [[mark for mark in marks if mark.start == cell] for cell in range(grid.size)]

    def new_state(self) -> DummeDameState:
        return DummeDameState(self, [], 0)

    def answers(self, mark: Mark, used: int) -> list[Mark]:
        """What can follow `mark`. `used` must already count the mark itself."""
        return [answer for answer in self.marks_from[mark.end] if not answer.needs & used]


class DummeDameState(State[DummeDame]):
    def __init__(self, game: DummeDame, written: list[int], used: int) -> None:
        super().__init__(game, 0)
        self.written = written  # actions, in order
        self.used = used

    def circle(self) -> int:
        """Where the next number must go; BLANK on an empty sheet, where the choice is free."""
        return self.game.marks[self.written[-1]].end if self.written else BLANK

    def open_marks(self) -> list[Mark]:
        if not self.written:
            return self.game.marks.copy()
        return self.game.answers(self.game.marks[self.written[-1]], self.used)

    def opposed_marks(self) -> list[Mark]:
        """Those with a clear way to a free circle, which only an opposite arrow forbids."""
        marks = self.game.marks_from[self.circle()] if self.written else []
        return [mark for mark in marks if mark.along & self.used and not mark.circles & self.used]

    def _actions(self, seat: int) -> list[int]:
        return [mark.action for mark in self.open_marks()]

    def _apply(self, action: int) -> None:
        self.written.append(action)
        self.used |= self.game.marks[action].uses
        if self.open_marks():
            self._end_turn()
        else:
            self._finish("stuck", [self.player])

    def _copy(self) -> DummeDameState:
        return DummeDameState(self.game, self.written.copy(), self.used)

    def _features(self) -> dict[str, list[int]]:
        numbers, arrows = [0] * self.game.grid.size, [BLANK] * self.game.grid.size
        for action in self.written:
            mark = self.game.marks[action]
            numbers[mark.start], arrows[mark.start] = mark.number, mark.direction
        return {"numbers": numbers, "arrows": arrows, "circle": [self.circle()]}

    def _bounds(self) -> Bounds:
        return {
            "numbers": [(0, min(HIGHEST_NUMBER, self.game.size - 1))],
            "arrows": [(BLANK, len(COMPASS) - 1)],
            "circle": [(BLANK, self.game.grid.size - 1)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "numbers": "The number written in each circle, row by row from the top left; 0 for none.",
            "arrows": "The arrow in each circle, from 0 for north clockwise to 7 for north-west; -1 for none.",
            "circle": "The circle in which the next number must go; -1 on an empty sheet.",
        }
