"""Über Bord's bots, hints and verdicts."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, AlphaBeta, winning_chance
from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.game import Game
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


def _state(sight: Sight) -> UberBordState:
    state = sight.state
    assert isinstance(state, UberBordState)
    return state


def _search(state: UberBordState, budget: int) -> AlphaBeta:
    return AlphaBeta(Raft(state, state.side_of(state.player)), budget, MAX_DEPTH)


def _pie_scores(state: UberBordState, budget: int, depth: int = MAX_DEPTH) -> Work[dict[int, int]]:
    """What each choice is worth. Whoever picks a colour leaves the first move to the other one."""
    scores: dict[int, int] = {}
    for colour in (WHITE, RED):
        raft = Raft(state, 1 - colour)
        if raft.is_over():
            scores[TAKE + colour] = -raft.score()
        else:
            rated = yield from AlphaBeta(raft, budget // 2, depth).rate()
            scores[TAKE + colour] = -rated[0][1]
    if state.phase == PIE:
        scores[MOVE_FIRST] = -max(scores.values())
    return scores


def _best(scores: dict[int, int]) -> int:
    return max(scores, key=lambda action: scores[action])


class Pusher(Bot):
    def __init__(self, game: Game, budget: int, depth: int, margin: int, eager: bool = False) -> None:
        super().__init__(game)
        self.budget = budget
        self.depth = depth
        self.margin = margin
        self.eager = eager

    def think(self, sight: Sight, rng: Rng) -> Work[int]:
        state = _state(sight)
        if state.phase == PLACING:
            # The colours and the start are settled afterwards, by lot, so no place favours either player.
            return pick(rng, sight.legal_actions())
        if state.phase != PUSHING:
            return _best((yield from _pie_scores(state, self.budget, self.depth)))
        raft = Raft(state, state.side_of(state.player), self.eager)
        return (yield from AlphaBeta(raft, self.budget, self.depth, self.margin).choose(rng))


def _most_overboard(state: UberBordState, colour: int) -> int:
    return max([len(state.falling(action)) for action in state.pushes(colour)], default=0)


def _reason(state: UberBordState, action: int, score: int) -> str:
    colour, fallen = state.side_of(state.player), len(state.falling(action))
    enemy, (start, end) = COLOURS[1 - colour], ends(action)
    after = state.clone()
    after.apply_trusted(action)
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


def advise(sight: Sight, rng: Rng) -> Work[Advice]:
    state = _state(sight)
    if state.phase == PLACING:
        reason = "Any crossing will do: nobody knows yet who will play this colour."
        return Advice(pick(rng, sight.legal_actions()), reason)
    if state.phase == PUSHING:
        rated = yield from _search(state, STRONG_BUDGET).rate()
        return Advice(rated[0][0], _reason(state, rated[0][0], rated[0][1]))
    scores = yield from _pie_scores(state, STRONG_BUDGET)
    best = _best(scores)
    if best == MOVE_FIRST:
        reason = "Move first: on this raft the first push seems worth more than either colour."
    else:
        reason = f"Take {COLOURS[best - TAKE]}: it stands better to meet the first push."
    odds = [
        [state.game.action_name(action), percent(winning_chance(score, CLEAR_LEAD))] for action, score in scores.items()
    ]
    return Advice(best, reason, [["Choice", "Estimated chance"], *odds])


def judge(sight: Sight, played: int, rng: Rng) -> Work[Verdict]:
    state = _state(sight)
    if state.phase == PLACING:
        return Verdict.between_two(sight.seat, played, 0.5, 0.5)
    if state.phase == PUSHING:
        return (yield from _search(state, JUDGE_BUDGET).judge(sight.seat, played, CLEAR_LEAD))
    scores = yield from _pie_scores(state, JUDGE_BUDGET)
    best = _best(scores) if scores[_best(scores)] > scores[played] else played
    chances = [winning_chance(scores[action], CLEAR_LEAD) for action in (best, played)]
    return Verdict.between_two(sight.seat, best, chances[0], chances[1])


BOTS: Final = Bots(
    {
        "easy": lambda game: Pusher(game, STRONG_BUDGET // 10, 1, 90),
        "normal": lambda game: Pusher(game, STRONG_BUDGET // 10, MAX_DEPTH, 40),
        "strong": lambda game: Pusher(game, STRONG_BUDGET, MAX_DEPTH, 2, eager=True),
    },
    advise=advise,
    judge=judge,
)
