"""The rules of Jekyll & Hyde. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING, Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import HIDDEN, Event, Game, State
from randolph_sim.engine.grid import OFF, ORTHOGONAL, Grid
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.lists import bit_set
from randolph_sim.engine.options import Cap
from randolph_sim.engine.rng import Rng, below, shuffle
from randolph_sim.native import mypyc_attr

if TYPE_CHECKING:
    from mypy_extensions import i64

JEKYLL: Final = 0
HYDE: Final = 1
UNCHOSEN: Final = 2
EACH_KIND: Final = 4
SIDE: Final = 2 * EACH_KIND  # piece p belongs to seat p // SIDE
EMPTY: Final = -1

WIDTH: Final = 6
BOARD: Final = Grid(WIDTH, WIDTH)
# Each side's pieces as their owner sees them: the front row from the left, then the back row.
HOME_NAMES: Final = "b2 c2 d2 e2 b1 c1 d1 e1 e5 d5 c5 b5 e6 d6 c6 b6"
HOMES: Final = [BOARD.named(name) for name in HOME_NAMES.split()]
OPENING: Final = [HOMES.index(cell) if cell in HOMES else EMPTY for cell in range(BOARD.size)]
EXITS: Final = [[BOARD.named("a6"), BOARD.named("f6")], [BOARD.named("a1"), BOARD.named("f1")]]

SETUPS: Final = [
    [JEKYLL if piece in jekylls else HYDE for piece in range(SIDE)] for jekylls in combinations(range(SIDE), EACH_KIND)
]


def _all_moves() -> list[tuple[int, int]]:
    moves: list[tuple[int, int]] = []
    for cell in range(BOARD.size):
        moves += [(cell, BOARD.step(cell, way)) for way in ORTHOGONAL if BOARD.step(cell, way) != OFF]
        if cell in EXITS[0] or cell in EXITS[1]:
            moves.append((cell, OFF))
    return moves


def setup_name(kinds: list[int]) -> str:
    letters = "".join("JH"[kind] for kind in kinds)
    return f"{letters[:EACH_KIND]}/{letters[EACH_KIND:]}"


def _move_name(start: int, end: int) -> str:
    return f"{BOARD.name(start)}-{'out' if end == OFF else BOARD.name(end)}"


MOVES: Final = _all_moves()

ACTIONS: Final = Actions()
SET_UP: Final = ACTIONS.many("set up {}", [setup_name(kinds) for kinds in SETUPS])
MOVE: Final = ACTIONS.many("{}", [_move_name(start, end) for start, end in MOVES])

# By cell: each action from it, with where it leads
STEPS: Final = [
    [(MOVE.action(index), end) for index, (start, end) in enumerate(MOVES) if start == cell]
    for cell in range(BOARD.size)
]


def ends(action: int) -> tuple[int, int]:
    """Where a move starts, and where it ends: on a cell, or OFF."""
    return MOVES[action - MOVE.first]


def side_bits(board: list[int]) -> list[int]:
    """By seat: a bit for each cell on which one of its pieces stands."""
    return [bit_set([cell for cell, piece in enumerate(board) if piece // SIDE == seat]) for seat in range(2)]


OPENING_BITS: Final = side_bits(OPENING)
ALL_BITS: Final = (1 << WIDTH * WIDTH) - 1
A_FILE: Final = 0b000001_000001_000001_000001_000001_000001
F_FILE: Final = A_FILE << WIDTH - 1
CORNERS: Final = 0b100001_000000_000000_000000_000000_100001

INFO: Final = Info(
    slug="jekyll-hyde",
    title="Jekyll & Hyde",
    players=[2],
    secrets=True,
    endings={
        "jekylls-captured": "All four of the other side's Jekylls are caught.",
        "hydes-captured": "The other side has captured all four Hydes.",
        "escape": "A Jekyll has escaped.",
        CAPPED: "Nobody won within the limit of moves.",
    },
    options=[Cap("max_plies", "Limit of moves, both sides together", 300, 1, 10_000)],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class JekyllHyde(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)

    def new_state(self) -> JekyllHydeState:
        return JekyllHydeState(self, OPENING.copy(), [UNCHOSEN] * (2 * SIDE), [], OPENING_BITS.copy())


class JekyllHydeState(State[JekyllHyde]):
    def __init__(
        self, game: JekyllHyde, board: list[int], kinds: list[int], captured: list[int], bits: list[int] | None = None
    ) -> None:
        super().__init__(game, 0)
        self.board = board  # by cell: a piece, or EMPTY
        self.bits = bits or side_bits(board)
        self.kinds = kinds  # by piece
        self.captured = captured  # pieces, in the order taken

    def setting_up(self) -> bool:
        return self.kinds[SIDE] == UNCHOSEN

    def lost(self, seat: int, kind: int) -> int:
        count = 0
        for piece in self.captured:
            if piece // SIDE == seat and self.kinds[piece] == kind:
                count += 1
        return count

    def is_legal(self, action: int) -> bool:
        if self.player >= 0 and self.setting_up():
            return action in SET_UP
        if self.player < 0 or action not in MOVE:
            return False
        start, end = ends(action)
        return self.board[start] // SIDE == self.player and self._open(self.player, start, end)

    def random_action(self, rng: Rng) -> int:
        """What a draw from the list of actions would give. The steps are counted, and only one piece's are listed."""
        seat = self.player
        if seat < 0 or self.setting_up():
            return super().random_action(rng)
        own: i64 = self.bits[seat]
        free = own ^ ALL_BITS
        # The pieces that can go each way
        north, south = own & free << WIDTH, own & free >> WIDTH
        west, east = own & free << 1 & ~A_FILE, own & free >> 1 & ~F_FILE
        out: i64 = 0
        count = int(north >> WIDTH | south).bit_count() + int(west >> 1 | east).bit_count()
        if own & CORNERS:
            for cell in EXITS[seat]:
                if own >> cell & 1 and self._open(seat, cell, OFF):
                    out |= 1 << cell
                    count += 1
        left: i64 = below(rng, count)
        while own:
            piece = own & -own
            steps: i64 = (north & piece > 0) + (south & piece > 0) + (west & piece > 0) + (east & piece > 0)
            steps += out & piece > 0
            if left < steps:
                return self._nth_step(seat, int(piece).bit_length() - 1, left)
            left -= steps
            own ^= piece
        return super().random_action(rng)

    def _nth_step(self, seat: int, start: int, left: int) -> int:
        for action, end in STEPS[start]:
            if self._open(seat, start, end):
                if not left:
                    return action
                left -= 1
        raise AssertionError("The bits do not match the board.")

    def event(self, action: int, seat: int) -> Event:
        if action in SET_UP:
            return Event(self.player, action if seat == self.player else HIDDEN)
        end = ends(action)[1]
        taken = EMPTY if end == OFF else self.board[end]
        return Event(self.player, action, None if taken == EMPTY else [self.kinds[taken]])

    def _open(self, seat: int, start: int, end: int) -> bool:
        if end == OFF:
            return start in EXITS[seat] and self.kinds[self.board[start]] == JEKYLL
        return self.board[end] // SIDE != seat

    def _actions(self, seat: int) -> list[int]:
        if self.setting_up():
            return SET_UP.all()
        actions: list[int] = []
        board, first, last = self.board, seat * SIDE, seat * SIDE + SIDE - 1
        for start, piece in enumerate(board):
            if first <= piece <= last:
                for action, end in STEPS[start]:
                    if self._open(seat, start, end) if end == OFF else not first <= board[end] <= last:
                        actions.append(action)
        return actions

    def _apply(self, action: int) -> None:
        mover, other = self.player, 1 - self.player
        self.player = self.mover = other
        if action in SET_UP:
            self.kinds[mover * SIDE : (mover + 1) * SIDE] = SETUPS[SET_UP.part(action)]
            return
        start, end = ends(action)
        piece = self.board[start]
        self.board[start] = EMPTY
        if end == OFF:
            self.bits[mover] ^= 1 << start
            self._finish("escape", [mover])
            self._count_turn()
            return
        taken = self.board[end]
        self.board[end] = piece
        self.bits[mover] ^= 1 << start | 1 << end
        if taken != EMPTY:
            self.bits[other] ^= 1 << end
            self.captured.append(taken)
            if self.lost(other, JEKYLL) == EACH_KIND:
                self._finish("jekylls-captured", [mover])
            elif self.lost(other, HYDE) == EACH_KIND:
                self._finish("hydes-captured", [other])
        self._count_turn()

    def _hide(self, seat: int) -> None:
        for piece in self.board:
            if piece != EMPTY and piece // SIDE != seat and self.kinds[piece] != UNCHOSEN:
                self.kinds[piece] = HIDDEN

    def _guess(self, rng: Rng) -> None:
        for seat in range(2):
            own = self.kinds[seat * SIDE : (seat + 1) * SIDE]
            if HIDDEN in own:
                unseen = [JEKYLL] * (EACH_KIND - own.count(JEKYLL)) + [HYDE] * (EACH_KIND - own.count(HYDE))
                shuffle(rng, unseen)
                self.kinds[seat * SIDE : (seat + 1) * SIDE] = [unseen.pop() if kind == HIDDEN else kind for kind in own]

    def _features(self) -> dict[str, list[int]]:
        return {"board": self.board, "kinds": self.kinds, "plies": [self.turns]}

    def _bounds(self) -> Bounds:
        return {"board": [(EMPTY, 2 * SIDE - 1)], "kinds": [(HIDDEN, UNCHOSEN)], "plies": [(0, self.game.cap)]}

    def _meanings(self) -> dict[str, str]:
        return {
            "board": "Each of the 6 × 6 cells, row by row from the top left: seat 0's pieces are 0 to 7, seat 1's are "
            "8 to 15, and -1 is empty.",
            "kinds": "For each piece: 0 Jekyll, 1 Hyde, 2 not yet chosen, -1 hidden.",
            "plies": "Moves made by both sides together.",
        }
