"""Gobble-Up's bots, hints and verdicts."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, winning_chance
from randolph_sim.bots.base import Advice, Bot, Sight, Verdict
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.gobble_up.board import GRID, longest_anywhere, stepped, useful_steps
from randolph_sim.games.gobble_up.rules import MAJORITY, MOVES, NOWHERE, STEP, STOP, GobbleUpState
from randolph_sim.games.gobble_up.search import GAIN, GAIN_BITS, MAX_DEPTH, NEARLY_WON, Plan, turns_through

STRONG_BUDGET: Final = 180_000
JUDGE_BUDGET: Final = STRONG_BUDGET // 4
CROWDED: Final = 22  # with more pieces than this, even the whole budget sees little beyond the reply
CLEAR_LEAD: Final = 600


def _share(state: GobbleUpState, budget: int) -> int:
    """A turn's later decisions have fewer ways left to search, and get less of the budget; so does the opening."""
    if state.left() > CROWDED:
        budget //= 9
    return budget if not state.has_stepped else budget // 2 if state.jumper == NOWHERE else budget // 6


class Greedy(Bot):
    """Eats as much as it can, with no thought for what it leaves."""

    def think(self, sight: Sight[GobbleUpState], rng: Rng) -> Work[int]:
        state = sight.state
        gains: dict[int, int] = {}
        for action in sight.legal_actions():
            gains[action] = max([turn & GAIN for turn in turns_through(state, action)])
            yield
        most = max(gains.values())
        return pick(rng, [action for action, gain in gains.items() if gain == most])


class Planner(Bot):
    def __init__(self, game: Game, budget: int, depth: int) -> None:
        super().__init__(game)
        self.budget = budget
        self.depth = depth

    def think(self, sight: Sight[GobbleUpState], rng: Rng) -> Work[int]:
        state, actions = sight.state, sight.legal_actions()
        if len(actions) == 1:
            return actions[0]
        plan = Plan(state, _share(state, self.budget), self.depth)
        yield from plan.settle(actions, rng)
        return plan.action()


def _reason(state: GobbleUpState, plan: Plan) -> str:
    action, gain, board = plan.action(), plan.turn & GAIN, plan.turn >> GAIN_BITS
    if action == STOP:
        words = "Stop here"
    else:
        start, end = (GRID.name(cell) for cell in MOVES[action])
        if action in STEP:
            words = f"Step from {start} to {end}, and then capture {gain}"
        else:
            words = f"Jump from {start} to {end}" + (f", and go on to capture {gain - 1} more" if gain > 1 else "")
    if state.captured(state.player) + gain >= MAJORITY:
        return f"{words}: that gives you the majority."
    replies = [longest_anywhere(stepped(board, before, after)) for before, after in useful_steps(board)]
    if not replies:
        return f"{words}: your opponent then cannot capture, and all the rest is yours."
    words += f". Your opponent can then capture at most {max(replies)}."
    if not plan.proven:
        return words
    outlook = "you can force a win" if plan.score > 0 else "your opponent wins" if plan.score < 0 else "it is a draw"
    return f"{words} With best play {outlook}."


def advise(sight: Sight[GobbleUpState], rng: Rng) -> Work[Advice]:
    state = sight.state
    plan = Plan(state, _share(state, STRONG_BUDGET))
    yield from plan.settle(sight.legal_actions(), rng)
    return Advice(plan.action(), _reason(state, plan))


def _chance(plan: Plan) -> float:
    # A win that was found among a shortlist of turns is only likely.
    likely = abs(plan.score) >= CERTAIN and not plan.proven
    score = (NEARLY_WON if plan.score > 0 else -NEARLY_WON) if likely else plan.score
    return winning_chance(score, CLEAR_LEAD, plan.proven)


def judge(sight: Sight[GobbleUpState], played: int, rng: Rng) -> Work[Verdict]:
    state = sight.state
    budget = min(JUDGE_BUDGET, _share(state, STRONG_BUDGET))  # never more than a hint, which it should not fault
    best = Plan(state, budget)
    yield from best.settle(sight.legal_actions(), rng)
    own = best
    if best.action() != played:
        # Estimates swing from turn to turn, so the two are compared at one depth.
        own = Plan(state, budget) if best.proven else Plan(state, budget, max(1, best.search.depth))
        yield from own.settle([played], rng)
    proven = best.proven and own.proven
    if _chance(own) >= _chance(best):
        return Verdict.between_two(sight.seat, played, _chance(own), _chance(own), proven)
    return Verdict.between_two(sight.seat, best.action(), _chance(best), _chance(own), proven)


BOTS: Final = Bots(
    {
        "easy": Greedy,
        "normal": lambda game: Planner(game, STRONG_BUDGET // 10, 2),
        "strong": lambda game: Planner(game, STRONG_BUDGET, MAX_DEPTH),
    },
    advise=advise,
    judge=judge,
)
