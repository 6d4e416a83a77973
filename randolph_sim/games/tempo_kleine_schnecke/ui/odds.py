"""The exact odds of the snail race, by counting sequences of dice.

The left die moves before the right, so a race is one long row of single dice, and a throw is two of them.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations
from math import comb
from typing import NamedTuple

from randolph_sim.engine.info import Setup
from randolph_sim.engine.rng import Rng
from randolph_sim.games._luck.bots import played_out
from randolph_sim.games.tempo_kleine_schnecke.rules import (
    DICE,
    FIRST,
    FIRST_AND_LAST,
    INFO,
    SNAILS,
    Tempo,
    TempoState,
)
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

REMEMBERED = 4096

Needs = tuple[int, ...]
RACES = {"first": "Race until the first snail finishes", "last": "Race until the last snail finishes"}


class Prospect(NamedTuple):
    first: Fraction
    last: Fraction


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
    groups = (group for size in range(len(rivals) + 1) for group in combinations(rivals, size))
    return sum(((-1) ** len(group) * beats(need, group) for group in groups), Fraction(0))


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


def race_lengths(track: int) -> dict[int, Fraction]:
    """The chance that the first snail gets home with each throw."""
    rows = rows_short_of((track,) * SNAILS)
    running = [*(Fraction(rows[dice], SNAILS**dice) for dice in range(0, len(rows), DICE)), Fraction(0)]
    ends = {throw: running[throw - 1] - running[throw] for throw in range(1, len(running))}
    return {throw: chance for throw, chance in ends.items() if chance}


def mean_to_first(track: int) -> Fraction:
    return sum((throw * chance for throw, chance in race_lengths(track).items()), Fraction(0))


def mean_to_last(track: int) -> Fraction:
    """By inclusion and exclusion, from the mean wait for the first of one snail, of two, and so on."""
    total = Fraction(0)
    for snails in range(1, SNAILS + 1):
        # Each row is padded with other colours in every way that gives an even length: two negative binomial series.
        wait = sum(
            count * (Fraction(1, snails ** (dice + 1)) + Fraction((-1) ** dice, (2 * SNAILS - snails) ** (dice + 1)))
            for dice, count in enumerate(rows_short_of((track,) * snails))
        )
        total += (-1) ** (snails + 1) * comb(SNAILS, snails) * wait * Fraction(SNAILS, 2)
    return total


def _start(track: int, variant: str, lead: int = 0) -> TempoState:
    state = Tempo(Setup(INFO, SNAILS, variant, {"track": track})).new_state()
    state.places[0] = lead
    return state


def _length(start: TempoState, rng: Rng) -> Sequence[float]:
    return [played_out(start, rng).throws()]


def _red_wins(start: TempoState, rng: Rng) -> Sequence[float]:
    return [played_out(start, rng).winners == [0]]


def _race(track: int, which: str, variant: str, mean: Fraction) -> Experiment:
    trial = quick(partial(_length, _start(track, variant)))
    return Experiment(
        f"until the {which} snail finishes", [Measure("mean throws", False, mean)], trial, label=RACES[which]
    )


def _to_last(track: int) -> Experiment:
    return _race(track, "last", FIRST_AND_LAST, mean_to_last(track))


def experiments(game: Tempo) -> list[Experiment]:
    to_first = _race(game.track, "first", FIRST, mean_to_first(game.track))
    return [to_first, _to_last(game.track)] if game.last_wins else [to_first]


def more_experiments(game: Tempo) -> list[Experiment]:
    lead = game.track // 2
    measure = Measure("red is first", True, beats(game.track - lead, (game.track,) * (SNAILS - 1)))
    trial = quick(partial(_red_wins, _start(game.track, FIRST, lead)))
    return [
        _to_last(game.track),
        Experiment("red starts half way", [measure], trial, label="Start the red snail half way"),
    ]


ODDS = Odds(experiments, more=more_experiments, options=["track"], unaffected_by=["share_snails", "by_hand"])
