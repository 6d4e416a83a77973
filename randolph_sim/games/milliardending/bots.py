"""Bots that work a problem out as a person does: slowly, with detours, and now and then with a miscount."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Bot, Sight
from randolph_sim.bots.bidding import BiddingStyle, PlannedBid, next_bid, round_rng
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.auction import PASS
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, below, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.milliardending.distances import best_slides
from randolph_sim.games.milliardending.hints import SolverCoach
from randolph_sim.games.milliardending.problems import Problem
from randolph_sim.games.milliardending.rules import (
    ANSWERING,
    BID,
    DOUBT,
    GIVE_UP,
    GO_ON,
    HIGHEST_BID,
    RESTING,
    SLIDE,
    SLIDING,
    TAKE_OVER,
    MilliardendingState,
)

USUAL_LENGTH: Final = 22  # of a solution: one of this length takes a bot its mean time
SHORTEST_KNOWN: Final = 18  # no layout is solved in fewer
CAUTION: Final = 3  # moves in hand in an auction's first, rough bid
UNDERCUT: Final = 3  # how much shorter its own line must be before a bot doubles the stake


class Skill:
    """`detours` is the chance of a needless move at each step. It doubts a number `suspicion` below its own."""

    def __init__(self, style: BiddingStyle, detours: float, suspicion: int) -> None:
        self.style = style
        self.detours = detours
        self.suspicion = suspicion


SKILLS: Final = {
    "easy": Skill(BiddingStyle(110, 0.2), 0.2, 9),
    "normal": Skill(BiddingStyle(70, 0.1), 0.05, 4),
    "strong": Skill(BiddingStyle(40, 0.03), 0.0, 1),
}


class Plan:
    """The solution that a bot has found, and the length that it takes it to have."""

    def __init__(self, line: list[int], bid: PlannedBid) -> None:
        self.line = line
        self.bid = bid


def wandering_line(problem: Problem, detours: float, rng: Rng) -> Work[list[int]]:
    if detours == 0 or not problem.line:
        return problem.line
    tray, line, came_from = problem.tray, [], -1
    while not tray.solved():
        best = yield from best_slides(tray)
        onward = [cell for cell in best if cell != came_from] or best
        astray = [cell for cell in tray.movable() if cell != came_from and cell not in best]
        cell = pick(rng, astray if astray and rng.random() < detours else onward)
        line.append(cell)
        came_from = tray.gap
        tray = tray.after(cell)
    return line


class Puzzler(Bot):
    def __init__(self, game: Game, level: str) -> None:
        super().__init__(game)
        self.skill = SKILLS[level]
        self.planned: list[int] = []
        self.plan = Plan([], PlannedBid(0, 0))

    def think(self, sight: Sight[MilliardendingState], rng: Rng) -> Work[int]:
        state = sight.state
        if state.phase == RESTING:
            return GO_ON
        plan = yield from self.plan_for(state, sight.seat)
        if state.phase == SLIDING:
            return (yield from _demonstrate(state, plan.line))
        if state.phase == ANSWERING:
            return self._answer(state.declared, plan)
        if state.auction is None:
            return BID.of(min(plan.bid.amount, HIGHEST_BID))
        bids = [plan.bid] if plan.line else []
        if plan.line and state.game.players > 2 and state.game.clock:
            bids.append(PlannedBid(plan.bid.second * 3 // 4, plan.bid.amount + CAUTION))
        return next_bid(state.auction, sight.seat, bids)

    def plan_for(self, state: MilliardendingState, seat: int) -> Work[Plan]:
        """The same all through a round. It is kept only to save working it out at every tick."""
        key = [seat, state.number, state.rounds]
        if key != self.planned:
            rng = round_rng(seat, key)
            line = yield from wandering_line(state.problem, self.skill.detours, rng)
            length = len(line) or HIGHEST_BID
            effort = state.problem.fewest / USUAL_LENGTH
            self.plan = Plan(line, self.skill.style.plan(rng, length, -1 - below(rng, 2), effort))
            self.planned = key
        return self.plan

    def _answer(self, declared: int, plan: Plan) -> int:
        own = plan.bid.amount
        if not plan.line:
            return DOUBT
        if own <= declared:
            return BID.of(own) if own + UNDERCUT <= declared else TAKE_OVER
        return DOUBT if declared < SHORTEST_KNOWN or own - declared >= self.skill.suspicion else PASS


def _demonstrate(state: MilliardendingState, line: list[int]) -> Work[int]:
    tray = state.problem.tray
    for cell in line[: state.slides]:
        tray = tray.after(cell)
    if state.slides < len(line) and tray.cells == state.tray.cells:
        return SLIDE.action(line[state.slides])
    best = yield from best_slides(state.tray)  # the bot has taken over from someone else
    return SLIDE.action(best[0]) if best else GIVE_UP


BOTS: Final = Bots({level: partial(Puzzler, level=level) for level in SKILLS}, rater=SolverCoach)
