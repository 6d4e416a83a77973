"""Each snail's exact chances, by counting sequences of dice.

The left die moves before the right, so a race is one long row of single dice, and a throw is two of them.
"""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import Final

from randolph_sim.games.tempo_kleine_schnecke.rules import SNAILS, TempoState

REMEMBERED: Final = 4096

Needs = tuple[int, ...]


class Prospect:
    def __init__(self, first: Fraction, last: Fraction) -> None:
        self.first = first
        self.last = last


@lru_cache(REMEMBERED)
def rows_short_of(needs: Needs) -> list[int]:
    """By length: how many rows of dice, in these snails' colours alone, bring none of them home."""
    if not needs:
        return [1]
    others = rows_short_of(needs[1:])
    rows = [0] * (len(others) + needs[0] - 1)
    for length, count in enumerate(others):
        for steps in range(needs[0]):
            rows[length + steps] += count * comb(length + steps, steps)
    return rows


@lru_cache(REMEMBERED)
def beats(need: int, rivals: Needs) -> Fraction:
    """The chance that a snail is home before all of its rivals. Dice of other colours only pass the time."""
    colours, rows, total = len(rivals) + 1, rows_short_of(rivals), 0
    for length, count in enumerate(rows):
        total = total * colours + count * comb(length + need - 1, length)
    return Fraction(total, colours ** (len(rows) - 1 + need))


@lru_cache(REMEMBERED)
def trails(need: int, rivals: Needs) -> Fraction:
    """The chance that it beats none of them, by inclusion and exclusion."""
    total = Fraction(0)
    for size in range(len(rivals) + 1):
        for group in combinations(rivals, size):
            total += -beats(need, group) if size % 2 else beats(need, group)
    return total


def prospects(state: TempoState) -> list[Prospect]:
    """Each snail's chances, counting any dice that are still to be moved. That of being last, only if it wins too."""
    state = state.settled()
    needs, found = state.needs(), []
    for snail, need in enumerate(needs):
        rivals = tuple(sorted(left for other, left in enumerate(needs) if left and other != snail))
        first = Fraction(snail == state.home[0]) if state.home else beats(need, rivals)
        last = trails(need, rivals) if need and state.game.last_wins else Fraction(snail in state.home[SNAILS - 1 :])
        found.append(Prospect(first, last))
    return found
