"""Pferdeäppel's bots play for points: by estimate at first, and by proof as soon as one is within their budget."""

from __future__ import annotations

from typing import Final, cast

from randolph_sim.bots.alphabeta import UNLIMITED, AlphaBeta, winning_chance
from randolph_sim.bots.base import Advice, Sight, shares_of_victory, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, TERMINAL
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.words import plural
from randolph_sim.engine.work import Work
from randolph_sim.games.pferdeappel.prover import OverBudgetError, Prover
from randolph_sim.games.pferdeappel.rules import BROWN, WHITE, Pferdeappel, PferdeappelState
from randolph_sim.games.pferdeappel.search import POINT, Chase
from randolph_sim.games.pferdeappel.solver import LARGEST_SIZE, higher, likeliest_first, securing


class Level:
    def __init__(self, positions: int, turns: int, margin: int, proof: int) -> None:
        self.positions = positions
        self.turns = turns
        self.margin = margin
        self.proof = proof  # positions for the prover


EASY: Final = Level(200, 1, 150, 0)
NORMAL: Final = Level(1500, 2, 40, 250)
STRONG: Final = Level(10_000, 8, 10, 2500)
# Every game starts alike, so without a wider choice at first two bots would play the same game again and again.
OPENING_PLOPS: Final = 10
OPENING_MARGIN: Final = 120
JUDGE_POSITIONS: Final = 1500
JUDGE_PROOF: Final = 1500
CLEAR_LEAD: Final = 6 * POINT


class Plan:
    """An action, and the points that White is proven to have. If `exact`, best play gives no more."""

    def __init__(self, action: int, floor: int) -> None:
        self.action = action
        self.floor = floor
        self.exact = False


def plan_for(state: PferdeappelState, level: Level, rng: Rng, exact: Prover | None) -> Work[Plan]:
    chase = Chase(state)
    margin = max(level.margin, OPENING_MARGIN) if len(state.plops) < OPENING_PLOPS else level.margin
    rated = yield from AlphaBeta(chase, level.positions, level.turns, margin).rate()
    choice = pick(rng, [turn for turn, score in rated if score >= rated[0][1] - margin])
    plan = Plan(chase.action_of(choice), len(state.plops) - state.game.browns)
    if level.proof:
        actions: list[int] = []
        for action in [plan.action, *[chase.action_of(turn) for turn, _ in rated], *likeliest_first(state)]:
            if action not in actions:
                actions.append(action)
        yield from _prove(state, plan, actions, exact or Prover(state.game, level.proof))
    return plan


def _prove(state: PferdeappelState, plan: Plan, actions: list[int], prover: Prover) -> Work[None]:
    """Raise White's floor until it can go no higher or the budget is spent."""
    try:
        while (yield from prover.white_gets(state, plan.floor + 1)):
            floor = higher(state.game, plan.floor)
            if state.player == WHITE:
                plan.action = yield from securing(prover, state, floor, actions)
                actions = actions[actions.index(plan.action) :]
            plan.floor = floor
        if state.player == BROWN:
            prover.budget += prover.budget // 2  # a proof is worth nothing until its first move is found
            plan.action = yield from securing(prover, state, plan.floor, actions)
        plan.exact = True
    except OverBudgetError:
        return


class Planned(Rating):
    def __init__(self, plan: Plan) -> None:
        super().__init__({plan.action: 0.0})
        self.plan = plan


class Searcher(Rater):
    """White's two first leaps are mirror images, so only a `thorough` one, for hints, solves the field before them."""

    def __init__(self, game: Pferdeappel, level: Level, thorough: bool = False) -> None:
        super().__init__(game)
        self.level = level
        self.thorough = thorough
        # Kept between moves: its proofs save time, and with no budget they cannot change a choice.
        small = game.grid.width <= LARGEST_SIZE
        self.exact = Prover(game, UNLIMITED) if level is STRONG and small else None

    def rate(self, sight: Sight[PferdeappelState], rng: Rng, played: int) -> Work[Rating]:
        """A plan is for the most points. A review asks only who wins, and its scores are the mover's chances."""
        state = sight.state
        if played == NO_ACTION:
            exact = self.exact if state.plops or self.thorough else None
            return Planned((yield from plan_for(state, self.level, rng, exact)))
        try:
            return (yield from _proven(state, played))
        except OverBudgetError:
            pass
        return (yield from _estimated(state, played))

    def chances(self, sight: Sight[PferdeappelState], rating: Rating, action: int) -> list[float]:
        return two_chances(sight.seat, rating.scores[action])

    def explain(self, sight: Sight[PferdeappelState], rating: Rating) -> Advice:
        plan = cast(Planned, rating).plan
        return Advice(plan.action, _purpose(sight.state, plan.action) + _outlook(plan))


def _purpose(state: PferdeappelState, action: int) -> str:
    game, after = state.game, state.after(action)
    if after.ending == "captured":
        return "Capture White now: every further plop would cost you a point."
    if action == game.no_plop:
        return "Lay no second plop: " + ("none would help." if state.player == WHITE else "it would only help White.")
    name, other = game.grid.name(game.cell_of(action)), "Brown" if state.player == WHITE else "White"
    if state.has_leapt:
        if game.cell_of(action) in state.exits(1 - state.player):
            return f"A plop on {name} leaves {other} {plural(len(after.exits(1 - state.player)), 'leap')}."
        if state.player == WHITE:
            return f"A plop on {name} uses up the supply, and you can spare the square."
        return f"A plop on {name} closes a square that White would want later."
    onward = after.exits(state.player)
    if state.player == WHITE:
        danger = "in Brown's reach" if action in after.exits(BROWN) else "out of Brown's reach"
        return f"On {name} you are {danger}, with {plural(len(onward), 'way')} out."
    ways = after.exits(WHITE)
    covered = len([cell for cell in ways if cell in onward])
    if covered:
        return f"From {name} you guard {covered} of White's {plural(len(ways), 'way')} out."
    return f"From {name} you keep {plural(len(onward), 'leap')} for the chase."


def _outlook(plan: Plan) -> str:
    if not plan.exact:
        return f" White can be sure of at least {plural(plan.floor, 'point')}." if plan.floor > 0 else ""
    if plan.floor == 0:
        return " With best play it is a draw."
    return f" With best play {'White' if plan.floor > 0 else 'Brown'} scores {plural(abs(plan.floor), 'point')}."


def _white_result(prover: Prover, state: PferdeappelState) -> Work[int]:
    """1, 0 or -1."""
    if not (yield from prover.white_gets(state, 0)):
        return -1
    return 1 if (yield from prover.white_gets(state, 1)) else 0


def _proven(state: PferdeappelState, played: int) -> Work[Rating]:
    prover, after = Prover(state.game, JUDGE_PROOF), state.after(played)
    before = yield from _white_result(prover, state)
    result = yield from _white_result(prover, after)
    best = played
    if result != before:
        best = yield from securing(prover, state, before, likeliest_first(state))
    sign = 1 if state.player == WHITE else -1
    return Rating({best: (1 + sign * before) / 2, played: (1 + sign * result) / 2}, None, True)


def _estimate_after(state: PferdeappelState, action: int) -> Work[float]:
    """The mover's chance, always looking to the end of the other side's next turn."""
    after = state.after(action)
    if after.player == TERMINAL:
        return shares_of_victory(after)[state.player]
    rated = yield from AlphaBeta(Chase(after), JUDGE_POSITIONS, 2 if after.has_leapt else 1).rate()
    return winning_chance(rated[0][1] if after.player == state.player else -rated[0][1], CLEAR_LEAD)


def _estimated(state: PferdeappelState, played: int) -> Work[Rating]:
    chase = Chase(state)
    rated = yield from AlphaBeta(chase, JUDGE_POSITIONS, 2).rate()
    scores: dict[int, float] = {}
    for action in sorted({chase.action_of(rated[0][0]), played}):
        scores[action] = yield from _estimate_after(state, action)
    return Rating(scores)


BOTS: Final = Bots(
    {
        "easy": lambda game: Searcher(game, EASY),
        "normal": lambda game: Searcher(game, NORMAL),
        "strong": lambda game: Searcher(game, STRONG),
    },
    rater=lambda game: Searcher(game, STRONG, thorough=True),
)
