"""Über Bord's bots, hints and verdicts."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, AlphaBeta, pick_near_best, winning_chance
from randolph_sim.bots.base import Advice, Sight, percent, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.uber_bord.rules import (
    BOARD,
    COLOURS,
    MOVE_FIRST,
    PIE,
    PLACING,
    PUSHING,
    RED,
    TAKE,
    WHITE,
    UberBordState,
    ends,
)
from randolph_sim.games.uber_bord.search import MAX_DEPTH, Raft, mover_wins_duel

STRONG_BUDGET: Final = 36_000
JUDGE_BUDGET: Final = STRONG_BUDGET // 3
CLEAR_LEAD: Final = 320


def _rate_pie(state: UberBordState, budget: int, depth: int) -> Work[Rating]:
    """What each choice is worth. Whoever picks a colour leaves the first move to the other one."""
    scores: dict[int, float] = {}
    for colour in (WHITE, RED):
        raft = Raft(state, 1 - colour)
        if raft.is_over():
            scores[TAKE.action(colour)] = float(-raft.score())
        else:
            rated = yield from AlphaBeta(raft, budget // 2, depth).rate()
            scores[TAKE.action(colour)] = float(-rated[0][1])
    if state.phase == PIE:
        scores[MOVE_FIRST] = -max(scores.values())
    return Rating(scores)


class Searcher(Rater):
    def __init__(self, game: Game, budget: int, depth: int, margin: int, eager: bool = False) -> None:
        super().__init__(game)
        self.budget = budget
        self.depth = depth
        self.margin = margin
        self.eager = eager

    def rate(self, sight: Sight[UberBordState], rng: Rng, played: int) -> Work[Rating]:
        state, budget = sight.state, self.budget if played == NO_ACTION else JUDGE_BUDGET
        if state.phase == PLACING:
            # The colours and the start are settled afterwards, by lot, so no place favours either player.
            return Rating({pick(rng, sight.legal_actions()) if played == NO_ACTION else played: 0.0})
        if state.phase != PUSHING:
            return (yield from _rate_pie(state, budget, self.depth))
        raft = Raft(state, state.side_of(state.player), self.eager)
        return (yield from AlphaBeta(raft, budget, self.depth, self.margin).rating(played))

    def pick(self, sight: Sight[UberBordState], rating: Rating, rng: Rng) -> int:
        return pick_near_best(rating, self.margin, rng) if sight.state.phase == PUSHING else rating.best()

    def chances(self, sight: Sight[UberBordState], rating: Rating, action: int) -> list[float]:
        return two_chances(sight.seat, winning_chance(int(rating.scores[action]), CLEAR_LEAD, rating.proven))

    def explain(self, sight: Sight[UberBordState], rating: Rating) -> Advice:
        state, best = sight.state, rating.best()
        if state.phase == PLACING:
            return Advice(best, "Any crossing will do: nobody knows yet who will play this colour.")
        if state.phase == PUSHING:
            return Advice(best, _reason(state, best, rating.scores[best]))
        if best == MOVE_FIRST:
            reason = "Move first: on this raft the first push seems worth more than either colour."
        else:
            reason = f"Take {COLOURS[TAKE.part(best)]}: it stands better to meet the first push."
        odds = [
            [state.game.action_name(action), percent(self.chances(sight, rating, action)[sight.seat])]
            for action in rating.scores
        ]
        return Advice(best, reason, [["Choice", "Estimated chance"], *odds])


def _most_overboard(state: UberBordState, colour: int) -> int:
    return max([len(state.falling(action)) for action in state.pushes(colour)], default=0)


def _reason(state: UberBordState, action: int, score: float) -> str:
    colour, fallen = state.side_of(state.player), len(state.falling(action))
    enemy, (start, end) = COLOURS[1 - colour], ends(action)
    after = state.after(action)
    move = f"{'Push' if fallen else 'Step'} from {BOARD.name(start)} to {BOARD.name(end)}"
    if after.winners:
        return f"{move}: that wins the game."
    reply, threat = _most_overboard(after, 1 - colour), _most_overboard(after, colour)
    answer = f"{enemy} can then push off {f'at most {reply}' if reply else 'none'} of yours"
    gain = f"{fallen} overboard. " if fallen else f"it threatens to push off {threat}. " if threat else ""
    words = f"{move}{':' if gain else '.'} {gain}{answer}."
    if score >= CERTAIN:
        return f"{words} From here you can force a win."
    if score <= -CERTAIN:
        return f"{words} With best play {enemy} wins whatever you do."
    if after.aboard == [1, 1] and not mover_wins_duel(after.colours().index(1 - colour), end):
        return f"{words} Keep closing in, and {enemy} must give way into a corner."
    return words


BOTS: Final = Bots(
    {
        "easy": lambda game: Searcher(game, STRONG_BUDGET // 10, 1, 90),
        "normal": lambda game: Searcher(game, STRONG_BUDGET // 10, MAX_DEPTH, 40),
        "strong": lambda game: Searcher(game, STRONG_BUDGET, MAX_DEPTH, 2, eager=True),
    },
    rater=lambda game: Searcher(game, STRONG_BUDGET, MAX_DEPTH, 0),
)
