"""The rules of Pferdeäppel. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.graph import lattice
from randolph_sim.engine.grid import OFF, Grid
from randolph_sim.engine.info import Info, Setup
from randolph_sim.engine.lists import bit_set
from randolph_sim.engine.options import Whole
from randolph_sim.errors import OptionError
from randolph_sim.native import mypyc_attr

WHITE: Final = 0
BROWN: Final = 1
FULL_SIZE: Final = 8
BROWN_PLOPS: Final = 28
YELLOW_PLOPS: Final = 12
LEAPS: Final = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)]  # in the order of the cells

SIZE: Final = Whole("size", "Squares along a side", FULL_SIZE, 3, FULL_SIZE)
BROWNS: Final = Whole("brown_plops", "Brown plops (0: 28, scaled to the board)", 0, 0, 60)
YELLOWS: Final = Whole("yellow_plops", "Yellow plops (0: 12, scaled to the board)", 0, 0, 60)

INFO: Final = Info(
    slug="pferdeappel",
    title="Pferdeäppel",
    players=[2],
    roles=["fugitive", "pursuer"],
    returns="The winner's points, and minus that for the loser. A draw gives both 0. Seat 0 is White, the fugitive.",
    endings={
        "captured": "Brown has captured White.",
        "white-blocked": "White has nowhere to go.",
        "brown-blocked": "Brown has nowhere to go.",
        "outlasted": "The last plop has fallen, and White can still move.",
    },
    options=[SIZE, BROWNS, YELLOWS],
)


def scaled(plops: int, size: int) -> int:
    """The same share of a smaller board, to the nearest plop."""
    area = FULL_SIZE * FULL_SIZE
    return (plops * size * size + area // 2) // area


@mypyc_attr(allow_interpreted_subclasses=True)
class Pferdeappel(Game):
    def __init__(self, setup: Setup) -> None:
        size, actions = SIZE.of(setup), Actions()
        self.grid = Grid(size, size)
        self.cells = size * size
        names = [self.grid.name(cell) for cell in range(self.cells)]
        self.leap_to = actions.many("{}", names)  # first, so that the action is the cell
        self.plop_on = actions.many("plop {}", names)
        self.no_plop = actions.one("no plop")
        super().__init__(setup, actions)
        self.browns = BROWNS.of(setup) or scaled(BROWN_PLOPS, size)
        self.yellows = YELLOWS.of(setup) or scaled(YELLOW_PLOPS, size)
        self.supply = self.browns + self.yellows
        self.top_score = 2 * self.yellows
        most = float(max(self.top_score, self.browns))
        self.return_range = (-most, most)
        self.leaps = lattice([(x, y) for y in range(size) for x in range(size)], LEAPS)
        self.reach = [bit_set(ends) for ends in self.leaps]
        if self.supply > self.cells - 2:
            raise OptionError(
                "When {size} is {}, the board has room for {} plops, not {} brown and {} yellow.",
                size,
                self.cells - 2,
                self.browns,
                self.yellows,
                size=SIZE.name,
            )

    def new_state(self) -> PferdeappelState:
        horses = [self.grid.named("a1"), self.grid.width - 1]
        return PferdeappelState(self, horses, ((1 << self.cells) - 1) ^ bit_set(horses), [])

    def cell_of(self, action: int) -> int:
        """Where a leap lands, or a second plop is laid."""
        return self.plop_on.part(action) if action in self.plop_on else action


class PferdeappelState(State[Pferdeappel]):
    def __init__(self, game: Pferdeappel, horses: list[int], free: int, plops: list[int]) -> None:
        super().__init__(game, WHITE)
        self.horses = horses
        self.free = free  # a bit for each cell with neither horse nor plop
        self.plops = plops  # cells, in the order they were soiled
        self.has_leapt = False  # and may now lay a second plop
        self.points = 0  # at the end: White's, or minus Brown's

    def returns(self) -> list[float]:
        return [float(self.points), float(-self.points)]

    def exits(self, side: int) -> list[int]:
        """Where a horse could leap. Only Brown captures."""
        open_cells = self.free | (1 << self.horses[WHITE]) if side == BROWN else self.free
        return [end for end in self.game.leaps[self.horses[side]] if open_cells >> end & 1]

    def plop_cells(self) -> list[int]:
        """Where the mover's second plop would leave the other horse a move."""
        exits = self.exits(1 - self.player)
        if not exits:
            return []
        spared = exits[0] if len(exits) == 1 else OFF
        return [cell for cell in range(self.game.cells) if self.free >> cell & 1 and cell != spared]

    def _actions(self, seat: int) -> list[int]:
        if not self.has_leapt:
            return self.exits(seat)
        first = self.game.plop_on.first
        return [first + cell for cell in self.plop_cells()] + [self.game.no_plop]

    def _apply(self, action: int) -> None:
        game = self.game
        if action in game.leap_to:
            self.plops.append(self.horses[self.player])
            self.horses[self.player] = action
            self.free &= ~(1 << action)
            if self.horses[WHITE] == self.horses[BROWN]:
                self._score("captured", len(self.plops) - game.browns)
                return
            if len(self.plops) < game.supply and self.plop_cells():
                self.has_leapt = True
                return
        elif action in game.plop_on:
            cell = game.plop_on.part(action)
            self.plops.append(cell)
            self.free ^= 1 << cell
        self._pass_turn()

    def _pass_turn(self) -> None:
        game = self.game
        self.has_leapt = False
        self.player = self.mover = 1 - self.player
        exhausted = len(self.plops) == game.supply
        if self.player == BROWN and not self.exits(BROWN):
            self._score("brown-blocked", game.top_score)
        elif (self.player == WHITE or exhausted) and not self.exits(WHITE):
            self._score("white-blocked", len(self.plops) - game.browns)
        elif exhausted:
            self._score("outlasted", game.top_score)

    def _score(self, ending: str, points: int) -> None:
        self.points = points
        self._finish(ending, [WHITE] if points > 0 else [BROWN] if points < 0 else [])

    def _copy(self) -> PferdeappelState:
        twin = PferdeappelState(self.game, self.horses.copy(), self.free, self.plops.copy())
        twin.has_leapt = self.has_leapt
        twin.points = self.points
        return twin

    def _features(self) -> dict[str, list[int]]:
        board = [0] * self.game.cells
        for index, cell in enumerate(self.plops):
            board[cell] = 1 if index < self.game.browns else 2
        return {"plops": board, "horses": self.horses, "has_leapt": [int(self.has_leapt)]}

    def _bounds(self) -> Bounds:
        return {"plops": [(0, 2)], "horses": [(0, self.game.cells - 1)], "has_leapt": [FLAG]}

    def _meanings(self) -> dict[str, str]:
        return {
            "plops": "Each square, row by row from the top left: 0 clean, 1 a brown plop, 2 a yellow one.",
            "horses": "The squares of the white horse and of the brown.",
            "has_leapt": "1 if the mover has leapt, and may now lay a second plop.",
        }
