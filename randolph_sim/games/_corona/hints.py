"""Hints and the review. Both rest on the exact solver; only the chances of winning are estimates."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Sight, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import Order, Planner
from randolph_sim.engine.auction import NOBODY, PASS
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games._corona import actions as act
from randolph_sim.games._corona.bots import MAKERS, next_step
from randolph_sim.games._corona.rules import (
    BETTING,
    BIDDING,
    CHOOSING,
    INTERVAL,
    LAST_CALL,
    PASS_MARK,
    PROVING,
    SETTING,
    CoronaState,
)
from randolph_sim.games._corona.search import best_finish

STANDS: Final = 0.4  # the guessed chance that nobody tops a bid which could be topped
USUAL_BEST: Final = 40  # for a trainer's problem that has yet to be drawn


def _step_in_words(state: CoronaState, action: int) -> str:
    if action in act.PUT:
        star, die = act.pairing_of(action)
        return f"Put a {die} on a moon on star {star}."
    star, die, target = act.move_of(action)
    return f"Move from {star} to {target} with the {die}, for {state.position.gain(target)}."


class SolverCoach(Planner):
    def plan(self, sight: Sight[CoronaState], rng: Rng) -> Work[Order]:
        state, seat = sight.state, sight.seat
        if state.phase == CHOOSING:
            return act.DEAL, "Add whichever variations you work out faster than the others do, and deal."
        if state.phase == SETTING:
            return act.SCATTER, "Everyone sees the same board, and the dice are still to come: any layout is fair."
        best = yield from best_finish(state.position if state.phase == PROVING else state.start)
        bid, most = state.auction.bid, best.score
        if state.phase == INTERVAL:
            if state.position.score < most and not state.shown:
                return act.SHOW_BEST, f"{most} was there to be made. Watch how."
            return act.GO_ON, f"The best score was {most}."
        if state.phase == PROVING:
            action = next_step(state, best)
            aim = "" if state.game.relaxed else f", {'enough for' if most >= bid else 'short of'} your bid of {bid}"
            return action, f"{_step_in_words(state, action)} The best finish from here scores {most}{aim}."
        if state.phase == BETTING:
            points = min(state.scores[seat], act.MOST_POINTS)
            if bid > most and seat != state.prover:
                return act.BET_AGAINST.of(points), f"The best score is {most}, so {bid} must fail: bet it all."
            if bid > most:
                return PASS, f"The best score is {most}, so your bid must fail."
            stake = points if seat == state.prover else (points + 1) // 2
            return act.BET_FOR.of(stake), f"The bid can be made: the best score is {most}."
        if state.phase == BIDDING and state.auction.allows(seat, act.BID.of(most)):
            return act.BID.of(most), f"{most} can be made, and no more: any higher bid must fail."
        if bid > most and state.may_challenge(seat):
            return act.CHALLENGE, f"The best score is {most}, so {bid} must fail."
        reason = "let the bid fail" if bid > most else "any bid that is still open would fail"
        return PASS, f"The best score is {most}: {reason}."

    def weigh(self, sight: Sight[CoronaState], planned: int, played: int, rng: Rng) -> Work[dict[int, list[float]]]:
        chances: dict[int, list[float]] = {}
        for action in dict.fromkeys([planned, played]):
            after = sight.state.clone()
            if not after.polled:  # in a live window, one seat's choice settles nothing
                after.apply_trusted(action)
            chances[action] = yield from _chances_from(after, sight.seat)
        return chances


def _chances_from(state: CoronaState, seat: int) -> Work[list[float]]:
    """Everyone's chances, if whoever gets the round plays it perfectly."""
    if state.is_terminal():
        return shares_of_victory(state)
    if state.phase not in (BIDDING, LAST_CALL, BETTING, PROVING):
        return _chances(state, state.game.zeros, 0)
    finish = yield from best_finish(state.position)
    whole = yield from best_finish(state.start)
    most, auction = finish.score, state.auction
    taken = state.game.zeros.copy()
    if state.game.relaxed:
        taken[state.prover] = most
        return _chances(state, taken, 0)
    unsold = auction.leader == NOBODY
    chances = _chances(state, taken if unsold else state.payments(most >= auction.bid), whole.score)
    rivals = [other for other in auction.speakers if other != seat]
    if state.phase == BIDDING and auction.accepts(most) and rivals:
        stands = 0.0 if unsold else STANDS
        chances = [stands * chance for chance in chances]
        for rival in rivals:
            gains = [most if other == rival else 0 for other in range(len(taken))]
            for other, chance in enumerate(_chances(state, gains, 0)):
                chances[other] += (1.0 - stands) * chance / len(rivals)
    return chances


def _chances(state: CoronaState, changes: list[int], best: int) -> list[float]:
    """A rough guess from the scores: a seat's weight falls with the cube of the way that it has to go."""
    game = state.game
    scores = [score + changes[seat] for seat, score in enumerate(state.scores)]
    if game.trainer:
        to_come = game.problems - state.rounds - (1 if best else 0)
        spare = 100 * scores[0] - PASS_MARK * (state.par + best) + (100 - PASS_MARK) * USUAL_BEST * to_come
        return [0.0 if spare < 0 else (spare + 1) / (spare + 1 + 100 * to_come)]
    weights, total = [], 0.0
    for score in scores:
        way = 1.25 - score / game.target
        weights.append(float(score == max(scores)) if max(scores) >= game.target else 1.0 / (way * way * way))
        total += weights[-1]
    return [weight / total for weight in weights]


BOTS = Bots(MAKERS, rater=SolverCoach)
