"""Jekyll & Hyde as one side sees it, for alpha-beta: its own pieces are known, the other side's are chances."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import Position
from randolph_sim.engine.grid import OFF
from randolph_sim.games.jekyll_hyde.belief import Belief
from randolph_sim.games.jekyll_hyde.rules import (
    BOARD,
    EACH_KIND,
    EMPTY,
    EXITS,
    JEKYLL,
    SIDE,
    STEPS,
    JekyllHydeState,
    ends,
)

VICTORY: Final = 10_000
# What it is worth to a side to have lost none, one, two or three pieces of a kind
JEKYLLS_LOST: Final = [0, -1100, -2400, -4200]
HYDES_LOST: Final = [0, 0, 200, 1500]
# By steps from an exit
JEKYLL_RUN: Final = [420, 330, 220, 130, 70, 30, 10, 0]
HYDE_RUN: Final = [60, 300, 260, 190, 120, 60, 25, 0]
# By steps from one of the side's own corners, for its nearest guard
UNGUARDED: Final = [0, 0, 40, 160, 330, 480, 600, 700, 760, 800, 800]
LOSS_UNIT: Final = [1 << SIDE, 8 << SIDE]  # how a lost Jekyll and a lost Hyde are counted in `losses`
BITS: Final = [mask.bit_count() for mask in range(1 << SIDE)]

TO_EXIT: Final = [
    [min([BOARD.distance(cell, door) for door in doors]) for cell in range(BOARD.size)] for doors in EXITS
]
DISTANCE: Final = [[BOARD.distance(one, other) for other in range(BOARD.size)] for one in range(BOARD.size)]


class Outlook:
    """The worth of one set of losses, over every set-up that the other side may have."""

    def __init__(self, belief: Belief, taken: int, jekylls_lost: int, hydes_lost: int) -> None:
        self.open = 0.0  # the chance that the game goes on
        self.settled = 0.0  # the part of the score from games that are over
        self.score = 0.0
        self.escape = [0.0] * SIDE  # what each of their pieces, tried at an exit, would add to the score
        for index, mask in enumerate(belief.masks):
            chance, jekylls, hydes = belief.chances[index], BITS[taken & mask], BITS[taken & ~mask]
            if jekylls == EACH_KIND or hydes == EACH_KIND:
                self.settled += chance * (VICTORY if hydes < EACH_KIND else -VICTORY)
            elif jekylls_lost == EACH_KIND or hydes_lost == EACH_KIND:
                self.settled += chance * (VICTORY if hydes_lost == EACH_KIND else -VICTORY)
            else:
                worth = JEKYLLS_LOST[jekylls_lost] + HYDES_LOST[hydes_lost] - JEKYLLS_LOST[jekylls] - HYDES_LOST[hydes]
                self.open += chance
                self.score += chance * worth
                for piece in range(SIDE):
                    if mask >> piece & 1:
                        self.escape[piece] -= chance * (VICTORY + worth)
        self.score += self.settled


class BeliefPosition(Position):
    """`bold` is one of the side's own Jekylls that plays as though it were a Hyde, or EMPTY."""

    def __init__(self, state: JekyllHydeState, seat: int, belief: Belief, bold: int, eagerness: float) -> None:
        self.seat = seat
        self.mover = seat
        self.belief = belief
        self.board = state.board.copy()
        self.cells = [self.board.index(piece) if piece in self.board else OFF for piece in range(2 * SIDE)]
        self.kinds = state.kinds
        self.bold = bold
        self.losses = 0
        for piece in state.captured:
            self.losses += self._loss(piece)
        self.tables = [self._table(piece, eagerness) for piece in range(2 * SIDE)]
        self.standing = 0
        for piece, cell in enumerate(self.cells):
            if cell != OFF:
                self.standing += self.tables[piece][cell]
        self.leaving = EMPTY
        self.made: list[tuple[int, int, int]] = []  # move, piece taken, standing before
        self.outlooks: dict[int, Outlook] = {}

    def _loss(self, piece: int) -> int:
        return LOSS_UNIT[self.kinds[piece]] if piece // SIDE == self.seat else 1 << piece % SIDE

    def _table(self, piece: int, eagerness: float) -> list[int]:
        steps = TO_EXIT[piece // SIDE]
        if piece // SIDE != self.seat:
            chance = self.belief.jekyll_chance(piece)
            return [-int((0.3 + chance) * JEKYLL_RUN[away]) for away in steps]
        if piece == self.bold:
            # Part of its loss is written off in advance, so it dares what a Hyde dares.
            return [int(eagerness * (JEKYLL_RUN[away] + HYDE_RUN[away]) * 0.7) - 900 for away in steps]
        run = JEKYLL_RUN if self.kinds[piece] == JEKYLL else HYDE_RUN
        return [int(eagerness * run[away]) for away in steps]

    def outlook(self) -> Outlook:
        losses = self.losses
        if losses not in self.outlooks:
            self.outlooks[losses] = Outlook(self.belief, losses % (1 << SIDE), losses >> SIDE & 7, losses >> SIDE + 3)
        return self.outlooks[losses]

    def moves(self) -> list[int]:
        if self.leaving != EMPTY or self.outlook().open == 0.0:
            return []
        mover, board = self.mover, self.board
        urgent: list[int] = []
        quiet: list[int] = []
        for piece in range(mover * SIDE, (mover + 1) * SIDE):
            start = self.cells[piece]
            if start == OFF:
                continue
            for action, end in STEPS[start]:
                if end == OFF:
                    if start in EXITS[mover] and (mover != self.seat or self.kinds[piece] == JEKYLL):
                        urgent.insert(0, action)
                elif board[end] == EMPTY:
                    quiet.append(action)
                elif board[end] // SIDE != mover:
                    urgent.append(action)
        return urgent + quiet

    def make(self, move: int) -> None:
        start, end = ends(move)
        piece, taken = self.board[start], EMPTY if end == OFF else self.board[end]
        self.made.append((move, taken, self.standing))
        self.mover = 1 - self.mover
        if end == OFF:
            self.leaving = piece
            return
        self.board[start], self.board[end], self.cells[piece] = EMPTY, piece, end
        self.standing += self.tables[piece][end] - self.tables[piece][start]
        if taken != EMPTY:
            self.cells[taken] = OFF
            self.losses += self._loss(taken)
            self.standing -= self.tables[taken][end]

    def undo(self) -> None:
        move, taken, self.standing = self.made.pop()
        start, end = ends(move)
        self.mover = 1 - self.mover
        self.leaving = EMPTY
        if end == OFF:
            return
        piece = self.board[end]
        self.board[start], self.board[end], self.cells[piece] = piece, taken, start
        if taken != EMPTY:
            self.cells[taken] = end
            self.losses -= self._loss(taken)

    def score(self) -> int:
        outlook = self.outlook()
        if self.leaving // SIDE == self.seat:
            worth = outlook.open * VICTORY + outlook.settled
        else:
            guards = self._unguarded(1 - self.seat) - self._unguarded(self.seat)
            worth = outlook.score + outlook.open * (self.standing + guards)
            if self.leaving != EMPTY:
                worth += outlook.escape[self.leaving % SIDE]
        # Sooner is better for a win, and later for a loss.
        total = int(worth * (1.0 - len(self.made) / 256))
        return total if self.mover == self.seat else -total

    def _unguarded(self, seat: int) -> int:
        left, right = DISTANCE[EXITS[1 - seat][0]], DISTANCE[EXITS[1 - seat][1]]
        near_left = near_right = len(UNGUARDED) - 1
        for piece in range(seat * SIDE, (seat + 1) * SIDE):
            cell = self.cells[piece]
            if cell != OFF:
                if left[cell] < near_left:
                    near_left = left[cell]
                if right[cell] < near_right:
                    near_right = right[cell]
        return UNGUARDED[near_left] + UNGUARDED[near_right]
