"""Hints and the review, both from the solver."""

from __future__ import annotations

from randolph_sim.bots.base import Sight
from randolph_sim.bots.planning import Order, Planner
from randolph_sim.engine.auction import NOBODY, PASS
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import plural
from randolph_sim.engine.work import Work
from randolph_sim.games.milliardending.distances import NO_SOLUTION, best_slides, distance
from randolph_sim.games.milliardending.rules import (
    ANSWERING,
    BID,
    DOUBT,
    GIVE_UP,
    HIGHEST_BID,
    RESTING,
    SHOW_BEST,
    SLIDE,
    SLIDING,
    TAKE_OVER,
    MilliardendingState,
)


def _can_be_done(state: MilliardendingState, moves: int) -> bool:
    return 0 < state.problem.fewest <= moves


def _best_slide(state: MilliardendingState) -> Work[Order]:
    left = yield from distance(state.tray)
    if left == NO_SOLUTION:
        return GIVE_UP, "These tiles can never change places, however they are moved."
    best = yield from best_slides(state.tray)
    total = state.slides + left
    reason = f"The shortest way from here takes {plural(left, 'more move')}, {total} in all, and begins with this tile."
    if not state.alone and total > state.declared:
        reason += f" That is more than the {state.declared} declared."
    elif total > state.problem.fewest:
        reason += f" You have lost {plural(total - state.problem.fewest, 'move')} on the way."
    return SLIDE.action(best[0]), reason


def _chances(state: MilliardendingState, seat: int, points: int) -> list[float]:
    """A rough guess from the scores, once `seat` has gained `points`: by the inverse square of what each lacks."""
    lacking = [state.game.target - score for score in state.scores]
    if seat != NOBODY:
        lacking[seat] -= points
    if min(lacking) <= 0:
        return [float(lack <= 0) for lack in lacking]
    total = 0.0
    for lack in lacking:
        total += 1.0 / (lack * lack)
    return [1.0 / (lack * lack) / total for lack in lacking]


def _chances_after(state: MilliardendingState, seat: int, action: int) -> Work[list[float]]:
    """Every seat's chances after `action`, if the round's demonstration is made without another slip."""
    if state.phase == SLIDING:
        left = NO_SOLUTION if action == GIVE_UP else (yield from distance(state.tray.after(SLIDE.part(action))))
        total = state.slides + 1 + left
        if state.alone:
            return [0.0 if left == NO_SOLUTION else state.problem.fewest / total]
        return _settled(state, seat, left != NO_SOLUTION and total <= state.declared)
    if state.phase == RESTING:
        return [state.problem.fewest / state.slides if state.solved else 0.0] if state.alone else _chances(state, 0, 0)
    if action in (TAKE_OVER, DOUBT):
        return _settled(state, seat if action == TAKE_OVER else state.declarer, _can_be_done(state, state.declared))
    if action not in BID:
        return _chances(state, state.declarer, state.stake if state.phase == ANSWERING else 0)
    if BID.number(action) == state.problem.fewest and state.phase != ANSWERING:
        return _chances(state, NOBODY, 0)
    # Any other number can be punished: by doing it, or by doubting it.
    rival = (seat + 1) % state.game.players if state.declarer == NOBODY else state.declarer
    return _chances(state, rival, state.doubled() if state.phase == ANSWERING else state.stake)


def _settled(state: MilliardendingState, prover: int, succeeds: bool) -> list[float]:
    if succeeds == (prover == state.declarer):
        return _chances(state, state.declarer, 2 * state.stake)
    return _chances(state, state.rival, state.stake)


class SolverCoach(Planner):
    def plan(self, sight: Sight[MilliardendingState], rng: Rng) -> Work[Order]:
        state = sight.state
        if state.phase == SLIDING:
            return (yield from _best_slide(state))
        fewest = state.problem.fewest
        if state.phase == RESTING:
            return SHOW_BEST, f"Watch how it is done in {fewest} moves."
        truth = f"The shortest solution has {fewest} moves" if fewest else "This problem has no solution"
        if state.phase == ANSWERING:
            if _can_be_done(state, state.declared):
                return TAKE_OVER, f"{truth}, so {state.declared} can be done: do it yourself, if you see how."
            return DOUBT, f"{truth}, so nobody can do it in {state.declared}: doubt it."
        if fewest and BID.of(fewest) in sight.legal_actions():
            return BID.of(fewest), f"{truth}. Declare that, and nobody can honestly go lower."
        if state.auction is None:
            return BID.of(HIGHEST_BID), f"{truth}, but you must name a number."
        return PASS, f"{truth}, so there is no true number left to declare."

    def weigh(
        self, sight: Sight[MilliardendingState], planned: int, played: int, rng: Rng
    ) -> Work[dict[int, list[float]]]:
        """In solitaire the chance is the score still within reach: the fewest moves over the moves needed."""
        chances: dict[int, list[float]] = {}
        for action in dict.fromkeys([planned, played]):
            chances[action] = yield from _chances_after(sight.state, sight.seat, action)
        return chances

    def is_exact(self, sight: Sight[MilliardendingState]) -> bool:
        return sight.state.alone
