"""Dumme Dame's opponents, hints and review. Up to 4×4, the strong bot, the hints and the review are exact."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.alphabeta import AlphaBeta, StatePosition
from randolph_sim.bots.base import Advice, Bot, Sight, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.bots.treesearch import TreeSearchBot
from randolph_sim.engine.game import NO_ACTION, Game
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


class Proof(Rating):
    """1 for a move that wins and 0 for one that loses. `winners` is a count for the hint, or 0 if there is none.

    It counts the mover's winning moves or, where there is none, the winning answers to the best trap.
    """

    def __init__(self, scores: dict[int, float], winners: int = 0) -> None:
        super().__init__(scores, None, True)
        self.winners = winners


class Perfect(Rater):
    """It `counts` the winners only for hints: that takes longer than finding one."""

    def __init__(self, game: Game, counts: bool = False) -> None:
        super().__init__(game)
        self.counts = counts

    def rate(self, sight: Sight[DummeDameState], rng: Rng, played: int) -> Work[Rating]:
        state, reviewing = sight.state, played != NO_ACTION
        prover, marks = Prover(state.game), _candidates(state, rng)
        winner = yield from prover.first_winner([state.game.marks[played], *marks] if reviewing else marks, state.used)
        if prover.exhausted():
            search = TreeSearchBot(self.game, REVIEW_PLAYOUTS if reviewing else PLAYOUTS)
            return (yield from search.rate(sight, rng, played))
        if reviewing:
            return Proof({played: 0.0} if winner is None else {played: 0.0, winner.action: 1.0})
        mark = winner if winner is not None else (yield from _best_trap(prover, state, marks))
        winning: list[Mark] = []
        if self.counts and winner is None:
            winning = yield from prover.winners(_answers(state, mark), state.used | mark.uses)
        elif self.counts and state.written and len(marks) > 1:
            winning = yield from prover.winners(marks, state.used)
        return Proof({mark.action: 0.0 if winner is None else 1.0}, 0 if prover.exhausted() else len(winning))

    def chances(self, sight: Sight[DummeDameState], rating: Rating, action: int) -> list[float]:
        return two_chances(sight.seat, rating.scores[action]) if rating.proven else rating.chances[action]

    def explain(self, sight: Sight[DummeDameState], rating: Rating) -> Advice:
        state, grid, mark = sight.state, sight.state.game.grid, sight.state.game.marks[rating.best()]
        if isinstance(rating, Proof):
            reason = _reason(state, mark, rating)
        else:
            reason = f"Nothing is proven yet. {TreeSearchBot(self.game, PLAYOUTS).explain(sight, rating).reason}"
        told = f"Write {mark.number} in {grid.name(mark.start)}, pointing to {grid.name(mark.end)}."
        return Advice(mark.action, f"{told} {reason}")


def _reason(state: DummeDameState, mark: Mark, proof: Proof) -> str:
    answers, winners = len(_answers(state, mark)), proof.winners
    if proof.scores[mark.action] == 0.0:
        trap = f" This sets the best trap: you win after {answers - winners} of {answers} answers."
        return f"Every move loses against best play.{trap if 0 < winners < answers else ''}"
    if not answers:
        return "No arrow can be drawn from there, so you win at once."
    count = f" Of your {len(state.open_marks())} moves, {winners} {'wins' if winners == 1 else 'win'}."
    return f"It is proven to win: whatever the answer, you can make the last move.{count if winners else ''}"


BOTS: Final = Bots(
    {"easy": partial(Lookahead, depth=2), "normal": partial(Lookahead, depth=6), "strong": Perfect},
    rater=partial(Perfect, counts=True),
)
