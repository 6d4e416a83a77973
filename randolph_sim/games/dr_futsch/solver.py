"""Dr. Futsch, solved for a lone investigator: for `randolph solve`."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from randolph_sim.bots.parts import Solver
from randolph_sim.engine.work import Work
from randolph_sim.games.dr_futsch.questioning import BEST
from randolph_sim.games.dr_futsch.rules import CARDS, SHOW, WEAR, DrFutsch


def solve(game: DrFutsch) -> Work[dict[str, Any]]:
    """The least mean number of cards, the exact one included, and a round against the disguise that takes longest."""
    line: list[str] = []
    lengths = list(range(1, CARDS + 1))  # drawn blind, the exact card is as likely to lie at any depth
    if not game.draw:
        lengths = yield from BEST.lengths([])
        cards = yield from _longest([])
        line = [game.action_name(WEAR.action(cards[-1])), *[game.action_name(SHOW.action(card)) for card in cards]]
    mean = Fraction(sum(lengths), CARDS)
    return {"value": float(mean), "exact": str(mean), "most": max(lengths), "line": line}


def _longest(clues: list[tuple[int, int]]) -> Work[list[int]]:
    best = yield from BEST.best_cards(clues)
    longest: list[int] = []
    for branch in BEST.branches(clues, best[0]):
        cards = yield from _longest(branch)
        if len(cards) > len(longest):
            longest = cards
    return [best[0], *longest]


SOLVER = Solver(solve, options=["draw"], unaffected_by=["rounds", "tie_break"])
