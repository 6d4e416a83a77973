"""The chase for the shared alpha-beta search: whole turns, and only the second plops that are likely to count."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import Position
from randolph_sim.games.pferdeappel.rules import BROWN, WHITE, PferdeappelState

POINT: Final = 100  # scores are hundredths of White's points
VICTORY: Final = 3 * POINT  # for being on the right side of the last brown plop
NOWHERE: Final = 64  # a turn is (leap * TURN + plop), and either part may be NOWHERE
TURN: Final = 128
UNFINISHED: Final = 1 << 20
# How much longer White lasts for each of: a free square, a safe leap, a square two leaps away, a leap of Brown's,
# a square two of Brown's leaps away, a square that both can reach in two; and a constant. By the side to move.
WEIGHTS: Final = [[30, 90, 35, -40, -10, -15, 100], [30, 90, 35, -40, -10, -15, 0]]


class Chase(Position):
    def __init__(self, state: PferdeappelState) -> None:
        self.game = state.game
        self.reach = state.game.reach
        self.leaps = state.game.leaps
        self.side = state.player
        self.own = state.horses[state.player]
        self.foe = state.horses[1 - state.player]
        self.free = state.free
        self.used = len(state.plops)
        self.has_leapt = state.has_leapt
        self.earlier: list[tuple[int, int, int]] = []

    def action_of(self, turn: int) -> int:
        """The first action of a turn."""
        leap, plop = divmod(turn, TURN)
        return leap if leap != NOWHERE else self.game.no_plop if plop == NOWHERE else self.game.plop_on.action(plop)

    def moves(self) -> list[int]:
        if self.has_leapt and not self.earlier:
            return [NOWHERE * TURN + plop for plop in self._plops(self.own, self.free, self.used)]
        if self._result() != UNFINISHED:
            return [self.foe * TURN + NOWHERE] if not self.earlier else []
        reach, free = self.reach, self.free
        ranked = [(reach[end] & free).bit_count() * TURN + end for end in self.leaps[self.own] if free >> end & 1]
        ranked.sort(reverse=True)
        turns: list[int] = []
        for rank in ranked:
            end = rank % TURN
            for plop in self._plops(end, free ^ 1 << end, self.used + 1):
                turns.append(end * TURN + plop)
        return turns

    def _plops(self, own: int, free: int, used: int) -> list[int]:
        exits = [end for end in self.leaps[self.foe] if free >> end & 1]
        if used == self.game.supply or not exits or (self.side == WHITE and self.reach[own] >> self.foe & 1):
            return [NOWHERE]
        plops = exits.copy() if len(exits) > 1 else []
        if len(exits) <= 2:
            # A horse with few ways out is hurt as much by a plop one leap further on.
            onward = (self.reach[exits[0]] | self.reach[exits[-1]]) & free
            while onward:
                plops.append((onward & -onward).bit_length() - 1)
                onward &= onward - 1
        plops.append(NOWHERE)
        return plops

    def make(self, move: int) -> None:
        self.earlier.append((self.own, self.free, self.used))
        leap, plop = move // TURN, move % TURN
        if leap != NOWHERE:
            self.own = leap
            self.free &= ~(1 << leap)
            self.used += 1
        if plop != NOWHERE:
            self.free ^= 1 << plop
            self.used += 1
        self.own, self.foe, self.side = self.foe, self.own, 1 - self.side

    def undo(self) -> None:
        self.foe, self.side = self.own, 1 - self.side
        self.own, self.free, self.used = self.earlier.pop()

    def is_over(self) -> bool:
        return self._result() != UNFINISHED

    def _result(self) -> int:
        """White's points, if the game is over or Brown is about to capture."""
        game, reach = self.game, self.reach
        if self.own == self.foe:
            return self.used - game.browns
        if self.side == BROWN and reach[self.own] >> self.foe & 1:
            if self.used < game.supply:
                return self.used + 1 - game.browns
        elif not reach[self.own] & self.free:
            return game.top_score if self.side == BROWN else self.used - game.browns
        if self.used < game.supply:
            return UNFINISHED
        return game.top_score if reach[self.own if self.side == WHITE else self.foe] & self.free else game.yellows

    def score(self) -> int:
        points = self._result()
        if points == UNFINISHED:
            score = (self.used - self.game.browns) * POINT + self._life()
        else:
            score = points * POINT + (VICTORY if points > 0 else -VICTORY if points < 0 else 0)
        return score if self.side == WHITE else -score

    def _life(self) -> int:
        """How many more plops White may hope to see fall."""
        reach, free = self.reach, self.free
        white, brown = (self.own, self.foe) if self.side == WHITE else (self.foe, self.own)
        safe = reach[white] & free
        if self.side == WHITE:
            safe &= ~reach[brown]
            if not safe:
                return 3 * POINT
        refuge = hunt = 0
        for end in self.leaps[white]:
            if safe >> end & 1:
                refuge |= reach[end]
        for end in self.leaps[brown]:
            if free >> end & 1:
                hunt |= reach[end]
        refuge &= free
        hunt &= free
        weights = WEIGHTS[self.side]
        life = (
            weights[0] * free.bit_count()
            + weights[1] * safe.bit_count()
            + weights[2] * refuge.bit_count()
            + weights[3] * (reach[brown] & free).bit_count()
            + weights[4] * hunt.bit_count()
            + weights[5] * (hunt & (refuge if self.side == WHITE else safe)).bit_count()
            + weights[6]
        )
        return max(life, 3 * POINT) if safe else POINT

    def key(self) -> int:
        return ((self.free * 64 + self.own) * 64 + self.foe) * 2 + self.side
