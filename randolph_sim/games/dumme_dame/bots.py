"""Dumme Dame's opponents, hints and review. Up to 4×4, the strong bot, the hints and the review are exact."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.alphabeta import AlphaBeta, StatePosition
from randolph_sim.bots.base import Advice, Bot, Sight, Verdict
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.treesearch import TreeSearchBot
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.engine.work import Work
from randolph_sim.games.dumme_dame.rules import DummeDameState, Mark
from randolph_sim.games.dumme_dame.solver import Prover

LOOKAHEAD_BUDGET: Final = 5000
PLAYOUTS: Final = 600  # where a large sheet is still too open to solve
REVIEW_PLAYOUTS: Final = 100


class Unfinished(StatePosition[DummeDameState]):
    """Both players have the same moves, so short of the end nothing says who is ahead."""

    def estimate(self) -> int:
        return 0


class Lookahead(Bot):
    def __init__(self, game: Game, depth: int) -> None:
        super().__init__(game)
        self.depth = depth

    def think(self, sight: Sight[DummeDameState], rng: Rng) -> Work[int]:
        return (yield from AlphaBeta(Unfinished(sight.state), LOOKAHEAD_BUDGET, self.depth).choose(rng))


def _answers(state: DummeDameState, mark: Mark) -> list[Mark]:
    return state.game.answers(mark, state.used | mark.uses)


def _candidates(state: DummeDameState, rng: Rng) -> list[Mark]:
    """In an order drawn by lot, but with any that ends the game first."""
    marks = state.open_marks()
    shuffle(rng, marks)
    return [mark for mark in marks if not _answers(state, mark)] or marks


def _best_trap(prover: Prover, state: DummeDameState, marks: list[Mark]) -> Work[Mark]:
    """In a lost position, the mark after which the smallest share of the answers win."""
    best, least = marks[0], 2.0
    for mark in marks:
        answers = _answers(state, mark)
        winning = yield from prover.winners(answers, state.used | mark.uses)
        if prover.exhausted():
            break
        if len(winning) / len(answers) < least:
            best, least = mark, len(winning) / len(answers)
    return best


class Perfect(Bot):
    def think(self, sight: Sight[DummeDameState], rng: Rng) -> Work[int]:
        state = sight.state
        prover, marks = Prover(state.game), _candidates(state, rng)
        mark = yield from prover.first_winner(marks, state.used)
        if prover.exhausted():
            return (yield from TreeSearchBot(self.game, PLAYOUTS).think(sight, rng))
        if mark is None:
            mark = yield from _best_trap(prover, state, marks)
        return mark.action


def advise(sight: Sight[DummeDameState], rng: Rng) -> Work[Advice]:
    state = sight.state
    game, prover, marks = state.game, Prover(state.game), _candidates(state, rng)
    mark = yield from prover.first_winner(marks, state.used)
    if prover.exhausted():
        guess = yield from TreeSearchBot(game, PLAYOUTS).advise(sight, rng)
        return Advice(guess.action, f"{_told(state, game.marks[guess.action])} Nothing is proven yet. {guess.reason}")
    if mark is None:
        mark = yield from _best_trap(prover, state, marks)
        answers = _answers(state, mark)
        winning = yield from prover.winners(answers, state.used | mark.uses)
        reason = "Every move loses against best play."
        if len(winning) < len(answers) and not prover.exhausted():
            reason += (
                f" This sets the best trap: you win after {len(answers) - len(winning)} of {len(answers)} answers."
            )
    elif not _answers(state, mark):
        reason = "No arrow can be drawn from there, so you win at once."
    else:
        reason = "It is proven to win: whatever the answer, you can make the last move."
        if state.written:
            winning = yield from prover.winners(marks, state.used)
            if len(marks) > 1 and not prover.exhausted():
                reason += f" Of your {len(marks)} moves, {len(winning)} {'wins' if len(winning) == 1 else 'win'}."
    return Advice(mark.action, f"{_told(state, mark)} {reason}")


def _told(state: DummeDameState, mark: Mark) -> str:
    grid = state.game.grid
    return f"Write {mark.number} in {grid.name(mark.start)}, pointing to {grid.name(mark.end)}."


def judge(sight: Sight[DummeDameState], played: int, rng: Rng) -> Work[Verdict]:
    state = sight.state
    prover, own = Prover(state.game), state.game.marks[played]
    best = yield from prover.first_winner([own, *_candidates(state, rng)], state.used)
    if prover.exhausted():
        return (yield from TreeSearchBot(state.game, REVIEW_PLAYOUTS).judge(sight, played, rng))
    if best is None:
        return Verdict.between_two(sight.seat, played, 0.0, 0.0, True)
    return Verdict.between_two(sight.seat, best.action, 1.0, 1.0 if best is own else 0.0, True)


BOTS: Final = Bots(
    {"easy": partial(Lookahead, depth=2), "normal": partial(Lookahead, depth=6), "strong": Perfect},
    advise=advise,
    judge=judge,
)
