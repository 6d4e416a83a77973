"""Scores that are carried from one round of a match to the next."""

from __future__ import annotations

from randolph_sim.engine.bounds import Bound


def leaders(scores: list[int], lowest: bool = False) -> list[int]:
    """The seats with the best score."""
    best = min(scores) if lowest else max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]


class Scoresheet:
    """It is never changed, so clones of a state can share it."""

    def __init__(self, totals: list[int], rounds: int = 0) -> None:
        self.totals = totals
        self.rounds = rounds

    def after(self, scores: list[int]) -> Scoresheet:
        return Scoresheet([total + scores[seat] for seat, total in enumerate(self.totals)], self.rounds + 1)

    def features(self) -> list[int]:
        return [self.rounds, *self.totals]

    def bounds(self, most_rounds: int, highest_total: int) -> list[Bound]:
        return [(0, most_rounds)] + [(0, highest_total)] * len(self.totals)

    def __reduce__(self) -> tuple[type[Scoresheet], tuple[list[int], int]]:
        return Scoresheet, (self.totals, self.rounds)
