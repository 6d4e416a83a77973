"""Alpha-beta search for two sides, with a transposition table, deepening until a budget of positions is spent."""

from __future__ import annotations

import math
from typing import Final, Generic, TypeVar

from randolph_sim.bots.rating import Rating
from randolph_sim.engine.game import NO_ACTION, TERMINAL, State
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.native import mypyc_attr

S = TypeVar("S", bound=State)

WIN: Final = 1_000_000  # a score at least half of this, either way, is a certain result
CERTAIN: Final = WIN // 2
BEYOND: Final = 4 * WIN
UNLIMITED: Final = 1 << 60
POSITIONS_A_SLICE: Final = 200
NO_KEY: Final = -1
TO_THE_END: Final = 1 << 20  # the depth of a result that no horizon has touched
MOST_ENTRIES: Final = 2_000_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Position:
    """A position that a search changes in place. Scores are whole numbers, for the side to move."""

    def moves(self) -> list[int]:
        """A new list, the likeliest first; empty when the game is over."""
        raise NotImplementedError

    def make(self, move: int) -> None:
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    def score(self) -> int:
        """An estimate, or the result of a finished game. It must not depend on the way here if there is a `key`."""
        raise NotImplementedError

    def is_over(self) -> bool:
        """Without this, no result is ever called proven merely because the search ran out of game."""
        return False

    def moves_again(self) -> bool:
        """Whether the last move left the same side to move, as in the middle of a long turn."""
        return False

    def ends_turn(self) -> bool:
        """Whether the last move completed a turn. A side that is passed over lets the other have two in a row."""
        return not self.moves_again()

    def moves_to_win(self, turns: int) -> list[int]:
        """Some of `moves`. If any forces a win within so many of the mover's turns, one of these must."""
        return self.moves()

    def key(self) -> int:
        """Not negative, and equal only for positions that play alike; or NO_KEY, for no table."""
        return NO_KEY


@mypyc_attr(allow_interpreted_subclasses=True)
class StatePosition(Position, Generic[S]):
    """Searches a two-player game without chance through its own states. Override `estimate`, and perhaps `key`."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.seat = state.player  # to move; in a finished game, whoever did not move last
        self.earlier: list[tuple[S, int]] = []

    def estimate(self) -> int:
        """The worth of an unfinished position to `self.seat`."""
        raise NotImplementedError

    def moves(self) -> list[int]:
        return self.state.legal_actions()

    def make(self, move: int) -> None:
        self.earlier.append((self.state, self.seat))
        self.state = self.state.clone()
        self.state.apply_trusted(move)
        self.seat = 1 - self.seat if self.state.player == TERMINAL else self.state.player

    def undo(self) -> None:
        self.state, self.seat = self.earlier.pop()

    def score(self) -> int:
        if self.state.player != TERMINAL:
            return self.estimate()
        winners = self.state.winners
        return 0 if len(winners) != 1 else WIN if winners[0] == self.seat else -WIN

    def is_over(self) -> bool:
        return self.state.player == TERMINAL

    def moves_again(self) -> bool:
        return self.seat == self.earlier[-1][1]

    def ends_turn(self) -> bool:
        return not self.moves_again() or self.state.turns != self.earlier[-1][0].turns


class Entry:
    def __init__(self, depth: int, low: int, high: int, move: int) -> None:
        self.depth = depth
        self.low = low
        self.high = high
        self.move = move


class AlphaBeta:
    """Moves within `margin` of the best get their exact scores, so that a bot can vary its play among them.

    A certain result is found at the least depth that shows it, so a bot that follows it makes progress.
    """

    def __init__(
        self, position: Position, budget: int, max_depth: int, margin: int = 0, stride: int = POSITIONS_A_SLICE
    ) -> None:
        self.position = position
        self.budget = budget
        self.max_depth = max_depth
        self.margin = margin
        self.visited = 0
        self.stride = stride  # positions between two breaks
        self.next_break = stride
        self.depth = 0
        self.proven = False  # whether the best score is the game's true value
        self.horizons = 0  # how often an estimate has stood in for a result
        self.killers = [-1] * (max_depth + 1)
        self.table: dict[int, Entry] = {}

    def rate(self, also: int = NO_ACTION) -> Work[list[tuple[int, int]]]:
        """Each move with its score at the deepest level that was finished, the best first.

        The score of the move `also` is exact too; that of any other bad move is only an upper bound.
        """
        rated = [(move, 0) for move in self.position.moves()]
        for depth in range(1, self.max_depth + 1):
            deeper: list[tuple[int, int]] = []
            best, horizons = -BEYOND, self.horizons
            for move, _ in rated:
                score = yield from self._try(
                    move, depth - 1, -BEYOND if move == also else best - self.margin - 1, BEYOND
                )
                if self.visited > self.budget and depth > 1:
                    return rated
                best = max(best, score)
                deeper.append((move, score))
            if best <= -CERTAIN and depth > 1:
                # All is lost, so the moves that looked best a level ago hold out longest.
                self.proven = True
                return deeper
            rated = sorted(deeper, key=lambda pair: -pair[1])
            self.depth = depth
            settled = all(abs(score) >= CERTAIN for move, score in rated if move == also)
            if self.horizons == horizons or (best >= CERTAIN and settled):
                self.proven = True
                break
        return rated

    def rating(self, also: int = NO_ACTION) -> Work[Rating]:
        """`rate`, for a `Rater`. Where all is lost, the moves are level and the first holds out longest."""
        rated = yield from self.rate(also)
        lost = rated[0][1] <= -CERTAIN
        return Rating({move: float(rated[0][1] if lost else score) for move, score in rated}, None, self.proven)

    def choose(self, rng: Rng) -> Work[int]:
        return pick_near_best((yield from self.rating()), self.margin, rng)

    def solve(self, low: int = -BEYOND, high: int = BEYOND) -> Work[int]:
        """The value with no deepening, exact if it lies between the bounds. `max_depth` must cover the longest game."""
        return (yield from self._search(self.max_depth, low, high))

    def solve_move(self, move: int, low: int = -BEYOND, high: int = BEYOND) -> Work[int]:
        """The same, after one move and for the side that makes it."""
        return (yield from self._try(move, self.max_depth, low, high))

    def winning_moves(self) -> Work[list[int] | None]:
        """The moves that lead to a final score above 0; None if the budget runs out first."""
        winning: list[int] = []
        for move in self.position.moves():
            if (yield from self.solve_move(move, 0, 1)) > 0:
                winning.append(move)
            if self.visited > self.budget:
                return None
        return sorted(winning)

    def _try(self, move: int, depth: int, alpha: int, beta: int) -> Work[int]:
        position = self.position
        position.make(move)
        if position.moves_again():
            score = yield from self._search(depth, alpha, beta)
        else:
            score = -(yield from self._search(depth, -beta, -alpha))
        position.undo()
        return score

    def _leaf(self) -> int:
        if not self.position.is_over():
            self.horizons += 1
        return self.position.score()

    def _search(self, depth: int, alpha: int, beta: int) -> Work[int]:
        position = self.position
        key = position.key() if depth > 0 else NO_KEY
        entry = self.table.get(key)
        if (
            entry is not None
            and entry.depth >= depth
            and (entry.low >= beta or entry.high <= alpha or entry.low == entry.high)
        ):
            if entry.depth != TO_THE_END:
                self.horizons += 1
            return entry.low if entry.low >= beta else entry.high
        moves = position.moves() if depth > 0 else []
        if not moves:
            return self._leaf()
        if self.visited >= self.next_break:
            self.next_break = self.visited + self.stride
            yield
        first = self.killers[depth] if entry is None else entry.move
        if first in moves:
            moves.remove(first)
            moves.insert(0, first)
        best, best_move, horizons = -BEYOND, moves[0], self.horizons
        for move in moves:
            self.visited += 1
            position.make(move)
            again = position.moves_again()
            if depth == 1:  # a leaf needs no generator
                score = self._leaf() if again else -self._leaf()
            elif again:
                score = yield from self._search(depth - 1, max(alpha, best), beta)
            else:
                score = -(yield from self._search(depth - 1, -beta, -max(alpha, best)))
            position.undo()
            if score > best:
                best, best_move = score, move
            if best >= beta:
                self.killers[depth] = move
                break
            if self.visited > self.budget:
                return best
        if key != NO_KEY and self.visited <= self.budget and (entry is not None or len(self.table) < MOST_ENTRIES):
            reach = TO_THE_END if self.horizons == horizons else depth
            self.table[key] = Entry(
                reach, best if best > alpha else -BEYOND, best if best < beta else BEYOND, best_move
            )
        return best


def pick_near_best(rating: Rating, margin: int, rng: Rng) -> int:
    """By lot, one of the moves within `margin` of the best. A proven result is never given away."""
    best = rating.best()
    if rating.scores[best] <= -CERTAIN:
        return best
    least = rating.scores[best] - (0 if rating.proven else margin)
    return pick(rng, [move for move, score in rating.scores.items() if score >= least])


def winning_chance(score: int, lead: int, proven: bool = False) -> float:
    """A score as a chance of winning; a draw counts half."""
    if proven or abs(score) >= CERTAIN:
        return 1.0 if score > 0 else 0.0 if score < 0 else 0.5
    ratio = score / lead
    return 0.5 + 0.49 * ratio / math.sqrt(1.0 + ratio * ratio)
