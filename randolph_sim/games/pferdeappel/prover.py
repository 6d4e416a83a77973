"""Answers one question exactly: can White score at least so much?

Each answer is remembered with the squares that its proof depends on, so it serves every position that agrees on those.
The same squares tell the loser which second plops could matter: a plop anywhere else fails for the same reason.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.game import TERMINAL
from randolph_sim.engine.work import Work
from randolph_sim.games.pferdeappel.rules import BROWN, WHITE, Pferdeappel, PferdeappelState

POSITIONS_A_SLICE: Final = 60
UNKNOWN: Final = -1
# A proof is a whole number: twice the mask of the squares it depends on, plus the side that wins.


class OverBudgetError(Exception):
    """The proof needs more positions than were allowed."""


class Prover:
    """`left` is how many more plops must fall before White has its target. Fewer is never worse for White."""

    def __init__(self, game: Pferdeappel, budget: int) -> None:
        self.game = game
        self.reach = game.reach
        self.budget = budget
        self.visited = 0
        self.must_stay_free = False  # for the top score, White needs a move in hand when the last plop falls
        # By horses, turn and target; then by the squares that mattered; then by which of those were free
        self.proofs: dict[int, dict[int, dict[int, int]]] = {}

    def white_gets(self, state: PferdeappelState, target: int) -> Work[bool]:
        game = self.game
        if state.player == TERMINAL:
            return state.points >= target
        if target > game.top_score:
            return False
        self.must_stay_free = target > game.yellows
        left = game.browns + min(target, game.yellows) - len(state.plops)
        side = state.player
        own, foe = state.horses[side], state.horses[1 - side]
        if state.has_leapt:
            proof = yield from self._plop(side, own, foe, state.free, left)
        else:
            proof = yield from self._leap(side, own, foe, state.free, left)
        return proof & 1 == WHITE

    def secures(self, state: PferdeappelState, action: int, points: int) -> Work[bool]:
        """Whether the mover is sure of at least `points` after `action`."""
        after = state.after(action)
        if state.player == WHITE:
            return (yield from self.white_gets(after, points))
        return not (yield from self.white_gets(after, 1 - points))

    def _settled(self, side: int, own: int, foe: int, free: int, left: int) -> int:
        """The proof for a position that needs no search."""
        reach = self.reach
        in_range = side == BROWN and bool(reach[own] >> foe & 1)
        if not self.must_stay_free and left <= side:  # Brown's own leap drops one more
            return WHITE
        exits = reach[own] & free
        if not exits and not in_range:
            return reach[own] << 1 | (1 - side)
        if left > 0:
            return BROWN if in_range else UNKNOWN
        white = own if side == WHITE else foe
        ways_out = reach[white] & free
        return (ways_out & -ways_out) << 1 | WHITE if ways_out else (reach[white] | exits) << 1 | BROWN

    def _leap(self, side: int, own: int, foe: int, free: int, left: int) -> Work[int]:
        proof = self._settled(side, own, foe, free, left)
        if proof != UNKNOWN:
            return proof
        key = (((left * 64 + own) * 64 + foe) * 2 + side) * 2 + int(self.must_stay_free)
        known = self.proofs.setdefault(key, {})
        for squares, answers in known.items():
            if free & squares in answers:
                return squares << 1 | answers[free & squares]
        self.visited += 1
        if self.visited % POSITIONS_A_SLICE == 0:
            if self.visited > self.budget:
                raise OverBudgetError
            yield
        squares, winner = self.reach[own] & ~free, 1 - side
        for end in self._best_first(side, own, foe, free):
            bit = 1 << end
            proof = yield from self._plop(side, end, foe, free ^ bit, left - 1)
            if proof & 1 == side:
                squares, winner = proof >> 1 | bit, side
                break
            squares |= proof >> 1 & ~bit
        squares &= ~(1 << own | 1 << foe)
        known.setdefault(squares, {})[free & squares] = winner
        return squares << 1 | winner

    def _best_first(self, side: int, own: int, foe: int, free: int) -> list[int]:
        reach, ranked = self.reach, []
        for end in self.game.leaps[own]:
            if free >> end & 1:
                onward = reach[end] & free
                if side == BROWN:
                    merit = onward.bit_count() + 3 * (onward & reach[foe]).bit_count()
                else:
                    merit = 0 if reach[foe] >> end & 1 else 1 + onward.bit_count()
                ranked.append(merit * 64 + end)
        ranked.sort(reverse=True)
        return [rank & 63 for rank in ranked]

    def _plop(self, side: int, own: int, foe: int, free: int, left: int) -> Work[int]:
        other = 1 - side
        exits = self.reach[foe] & free
        in_range = side == WHITE and bool(self.reach[foe] >> own & 1)
        if left <= 0 or not (exits or in_range):
            return self._settled(other, foe, own, free, left)
        spared = exits if not in_range and exits.bit_count() == 1 else 0
        allowed = free ^ spared
        # Brown's best idle choice is no plop. White's is one that only uses up the supply, here laid on no square.
        idle = yield from self._leap(other, foe, own, free, left - 1 if side == WHITE else left)
        squares = idle >> 1
        if idle & 1 == side:
            if side == BROWN:
                return idle
            kept = exits & -exits
            spare = free & ~(squares | kept)
            if spare:
                return (squares | kept | spare & -spare) << 1 | WHITE
            proof = yield from self._leap(other, foe, own, free, left)
            if proof & 1 == WHITE:
                return proof
            squares = (1 << self.game.cells) - 1
        tries = squares & allowed
        if spared:
            squares |= self.reach[foe]
        while tries:
            likeliest = tries & exits or tries
            bit = likeliest & -likeliest
            tries ^= bit
            proof = yield from self._leap(other, foe, own, free ^ bit, left - 1)
            if proof & 1 == side:
                rest = exits & ~bit
                kept = rest & proof >> 1 or rest
                return proof | (bit | kept & -kept) << 1
            squares |= proof >> 1
        return squares << 1 | other
