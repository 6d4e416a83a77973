"""Ketten Go for the shared searches: a tree search chooses a stone, and two plies of alpha-beta say when to stop."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import UNLIMITED, AlphaBeta, StatePosition, winning_chance
from randolph_sim.bots.proving import Guide, ProvingSearch
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games.ketten_go.candidates import candidates
from randolph_sim.games.ketten_go.endgame import points_to_collect
from randolph_sim.games.ketten_go.evaluation import GROUND, POINT, estimate
from randolph_sim.games.ketten_go.rules import BLACK, KettenGoState

EXPLORATION: Final = 0.8
ROOT_WIDTH: Final = 28
WIDTH: Final = 9
REPLIES: Final = 5
PASS_WEIGHT: Final = 5
WIDEST_SPREAD: Final = 12 * POINT  # any wider, and a stone thrown away would go unnoticed
WORTH_A_STONE: Final = 20  # the least gain over a pass
HARMLESS: Final = 60  # the most that collecting a point may seem to cost
SECOND_THOUGHTS: Final = (
    0.08  # how much better than a pass the tree search must find a stone, to overrule the two plies
)


def spread(state: KettenGoState) -> int:
    """A lead that matters, early in the game."""
    return POINT * max(6, 2 * state.game.ring_count)


def affordable(state: KettenGoState, playouts: int) -> int:
    """Fewer playouts where each costs more: on a wide board, and among many chains."""
    return max(8, playouts * 100 // (45 + state.goban().points // 2 + 4 * len(state.heads)))


class MarginGuide(Guide[KettenGoState]):
    """Plays for points, around the lead that it now expects, so that it is as careful far ahead as far behind."""

    def __init__(self, root: KettenGoState, first: list[tuple[int, int]]) -> None:
        super().__init__(EXPLORATION)
        self.root = root
        self.first = first
        self.par = estimate(root, GROUND) * (1 if root.player == BLACK else -1)

    def priors(self, state: KettenGoState, rng: Rng) -> list[tuple[int, float]]:
        moves = self.first.copy() if state is self.root else candidates(state, WIDTH, 0)
        if not moves or self.may_pass(state):
            moves.append((state.game.passing, PASS_WEIGHT))
        return [(action, weight * weight * (0.9 + 0.2 * rng.random())) for action, weight in moves]

    def may_pass(self, state: KettenGoState) -> bool:
        # A finished game is won or lost, which cannot be weighed against a margin.
        return state.passes == 0 and state is not self.root

    def black_chance(self, state: KettenGoState) -> float:
        lead = estimate(state, GROUND) * (1 if state.player == BLACK else -1)
        return winning_chance(lead - self.par, min(WIDEST_SPREAD, spread(state)))

    def chances(self, state: KettenGoState, rng: Rng) -> list[float]:
        chance = self.black_chance(state)
        return [chance, 1.0 - chance]


class ResultGuide(MarginGuide):
    """Estimates who will win, komi counted. The fuller the board, the surer a lead."""

    def may_pass(self, state: KettenGoState) -> bool:
        return True

    def black_chance(self, state: KettenGoState) -> float:
        lead = estimate(state, 0) * (1 if state.player == BLACK else -1) - int(POINT * state.game.komi)
        return winning_chance(lead, POINT + spread(state) * state.empty().bit_count() // state.goban().points)


class Exchange(StatePosition[KettenGoState]):
    """A move and the best reply to it."""

    def moves(self) -> list[int]:
        state = self.state
        if state.is_terminal():
            return []
        return [action for action, _ in candidates(state, REPLIES, 0)] + [state.game.passing]

    def score(self) -> int:
        # Two passes are judged like any other position: what they would leave undone is found by `points_to_collect`.
        state = self.state
        if state.is_terminal():
            state = state.clone()
            state.player = self.seat
        return estimate(state, GROUND)


def first_moves(state: KettenGoState) -> list[tuple[int, int]]:
    return candidates(state, ROOT_WIDTH, points_to_collect(state))


def best_move(state: KettenGoState, moves: list[tuple[int, int]], playouts: int, rng: Rng) -> Work[int]:
    """One of `moves`, or the pass if none of them gains anything and no point is left to collect."""
    passing, root = state.game.passing, state.clone()
    root.passes = 0
    if not moves:
        return passing
    exchange = AlphaBeta(Exchange(root), UNLIMITED, 1)
    idle = yield from exchange.solve_move(passing)
    search = ProvingSearch(root, MarginGuide(root, moves), rng)
    undone, collecting, collecting_worth = points_to_collect(root), passing, idle - HARMLESS
    for action, _ in moves:
        yield
        collects = bool(undone & root.goban().bits[action])
        worth = yield from exchange.solve_move(action, collecting_worth if collects else idle + WORTH_A_STONE)
        if worth > idle + WORTH_A_STONE:
            branch = yield from search.run(affordable(root, playouts))
            return branch.action
        if collects and worth > collecting_worth:
            collecting, collecting_worth = action, worth
    if collecting != passing:
        return collecting
    rating = yield from search.rating(affordable(root, playouts // 2), passing)
    best = rating.best()
    return best if rating.scores[best] - rating.scores[passing] > SECOND_THOUGHTS else passing


def result_search(state: KettenGoState, rng: Rng) -> ProvingSearch:
    """While rings are being laid, it looks at the game as if there were no more to come."""
    root = state.clone()
    if root.rings_left:
        root.rings_left, root.player = 0, BLACK
    return ProvingSearch(root, ResultGuide(root, first_moves(root)), rng)
