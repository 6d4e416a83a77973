"""Gobble-Up for the shared search, a whole turn at a time. A turn is the board that it leaves and what it captures."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import WIN, AlphaBeta, Position
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.engine.work import Work
from randolph_sim.games.gobble_up.board import (
    BITS,
    LEAPS,
    can_capture,
    cells_of,
    jumped,
    jumpers,
    stepped,
    useful_steps,
)
from randolph_sim.games.gobble_up.reach import EXACT, reach
from randolph_sim.games.gobble_up.rules import MAJORITY, MOVES, PIECES, STEP, STOP, GobbleUpState

GAIN_BITS: Final = 6
GAIN: Final = (1 << GAIN_BITS) - 1
MAX_DEPTH: Final = 16

PIECE: Final = 100
WITHIN_REACH: Final = 80
NEARLY_WON: Final = 2000

# Work is counted in the time that it takes to list one turn.
REACH_COST: Final = 24
STEP_COST: Final = 3
SPARSE: Final = 16  # with no more pieces than this, every turn is searched
FEW: Final = 13  # with no more than this, who captures last matters more than how much
USUAL_REACH: Final = 2
REPLIES: Final = 40
SHORTLIST: Final = 10


def _follow(board: int, cell: int, gain: int, turns: list[int]) -> None:
    for landing, over, both in LEAPS[cell]:
        if board & both == over:
            after = board ^ both ^ BITS[cell]
            turns.append(after << GAIN_BITS | gain + 1)
            _follow(after, landing, gain + 1, turns)


def _longest_only(turns: list[int]) -> list[int]:
    most = max([turn & GAIN for turn in turns])
    return [turn for turn in turns if turn & GAIN == most]


def turns_after_step(board: int, longest: bool) -> list[int]:
    turns: list[int] = []
    for cell in cells_of(jumpers(board)):
        _follow(board, cell, 0, turns)
    return _longest_only(turns) if longest else turns


def turns_through(state: GobbleUpState, action: int) -> list[int]:
    """Each way to finish the present turn that begins with `action`."""
    if action == STOP:
        return [state.board << GAIN_BITS]
    start, end = MOVES[action]
    if action in STEP:
        return turns_after_step(stepped(state.board, start, end), state.game.longest)
    after = jumped(state.board, start, end)
    turns = [after << GAIN_BITS | 1]
    _follow(after, end, 1, turns)
    return _longest_only(turns) if state.game.longest else turns


def _greediest_first(turns: list[int]) -> list[int]:
    return sorted(turns, key=lambda turn: -(turn & GAIN))


class TurnPosition(Position):
    """Listing turns and weighing positions cost far more than visiting them, so both are charged to the search."""

    def __init__(self, state: GobbleUpState, budget: int, depth: int) -> None:
        self.longest = state.game.longest
        self.board = state.board
        self.own = state.captured(state.player)
        self.theirs = state.captured(1 - state.player)
        self.earlier: list[tuple[int, int]] = []
        self.first_turns: list[int] = []
        self.narrowed = False  # whether any turn was left out, so that nothing is proven
        self.reaches: dict[int, int] = {}
        self.listed: dict[int, list[int]] = {}
        self.search = AlphaBeta(self, budget, depth)

    def is_sparse(self) -> bool:
        return PIECES - self.own - self.theirs <= SPARSE

    def reach(self) -> int:
        known = self.reaches.get(self.board, -1)
        if known < 0:
            known = self.reaches[self.board] = reach(self.board)
            self.search.visited += REACH_COST
        return known

    def moves(self) -> list[int]:
        if not self.earlier:
            return self.first_turns.copy()
        if self.theirs >= MAJORITY:
            return []
        key = self.key()
        if key not in self.listed:
            self.listed[key] = self._list_turns()
        return self.listed[key].copy()

    def _list_turns(self) -> list[int]:
        turns: list[int] = []
        may_close = self.is_sparse() and self.theirs < PIECES // 2
        self.search.visited += STEP_COST * (PIECES - self.own - self.theirs)
        for start, end in useful_steps(self.board):
            more = turns_after_step(stepped(self.board, start, end), self.longest)
            self.search.visited += STEP_COST + len(more) * (2 if may_close else 1)
            for turn in more:
                if self.own + (turn & GAIN) >= MAJORITY or (may_close and not can_capture(turn >> GAIN_BITS)):
                    return [turn]  # it wins, so no other matters
            turns += more
        turns = _greediest_first(list(dict.fromkeys(turns)))
        if self.is_sparse() or len(turns) <= REPLIES:
            return turns
        self.narrowed = True
        return turns[:REPLIES]

    def make(self, move: int) -> None:
        self.earlier.append((self.board, self.own))
        self.board = move >> GAIN_BITS
        self.own, self.theirs = self.theirs, self.own + (move & GAIN)

    def undo(self) -> None:
        self.theirs = self.own
        self.board, self.own = self.earlier.pop()

    def is_over(self) -> bool:
        return self.theirs >= MAJORITY or not can_capture(self.board)

    def key(self) -> int:
        return self.board << GAIN_BITS | self.own

    def score(self) -> int:
        if self.theirs >= MAJORITY:
            return -WIN
        self.search.visited += 1
        if not can_capture(self.board):
            return 0 if self.own == PIECES // 2 else -WIN
        if self.own == MAJORITY - 1:
            return WIN
        if PIECES - self.own - self.theirs <= FEW and self.own + EXACT < MAJORITY:
            return PIECE * (self.own - self.theirs) + WITHIN_REACH * USUAL_REACH
        within = self.reach()
        if self.own + min(within, EXACT) >= MAJORITY:
            return WIN
        if self.own + within >= MAJORITY:
            return NEARLY_WON
        return PIECE * (self.own - self.theirs) + WITHIN_REACH * within


class Plan:
    """The search of one decision, among `actions`. A third of the budget may go on a shortlist of turns."""

    def __init__(self, state: GobbleUpState, budget: int, depth: int = MAX_DEPTH) -> None:
        self.state = state
        self.position = TurnPosition(state, budget, depth)
        self.search = self.position.search
        self.beginnings: dict[int, int] = {}  # by turn: its first action
        self.turn = 0
        self.score = 0
        self.proven = False

    def action(self) -> int:
        return self.beginnings[self.turn]

    def _prepare(self, actions: list[int], rng: Rng) -> Work[None]:
        position, search = self.position, self.search
        for action in actions:
            for turn in turns_through(self.state, action):
                self.beginnings.setdefault(turn, action)
            yield
        turns = list(self.beginnings)
        shuffle(rng, turns)
        turns = _greediest_first(turns)
        scores: dict[int, int] = {}
        limit = search.visited + search.budget // (1 if position.is_sparse() else 3)
        for turn in turns:
            position.make(turn)
            scores[turn] = -position.score()
            position.undo()
            if len(scores) % 10 == 0:
                yield
            if search.visited > limit or scores[turn] == WIN:
                break
        ranked = sorted(scores, key=lambda turn: -scores[turn])
        position.first_turns = ranked if position.is_sparse() else ranked[:SHORTLIST]
        position.narrowed = len(position.first_turns) < len(turns) and scores[ranked[0]] != WIN

    def settle(self, actions: list[int], rng: Rng) -> Work[None]:
        yield from self._prepare(actions, rng)
        rated = yield from self.search.rate()
        self.turn, self.score = rated[0]
        self.proven = self.search.proven and not self.position.narrowed
