"""One round of Foxy for the shared alpha-beta search, with the empty hollows as bits."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import WIN, Position
from randolph_sim.games.foxy.rules import BOARD, EMPTY, HOLLOWS, RAYS, FoxyState

PIECE: Final = 100
OWN_LINE: Final = 75  # for each hollow on the mover's best line
OTHER_LINE: Final = 25  # the other side's may yet be spoiled
CELLS: Final = 36


class Lanes:
    """Where a tube can go past the other one: each stop with the cells on the way, and each line at its longest."""

    def __init__(self, own: int, other: int) -> None:
        self.stops: list[tuple[int, int]] = []
        self.lines: list[int] = []
        for ray in RAYS[own]:
            passed = 0
            for cell in ray:
                if cell == other:
                    break
                passed |= 1 << cell
                self.stops.append((cell, passed))
            if passed:
                self.lines.append(passed)
        self.passed = dict(self.stops)


_LANES: Final[list[Lanes | None]] = [None] * (BOARD.size * BOARD.size)


def lanes(own: int, other: int) -> Lanes:
    found = _LANES[own * CELLS + other]
    if found is None:
        found = _LANES[own * CELLS + other] = Lanes(own, other)
    return found


def richest_line(own: int, other: int, empty: int) -> int:
    most = 0
    for line in lanes(own, other).lines:
        count = (line & empty).bit_count()
        if count > most:
            most = count
    return most


def empty_hollows(state: FoxyState) -> int:
    empty = 0
    for cell in HOLLOWS:
        if state.board[cell] == EMPTY:
            empty |= 1 << cell
    return empty


class Race(Position):
    """A lost round scores lower for every piece left over, as it counts in a match."""

    def __init__(self, state: FoxyState) -> None:
        side = state.side_of(state.player)
        self.must_deposit = state.game.must_deposit
        self.own = state.tubes[side]
        self.other = state.tubes[1 - side]
        self.own_left = state.left[side]
        self.other_left = state.left[1 - side]
        self.empty = empty_hollows(state)
        self.earlier: list[tuple[int, int, int]] = []

    def moves(self) -> list[int]:
        if self.other_left <= 0:
            return []
        empty = self.empty
        ranked = [(passed & empty).bit_count() * 64 + cell for cell, passed in lanes(self.own, self.other).stops]
        ranked.sort(reverse=True)
        least = 64 if self.must_deposit and ranked[0] >= 64 else 0
        return [rank & 63 for rank in ranked if rank >= least]

    def make(self, move: int) -> None:
        self.earlier.append((self.own, self.own_left, self.empty))
        sown = lanes(self.own, self.other).passed[move] & self.empty
        self.empty ^= sown
        self.own, self.other = self.other, move
        self.own_left, self.other_left = self.other_left, self.own_left - sown.bit_count()

    def undo(self) -> None:
        self.other, self.other_left = self.own, self.own_left
        self.own, self.own_left, self.empty = self.earlier.pop()

    def is_over(self) -> bool:
        return self.other_left <= 0

    def score(self) -> int:
        if self.other_left <= 0:
            return -WIN - self.own_left * PIECE
        own = richest_line(self.own, self.other, self.empty)
        other = richest_line(self.other, self.own, self.empty)
        return (self.other_left - self.own_left) * PIECE + own * OWN_LINE - other * OTHER_LINE

    def key(self) -> int:
        # The empty hollows and one tube's contents give the other's.
        return ((self.empty * CELLS + self.own) * CELLS + self.other) * 16 + self.own_left
