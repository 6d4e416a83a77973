"""Bots that work a round out as people do: a quick look, a bid, a longer look, and now and then a miscount."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final

from randolph_sim.bots.base import Bot, Sight
from randolph_sim.bots.bidding import BiddingStyle, PlannedBid, next_bid, round_rng
from randolph_sim.engine.auction import PASS
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, below, pick
from randolph_sim.engine.work import Work
from randolph_sim.games._corona import actions as act
from randolph_sim.games._corona.greedy import greedy_finish
from randolph_sim.games._corona.layout import MOST_WORTH, USUAL_COUNT
from randolph_sim.games._corona.position import PLANETS, Position
from randolph_sim.games._corona.rules import BETTING, BIDDING, CHOOSING, LAST_CALL, PROVING, SETTING, CoronaState
from randolph_sim.games._corona.search import best_finish

EXACT: Final = -1.0  # for a lapse: the solver looks, and overlooks nothing
QUICK_LOOK: Final = 0.45  # of the time for the long one
DEALS_AT_ONCE: Final = 0.4
POOREST_PLANET: Final = 3  # that a bot chooses
DOUBTED_FROM: Final = 1.25  # times what a bot without the solver has found itself


class RoundPlan:
    """What one seat makes of one round: its bids, and the best finish that it has seen."""

    def __init__(self, key: list[int], bids: list[PlannedBid], plan: Position) -> None:
        self.key = key
        self.bids = bids
        self.plan = plan


class CoronaBot(Bot):
    """`lapses` are the shares of the possible moves that its quick look and its long look overlook."""

    def __init__(self, game: Game, seconds: float, rashness: float, lapses: list[float]) -> None:
        super().__init__(game)
        self.style = BiddingStyle(seconds, rashness)
        self.lapses = lapses
        self.exact = lapses[-1] == EXACT
        self.last: RoundPlan | None = None

    def think(self, sight: Sight[CoronaState], rng: Rng) -> Work[int]:
        state, seat = sight.state, sight.seat
        if state.phase == CHOOSING:
            return _variation(sight.legal_actions(), rng)
        if state.phase not in (BIDDING, LAST_CALL, BETTING, PROVING):
            return act.SCATTER if state.phase == SETTING else act.GO_ON
        worked, key = self.last, [seat, state.rounds, *state.start.key()]
        if worked is None or worked.key != key:
            worked = self.last = yield from self._work_out(state, seat, key)
        if state.phase == PROVING:
            plan = worked.plan
            if not _follows(state.position, plan):
                plan = yield from best_finish(state.position)
            return next_step(state, plan)
        found, bid = worked.plan.score, state.auction.bid
        doubts = bid > (found if self.exact else found * DOUBTED_FROM)
        if state.phase == BETTING:
            return self._bet(state, seat, found, doubts)
        action = next_bid(state.auction, seat, worked.bids) if state.phase == BIDDING else PASS
        return act.CHALLENGE if action == PASS and doubts and state.may_challenge(seat) else action

    def _work_out(self, state: CoronaState, seat: int, key: list[int]) -> Work[RoundPlan]:
        start, rng = state.start, round_rng(seat, key)
        effort = max(1.0, (len(start.stars) + len(start.dice)) / (2 * USUAL_COUNT))
        step = state.game.bid_step
        quick = greedy_finish(start, self.lapses[0], rng)
        plan = (yield from best_finish(start)) if self.exact else greedy_finish(start, self.lapses[1], rng)
        if quick.score > plan.score:
            plan = quick
        slip = step * (1 + below(rng, 2 if step > 1 else 5 if start.scoring == PLANETS else 3))
        first = PlannedBid(self.style.thinking_time(rng, QUICK_LOOK * effort), quick.score)
        second = self.style.plan(rng, plan.score, slip, effort)
        # However hard the problem, a bot speaks before the sand has run out.
        second.second = min(max(second.second, first.second), state.auction.terms.seconds - 2)
        return RoundPlan(key, [first, second], plan)

    def _bet(self, state: CoronaState, seat: int, found: int, doubts: bool) -> int:
        points = min(state.scores[seat], act.MOST_POINTS)
        if seat == state.prover:
            return act.BET_FOR.of(points) if found >= state.auction.bid else PASS
        if doubts:
            return act.BET_AGAINST.of(points if self.exact else (points + 3) // 4)
        return act.BET_FOR.of((points + 1) // 2) if found >= state.auction.bid else PASS


def _variation(menu: list[int], rng: Rng) -> int:
    """A kind of variation first, so that the many counts and values do not crowd the others out."""
    counts = [act.USE_MOONS.all(), act.USE_DICE.all(), act.USE_PLANET.between(POOREST_PLANET, MOST_WORTH)]
    kinds = [[action] for action in menu if action in act.VARIATION]
    kinds += [[action for action in menu if action in kind] for kind in counts]
    kinds = [kind for kind in kinds if kind]
    return pick(rng, pick(rng, kinds)) if kinds and rng.random() >= DEALS_AT_ONCE else act.DEAL


def _unplaced(position: Position, plan: Position) -> list[tuple[int, int]]:
    """The stars and dice of the plan's remaining moves, less those of the moons that carry their dice already."""
    pairs = [(star, die) for star, die, _ in plan.line[len(position.line) :]]
    for pair in position.loaded():
        if pair in pairs:
            pairs.remove(pair)
    return pairs


def _follows(position: Position, plan: Position) -> bool:
    made = len(position.line)
    placed = len(plan.line) - made - len(_unplaced(position, plan))
    return position.line == plan.line[:made] and placed == len(position.loaded())


def next_step(state: CoronaState, plan: Position) -> int:
    """The action that leads on towards `plan`, a finish of the present position."""
    if state.placing:
        star, die = _unplaced(state.position, plan)[0]
        return act.put_action(star, die)
    return act.move_action(plan.line[len(state.position.line)])


MAKERS: Final[dict[str, Callable[[Game], Bot]]] = {
    "easy": partial(CoronaBot, seconds=34.0, rashness=0.2, lapses=[0.6, 0.45]),
    "normal": partial(CoronaBot, seconds=28.0, rashness=0.1, lapses=[0.45, 0.12]),
    "strong": partial(CoronaBot, seconds=20.0, rashness=0.03, lapses=[0.25, EXACT]),
}
