"""Gobble-Up's bots, hints and verdicts."""

from __future__ import annotations

from typing import Final, cast

from randolph_sim.bots.alphabeta import CERTAIN, winning_chance
from randolph_sim.bots.base import Advice, Bot, Sight, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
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


class Planned(Rating):
    """The mover's chance after the first action of each plan. `plan` is the best."""

    def __init__(self, plan: Plan, own: Plan) -> None:
        super().__init__({plan.action(): _chance(plan), own.action(): _chance(own)}, None, plan.proven and own.proven)
        self.plan = plan


class Planner(Rater):
    def __init__(self, game: Game, budget: int, depth: int) -> None:
        super().__init__(game)
        self.budget = budget
        self.depth = depth

    def rate(self, sight: Sight[GobbleUpState], rng: Rng, played: int) -> Work[Rating]:
        state, budget = sight.state, _share(sight.state, self.budget)
        if played != NO_ACTION:
            budget = min(JUDGE_BUDGET, budget)  # never more than a hint, which it should not fault
        best = own = Plan(state, budget, self.depth)
        yield from best.settle(sight.legal_actions(), rng)
        if played not in (NO_ACTION, best.action()):
            # Estimates swing from turn to turn, so the two are compared at one depth.
            own = Plan(state, budget, self.depth if best.proven else max(1, best.search.depth))
            yield from own.settle([played], rng)
        return Planned(best, own)

    def chances(self, sight: Sight[GobbleUpState], rating: Rating, action: int) -> list[float]:
        return two_chances(sight.seat, rating.scores[action])

    def explain(self, sight: Sight[GobbleUpState], rating: Rating) -> Advice:
        return Advice(rating.best(), _reason(sight.state, cast(Planned, rating).plan))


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


def _chance(plan: Plan) -> float:
    # A win that was found among a shortlist of turns is only likely.
    likely = abs(plan.score) >= CERTAIN and not plan.proven
    score = (NEARLY_WON if plan.score > 0 else -NEARLY_WON) if likely else plan.score
    return winning_chance(score, CLEAR_LEAD, plan.proven)


def strong(game: Game) -> Planner:
    return Planner(game, STRONG_BUDGET, MAX_DEPTH)


BOTS: Final = Bots(
    {"easy": Greedy, "normal": lambda game: Planner(game, STRONG_BUDGET // 10, 2), "strong": strong}, rater=strong
)
