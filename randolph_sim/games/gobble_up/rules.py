"""The rules of Gobble-Up. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import Info, Setup, Variant
from randolph_sim.engine.lists import bit_set
from randolph_sim.games.gobble_up.board import (
    CELLS,
    GRID,
    LEAPS,
    NEIGHBOURS,
    can_capture,
    cells_of,
    jumped,
    jumpers,
    landings,
    longest_chain,
    stepped,
    useful_steps,
)
from randolph_sim.native import mypyc_attr

PIECES: Final = 48
MAJORITY: Final = PIECES // 2 + 1
NOWHERE: Final = -1
START: Final = [cell for cell in CELLS if 0 < GRID.x(cell) < 8 and 0 < GRID.y(cell) < 8 and GRID.name(cell) != "e5"]

STEPS: Final = [(start, end) for start in CELLS for end in NEIGHBOURS[start]]
JUMPS: Final = [(start, leap[0]) for start in CELLS for leap in LEAPS[start]]

ACTIONS: Final = Actions()
STEP: Final = ACTIONS.many("{}", [f"{GRID.name(start)}-{GRID.name(end)}" for start, end in STEPS])
JUMP: Final = ACTIONS.many("{}", [f"{GRID.name(start)}x{GRID.name(end)}" for start, end in JUMPS])
STOP: Final = ACTIONS.one("stop")
MOVES: Final = STEPS + JUMPS  # by action: from, to
ACTION_OF: Final = {move: action for action, move in enumerate(MOVES)}

INFO: Final = Info(
    slug="gobble-up",
    title="Gobble-Up",
    players=[2],
    variants=[Variant("free", "A chain may stop early"), Variant("longest", "The longest chain is compulsory")],
    endings={
        "majority": f"{MAJORITY} pieces have been captured, which is more than half.",
        "leftovers": "The other player could not capture, and so gave up all the pieces that were left.",
        "draw": "It is a draw: with the pieces that were left, each player has half.",
    },
)


@mypyc_attr(allow_interpreted_subclasses=True)
class GobbleUp(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.longest = setup.variant == "longest"

    def new_state(self) -> GobbleUpState:
        return GobbleUpState(self, bit_set(START), START.copy(), [[], []])

    def position(self, squares: str, first_has: int) -> GobbleUpState:
        """Pieces on `squares`, as in "a1 c3", with seat 0 to move. Seat 1 has what is not accounted for."""
        cells = [GRID.named(name) for name in squares.split()]
        gone = list(range(len(cells), PIECES))
        return GobbleUpState(self, bit_set(cells), cells + [NOWHERE] * len(gone), [gone[:first_has], gone[first_has:]])


class GobbleUpState(State[GobbleUp]):
    def __init__(self, game: GobbleUp, board: int, places: list[int], eaten: list[list[int]]) -> None:
        super().__init__(game, 0)
        self.board = board
        self.places = places  # by piece: its cell, or NOWHERE
        self.eaten = eaten  # by seat: pieces, in the order captured
        self.has_stepped = False
        self.jumper = NOWHERE  # the cell of the piece that is in the middle of a chain

    def captured(self, seat: int) -> int:
        return len(self.eaten[seat])

    def left(self) -> int:
        return PIECES - self.captured(0) - self.captured(1)

    def heir(self) -> int:
        """The seat that got the pieces left over, if the game ended that way; otherwise -1."""
        if self.ending == "draw":
            return 0 if self.captured(0) < self.captured(1) else 1
        return self.winners[0] if self.ending == "leftovers" else -1

    def score(self, seat: int) -> int:
        return self.captured(seat) + (self.left() if seat == self.heir() else 0)

    def _actions(self, seat: int) -> list[int]:
        board = self.board
        if not self.has_stepped:
            return [ACTION_OF[step] for step in useful_steps(board)]
        starts = cells_of(jumpers(board)) if self.jumper == NOWHERE else [self.jumper]
        jumps = [(start, end) for start in starts for end in landings(board, start)]
        if not self.game.longest:
            return [ACTION_OF[jump] for jump in jumps] + ([] if self.jumper == NOWHERE else [STOP])
        lengths = [longest_chain(jumped(board, start, end), end) for start, end in jumps]
        most = max(lengths)
        return [ACTION_OF[jump] for index, jump in enumerate(jumps) if lengths[index] == most]

    def _apply(self, action: int) -> None:
        if action == STOP:
            self._end_turn()
            return
        start, end = MOVES[action]
        self.places[self.places.index(start)] = end
        if action in STEP:
            self.board = stepped(self.board, start, end)
            self.has_stepped = True
            return
        prey = self.places.index((start + end) // 2)
        self.places[prey] = NOWHERE
        self.eaten[self.player].append(prey)
        self.board = jumped(self.board, start, end)
        self.jumper = end
        if self.captured(self.player) == MAJORITY:
            self._finish("majority", [self.player])
        elif not landings(self.board, end):
            self._end_turn()

    def _end_turn(self) -> None:
        mover = self.mover
        self.has_stepped, self.jumper = False, NOWHERE
        super()._end_turn()
        if can_capture(self.board):
            return
        # The mover gets the rest, which is a majority unless the other player already has half.
        if self.captured(1 - mover) == PIECES // 2:
            self._finish("draw", [])
        else:
            self._finish("leftovers", [mover])

    def _features(self) -> dict[str, list[int]]:
        return {
            "board": [self.board >> cell & 1 for cell in CELLS],
            "captured": [self.captured(0), self.captured(1)],
            "has_stepped": [int(self.has_stepped)],
            "jumper": [NOWHERE if self.jumper == NOWHERE else CELLS.index(self.jumper)],
        }

    def _bounds(self) -> Bounds:
        return {
            "board": [FLAG],
            "captured": [(0, MAJORITY)],
            "has_stepped": [FLAG],
            "jumper": [(NOWHERE, len(CELLS) - 1)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "board": "Each of the 9 × 9 cells, row by row from the top left: 1 if it holds a piece.",
            "captured": "The pieces that each seat has captured.",
            "has_stepped": "1 if the mover has made this turn's step.",
            "jumper": "The cell of the piece that is in the middle of a chain of jumps; -1 for none.",
        }
