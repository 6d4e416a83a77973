"""A round between two players, as the shared alpha-beta search needs it."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import UNLIMITED, WIN, AlphaBeta, Position
from randolph_sim.engine.work import Work
from randolph_sim.games.gute_nachbarn.board import BLACK, COLOURS, GAINS, HOLES, KINDS, NEIGHBOURS, within_reach
from randolph_sim.games.gute_nachbarn.rules import STONES, NachbarnState

BITS: Final = [1 << hole for hole in range(HOLES)]
AROUND: Final = [sum([BITS[other] for other in NEIGHBOURS[hole]]) for hole in range(HOLES)]
TALLY_UNITS: Final = [1 << (4 * kind) for kind in range(KINDS)]
POINT: Final = 10  # the unit of an estimate is a tenth of a point
SHARE_TAKEN: Final = 6  # in tenths: how much of what is on the board will be taken in the end
TEMPO: Final = 25  # about half of a move's worth
ENDGAME: Final = 20  # with so few stones within reach, solving takes no longer than a turn should


class Duel(Position):
    """Its score is the margin in points, so a search to the end solves the round. Side 0 is the first to move."""

    def __init__(self, state: NachbarnState) -> None:
        mover, other = state.player, 1 - state.player
        self.kinds = state.board.copy()
        self.path = [state.wood]
        self.barred = state.black_is_barred()
        self.side = 0
        self.taken = state.taken[mover * KINDS : (mover + 1) * KINDS] + state.taken[other * KINDS : (other + 1) * KINDS]
        self.points = [state.points()[mover], state.points()[other]]
        self.tally = 0  # what side 0 has taken in the search; with `left`, it tells what side 1 has
        self.left = 0
        self.stock = [0] * KINDS
        for hole in within_reach(state.board, state.wood):
            self.left |= BITS[hole]
            self.stock[state.board[hole]] += 1

    def moves(self) -> list[int]:
        kinds, left, base = self.kinds, self.left, self.side * KINDS
        ranked: list[int] = []
        for hole in NEIGHBOURS[self.path[-1]]:
            if left & BITS[hole]:
                kind = kinds[hole]
                ranked.append(GAINS[kind][self.taken[base + kind]] << 6 | hole)
        ranked.sort(reverse=True)
        if self.barred and len(self.path) == 1:
            return [entry & 63 for entry in ranked if kinds[entry & 63] != BLACK]
        return [entry & 63 for entry in ranked]

    def make(self, move: int) -> None:
        side, kind = self.side, self.kinds[move]
        slot = side * KINDS + kind
        self.points[side] += GAINS[kind][self.taken[slot]]
        self.taken[slot] += 1
        self.stock[kind] -= 1
        self.left ^= BITS[move]
        self.path.append(move)
        if side == 0:
            self.tally += TALLY_UNITS[kind]
        self.side = 1 - side

    def undo(self) -> None:
        move = self.path.pop()
        side, kind = 1 - self.side, self.kinds[move]
        slot = side * KINDS + kind
        self.taken[slot] -= 1
        self.points[side] -= GAINS[kind][self.taken[slot]]
        self.stock[kind] += 1
        self.left ^= BITS[move]
        if side == 0:
            self.tally -= TALLY_UNITS[kind]
        self.side = side

    def score(self) -> int:
        return self.points[self.side] - self.points[1 - self.side]

    def is_over(self) -> bool:
        return self.left & AROUND[self.path[-1]] == 0

    def key(self) -> int:
        return (self.tally << 6 | self.path[-1]) << HOLES | self.left


class DuelToWin(Duel):
    """The same round, played to win the game or the match, with an estimate for where the search stops short."""

    def __init__(self, state: NachbarnState) -> None:
        super().__init__(state)
        self.target = state.target
        self.points[0] += state.match.totals[state.player]
        self.points[1] += state.match.totals[1 - state.player]

    def score(self) -> int:
        own, other = self.points[self.side], self.points[1 - self.side]
        lead = POINT * (own - other)
        if self.is_over():
            decided = own != other and max(own, other) >= self.target
            return lead + (WIN if own > other else -WIN) if decided else lead
        # If the rest of a colour is shared evenly, a lead of one stone in it earns a point for each that is taken.
        promise = 0
        for colour in range(COLOURS):
            promise += (self.taken[colour] - self.taken[KINDS + colour]) * self.stock[colour]
        return lead + TEMPO + SHARE_TAKEN * (promise if self.side == 0 else -promise)


def reach(state: NachbarnState) -> int:
    return len(within_reach(state.board, state.wood))


def to_the_end(position: Duel) -> AlphaBeta:
    return AlphaBeta(position, UNLIMITED, STONES)


def exact_scores(position: Duel) -> Work[dict[int, int]]:
    """The final score of every move, if both play their best."""
    search = to_the_end(position)
    scores: dict[int, int] = {}
    for move in position.moves():
        scores[move] = yield from search.solve_move(move)
    return scores
