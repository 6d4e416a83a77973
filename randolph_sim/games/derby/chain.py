"""Derby as a Markov chain, solved backwards from the finish.

A position is the steps that the racing pieces need, in no order, and the scores. Every throw either brings the end
nearer or leaves the position as it is and passes the turn, so each can be solved from those already known.
"""

from __future__ import annotations

from itertools import combinations_with_replacement, product
from math import comb
from typing import Final

from randolph_sim.engine.match import leaders
from randolph_sim.engine.work import Work
from randolph_sim.games.derby.rules import FACES, PIECES

THROWS: Final = 36
POSITIONS_A_SLICE: Final = 20


class Chain:
    """`goal` is 0 unless finishers start again.

    An outlook has, for each seat, its chance of winning alone; then for each, of winning alone or in a tie; then for
    each, its share of the victory.
    """

    def __init__(self, length: int, players: int, goal: int) -> None:
        self.length = length
        self.players = players
        self.goal = goal
        self.width = 3 * players
        # A position's needs are one number, with a digit for how many pieces need each distance.
        self.digits: list[int] = [(PIECES + 1) ** need for need in range(length + 1)]
        self.known: dict[tuple[int, ...], dict[int, list[float]]] = {}  # by scores and needs: each mover's outlook

    def size(self) -> int:
        return sum(comb(self.length + self._racing(s) - 1, self._racing(s)) for s in self._open_scores())

    def solve(self) -> Work[None]:
        """Work that was broken off is not done again."""
        for scores in self._open_scores():
            table = self.known.setdefault(scores, {})
            racing = self._racing(scores)
            if len(table) == comb(self.length + racing - 1, racing):
                continue
            for needs in combinations_with_replacement(range(1, self.length + 1), racing):
                key = self._key(list(needs))
                if key not in table:
                    table[key] = self._outlooks(list(needs), key, scores)
                    if len(table) % POSITIONS_A_SLICE == 0:
                        yield

    def outlook(self, needs: list[int], scores: list[int], mover: int) -> list[float]:
        return self._look_up(self._key(needs), tuple(scores), mover)

    def _open_scores(self) -> list[tuple[int, ...]]:
        """The scores of unfinished games, the latest first."""
        every = product(range(self.goal or PIECES), repeat=self.players)
        return [scores for scores in every if self.goal or sum(scores) < PIECES][::-1]

    def _racing(self, scores: tuple[int, ...]) -> int:
        return PIECES if self.goal else PIECES - sum(scores)

    def _key(self, needs: list[int]) -> int:
        return sum(self.digits[need] for need in needs)

    def _look_up(self, key: int, scores: tuple[int, ...], mover: int) -> list[float]:
        if scores in self.known:
            return self.known[scores][key][mover * self.width : (mover + 1) * self.width]
        winners = leaders(list(scores))
        won = [float(seat in winners) for seat in range(self.players)]
        return [each * (len(winners) == 1) for each in won] + won + [each / len(winners) for each in won]

    def _outlooks(self, needs: list[int], key: int, scores: tuple[int, ...]) -> list[float]:
        seats, width, table, digits = self.players, self.width, self.known[scores], self.digits
        short = [
            table[key - digits[need] + digits[need - pips]] for need in needs for pips in range(1, min(need, FACES + 1))
        ]
        summed: list[float] = list(map(sum, zip(*short, strict=True))) if short else [0.0] * (seats * width)
        # By mover: the sum of what follows from each throw that moves a piece, with the next seat to throw.
        moved = summed[width:] + summed[:width]
        for need in needs:
            if need > FACES:
                break
            after = key - digits[need] + (digits[self.length] if self.goal else 0)
            for mover in range(seats):
                scored = (*scores[:mover], scores[mover] + 1, *scores[mover + 1 :])
                row, at, ways = self._look_up(after, scored, (mover + 1) % seats), mover * width, FACES + 1 - need
                moved[at : at + width] = [a + ways * b for a, b in zip(moved[at : at + width], row, strict=True)]
        # Idle throws pass the same position round the table, which is a geometric series.
        idle = 1.0 - len(needs) / FACES
        total = moved
        for _ in range(seats - 1):
            total = [a + idle * b for a, b in zip(moved, total[width:] + total[:width], strict=True)]
        scale = 1.0 / (THROWS * (1.0 - idle**seats))
        return [value * scale for value in total]
