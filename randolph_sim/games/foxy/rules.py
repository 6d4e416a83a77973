"""The rules of Foxy. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.grid import OFF, Grid
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import Scoresheet, leaders
from randolph_sim.engine.options import Switch, Whole
from randolph_sim.native import mypyc_attr

YELLOW: Final = 0  # the tube that moves first
BLUE: Final = 1
GREY: Final = 2
EMPTY: Final = -1
PIECES: Final = 11  # of each colour

BOARD: Final = Grid(6, 6)
CORNERS: Final = [0, 5, 30, 35]
HOLLOWS: Final = [cell for cell in range(BOARD.size) if cell not in CORNERS]
CELL_NAMES: Final = [BOARD.name(cell) for cell in range(BOARD.size)]

ACTIONS: Final = Actions()
SLIDE: Final = ACTIONS.many("{}", CELL_NAMES)  # first, so that the action is the cell where the tube stops
PUT_GREY: Final = ACTIONS.many("grey {}", CELL_NAMES)
START: Final = ACTIONS.many("start {}", [CELL_NAMES[corner] for corner in CORNERS])
SCATTER: Final = ACTIONS.one("scatter")
SWAP: Final = ACTIONS.one("take Yellow")
NEXT_ROUND: Final = ACTIONS.one("next round")

GREYS: Final = 0
TUBES: Final = 1
SOWING: Final = 2
INTERVAL: Final = 3  # between the rounds of a match

ROUNDS: Final = Whole("rounds", "Rounds", 1, 1, 20)
PIE: Final = Switch("pie", "The second player chooses a colour after the first move", True)
MUST_DEPOSIT: Final = Switch("must_deposit", "A move must drop a piece if any can", False)
MAX_PLIES: Final = Whole("max_plies", "Limit of moves in a round, both sides together", 200, 1, 10_000)

INFO: Final = Info(
    slug="foxy",
    title="Foxy",
    players=[2],
    endings={
        "emptied": "The tube is empty.",
        "match-won": "Fewer pieces were left over in the match.",
        "match-drawn": "The match is drawn: both had as many pieces left over.",
        CAPPED: "Nobody emptied a tube within the limit of moves.",
    },
    variants=[Variant("standard", "One game"), Variant("match", "A match of several rounds", defaults={"rounds": 2})],
    options=[ROUNDS, PIE, MUST_DEPOSIT, MAX_PLIES],
)


RAYS: Final = [[ray for ray in [BOARD.ray(cell, way) for way in range(8)] if ray] for cell in range(BOARD.size)]


def route(start: int, end: int) -> list[int]:
    """The cells that a tube passes or reaches."""
    return next(ray[: ray.index(end) + 1] for ray in RAYS[start] if end in ray)


def opposite(corner: int) -> int:
    return BOARD.size - 1 - corner


@mypyc_attr(allow_interpreted_subclasses=True)
class Foxy(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.rounds = ROUNDS.of(setup)
        self.pie = PIE.of(setup)
        self.must_deposit = MUST_DEPOSIT.of(setup)
        self.max_plies = MAX_PLIES.of(setup)

    def new_state(self) -> FoxyState:
        return FoxyState(self, [EMPTY] * BOARD.size, [OFF, OFF], [PIECES, PIECES], Scoresheet([0, 0]))


class FoxyState(State[Foxy]):
    def __init__(self, game: Foxy, board: list[int], tubes: list[int], left: list[int], match: Scoresheet) -> None:
        super().__init__(game, 0)
        self.board = board
        self.tubes = tubes  # by colour
        self.left = left  # by colour: the pieces still in the tube
        self.match = match  # by seat: the pieces left over in lost rounds
        self.phase = GREYS
        self.plies = 0
        self.may_swap = False

    def opener(self) -> int:
        """The seat that sets this round up."""
        return self.match.rounds % 2

    def sown(self, end: int) -> list[int]:
        """The hollows that the mover would fill on the way to `end`."""
        side = self.side_of(self.player)
        return [cell for cell in route(self.tubes[side], end) if self._is_open(cell)][: self.left[side]]

    def _is_open(self, cell: int) -> bool:
        return self.board[cell] == EMPTY and cell not in CORNERS

    def _slides(self, side: int) -> list[int]:
        ends: list[int] = []
        sowing: list[int] = []
        for ray in RAYS[self.tubes[side]]:
            sows = False
            for cell in ray:
                if cell == self.tubes[1 - side]:
                    break
                ends.append(cell)
                sows = sows or self._is_open(cell)
                if sows:
                    sowing.append(cell)
        return sorted(sowing if sowing and self.game.must_deposit else ends)

    def _actions(self, seat: int) -> list[int]:
        if self.phase == SOWING:
            return self._slides(self.side_of(seat)) + ([SWAP] if self.may_swap else [])
        if self.phase == GREYS:
            return [action for action, _ in self._outcomes()] + [SCATTER]
        return START.all() if self.phase == TUBES else [NEXT_ROUND]

    def _outcomes(self) -> list[tuple[int, int]]:
        return [(PUT_GREY.first + cell, 1) for cell in HOLLOWS if self.board[cell] == EMPTY]

    def _apply(self, action: int) -> None:
        if action in SLIDE:
            self._slide(action)
        elif action in PUT_GREY:
            self.board[PUT_GREY.part(action)] = GREY
            if self.board.count(GREY) == PIECES:
                self.phase, self.player = TUBES, self.opener()
        elif action in START:
            corner = CORNERS[START.part(action)]
            self.tubes, self.phase = [corner, opposite(corner)], SOWING
        elif action == SCATTER:
            self.player = CHANCE
        elif action == SWAP:
            self.swapped, self.may_swap = not self.swapped, False
            self.player = self.mover = self.side_of(BLUE)
        else:
            self.board, self.tubes, self.left = [EMPTY] * BOARD.size, [OFF, OFF], [PIECES, PIECES]
            self.phase, self.plies = GREYS, 0
            self.swapped = self.opener() == 1

    def _slide(self, end: int) -> None:
        seat, side = self.player, self.side_of(self.player)
        for cell in self.sown(end):
            self.board[cell] = side
            self.left[side] -= 1
        self.tubes[side] = end
        self.plies += 1
        self.may_swap = self.game.pie and self.plies == 1
        self.player = self.mover = 1 - seat
        if self.left[side] == 0:
            self._end_round(seat, self.left[1 - side])
        elif self.plies >= self.game.max_plies:
            self._finish(CAPPED, [])

    def _end_round(self, winner: int, left_over: int) -> None:
        self.match = self.match.after([0, left_over] if winner == 0 else [left_over, 0])
        best = leaders(self.match.totals, lowest=True)
        if self.match.rounds < self.game.rounds:
            self.phase = INTERVAL
            self.player = self.mover = self.opener()
        elif len(best) == 2:
            self._finish("match-drawn", [])
        else:
            self._finish("emptied" if self.game.rounds == 1 else "match-won", best)

    def _features(self) -> dict[str, list[int]]:
        return {
            "board": self.board,
            "tubes": self.tubes,
            "left": self.left,
            "turn": [self.phase, self.plies, int(self.may_swap), int(self.swapped)],
            "match": self.match.features(),
        }

    def _bounds(self) -> Bounds:
        rounds = self.game.rounds
        return {
            "board": [(EMPTY, GREY)],
            "tubes": [(OFF, BOARD.size - 1)],
            "left": [(0, PIECES)],
            "turn": [(GREYS, INTERVAL), (0, self.game.max_plies), FLAG, FLAG],
            "match": self.match.bounds(rounds, rounds * PIECES),
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "board": "Each of the 6 × 6 cells, row by row from the top left: -1 empty, 0 yellow, 1 blue, 2 grey.",
            "tubes": "The cells of the yellow tube and of the blue; -1 off the board.",
            "left": "The pieces still in the yellow tube and in the blue.",
            "turn": "The phase (0 placing greys, 1 placing tubes, 2 sowing, 3 interval), moves in this round, 1 if "
            "colours may be swapped now, and 1 if seat 0 plays blue.",
            "match": "Rounds played, then each seat's pieces left over in lost rounds.",
        }
