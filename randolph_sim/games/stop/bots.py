"""Stop!'s opponents, hints and review. All but the easy and normal bots read the solution, and are exact."""

from __future__ import annotations

from functools import partial
from typing import Final, cast

from randolph_sim.bots.alphabeta import WIN, AlphaBeta, Position, pick_near_best
from randolph_sim.bots.base import Advice, Bot, Sight, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games.stop.retrograde import Solution, placings_after, solution_of
from randolph_sim.games.stop.rules import THIEF, StopState
from randolph_sim.games.stop.tactics import NEVER, Tactics, clear_run

LOOKAHEAD_BUDGET: Final = 8000
MARGIN: Final = 20  # moves this close to the best are drawn by lot, so that games differ
RUN_WORTH: Final = 10_000
POINT_WORTH: Final = 30  # of the thief's room, against a hundredth of the map's height


class Chase(Position):
    """Judged as a person might: has the thief a clear run, how much room is left, and are the police in line?"""

    def __init__(self, state: StopState) -> None:
        self.game = state.game
        self.city = state.game.city
        self.thief = state.thief
        self.police = state.police
        self.thief_to_move = state.player == THIEF
        self.earlier: list[tuple[int, int]] = []

    def moves(self) -> list[int]:
        action_of = self.game.action_of
        if self.thief_to_move:
            return [action_of[self.thief, end] for end in self.city.thief_moves(self.thief, self.police)]
        if self.city.exit_set >> self.thief & 1:
            return []
        return [action_of[drive] for drive in self.city.police_moves(self.thief, self.police)[::-1]]

    def make(self, move: int) -> None:
        start, end = self.game.drives[move]
        self.earlier.append((self.thief, self.police))
        if self.thief_to_move:
            self.thief = end
        else:
            self.police ^= 1 << start | 1 << end
        self.thief_to_move = not self.thief_to_move

    def undo(self) -> None:
        self.thief, self.police = self.earlier.pop()
        self.thief_to_move = not self.thief_to_move

    def is_over(self) -> bool:
        return not self.moves()

    def key(self) -> int:
        return (self.police * self.city.size + self.thief) * 2 + int(self.thief_to_move)

    def score(self) -> int:
        city, thief, police = self.city, self.thief, self.police
        if self.is_over():
            return -WIN
        run = clear_run(city, thief, police if self.thief_to_move else police | city.ahead_of(police))
        if run < NEVER:
            worth = RUN_WORTH - POINT_WORTH * run
        else:
            foremost, hindmost = police.bit_length() - 1, (police & -police).bit_length() - 1
            ragged = city.ys[foremost] - city.ys[hindmost]
            worth = POINT_WORTH * city.room(thief, police).bit_count() + 2 * ragged - city.ys[thief]
        return worth if self.thief_to_move else -worth


class Lookahead(Bot):
    def __init__(self, game: Game, depth: int, budget: int = LOOKAHEAD_BUDGET) -> None:
        super().__init__(game)
        self.depth = depth
        self.budget = budget

    def think(self, sight: Sight[StopState], rng: Rng) -> Work[int]:
        return (yield from AlphaBeta(Chase(sight.state), self.budget, self.depth, MARGIN).choose(rng))


class Solved(Rating):
    """1 for a move that wins and 0 for one that loses, with the solution that says so."""

    def __init__(self, scores: dict[int, float], solution: Solution) -> None:
        super().__init__(scores, None, True)
        self.solution = solution


class Perfect(Rater):
    def rate(self, sight: Sight[StopState], rng: Rng, played: int) -> Work[Rating]:
        state = sight.state
        solution = yield from solution_of(state.game.city)
        winning, actions = solution.winning_actions(state), [] if played == NO_ACTION else [played]
        if played == NO_ACTION or (winning and played not in winning):
            actions += yield from Tactics(solution).best_actions(state)
        return Solved({action: 1.0 if action in winning else 0.0 for action in actions}, solution)

    def pick(self, sight: Sight[StopState], rating: Rating, rng: Rng) -> int:
        return pick_near_best(rating, 0, rng)

    def chances(self, sight: Sight[StopState], rating: Rating, action: int) -> list[float]:
        return two_chances(sight.seat, rating.scores[action])

    def explain(self, sight: Sight[StopState], rating: Rating) -> Advice:
        state, action, solution = sight.state, rating.best(), cast(Solved, rating).solution
        after, winning, choices = state.after(action), len(solution.winning_actions(state)), len(state.legal_actions())
        start, end = state.game.drives[action]
        reason = _thief_reason(solution, after) if sight.seat == THIEF else _police_reason(solution, after)
        if 0 < winning < choices and not after.is_terminal():
            reason += f" Of your {choices} moves, {'only this one wins' if winning == 1 else f'{winning} win'}."
        return Advice(action, f"Drive from {solution.city.names[start]} to {solution.city.names[end]}. {reason}")


def _thief_reason(solution: Solution, after: StopState) -> str:
    if after.is_terminal():
        return "You are out of the city." if after.ending == "escaped" else "Then no police car can move, and you win."
    holding = len(solution.holding(after.thief, after.police))
    if not holding:
        return "The cordon cannot hold: from there you can win whatever the police do."
    replies = len(placings_after(solution.city, after.thief, after.police))
    if holding == replies:
        return "Police who make no mistake will catch you. Stay on the move, and wait for one."
    return (
        f"Police who make no mistake will catch you, but you win after {replies - holding} of their {replies} replies."
    )


def _police_reason(solution: Solution, after: StopState) -> str:
    if after.is_terminal():
        return "That boxes the thief in."
    if not solution.police_hold(after.thief, after.police):
        return "The cordon is broken, and a thief who makes no mistake gets away. This makes it hardest."
    turns = Tactics(solution).turns_to_catch(after.thief, after.police)
    if turns < NEVER:
        return f"The thief is then caught within {turns} more {'turn' if turns == 1 else 'turns'}."
    return "The cordon is proven to hold."


BOTS: Final = Bots(
    {"easy": partial(Lookahead, depth=2), "normal": partial(Lookahead, depth=6), "strong": Perfect}, rater=Perfect
)
