"""How long the snail race lasts, exact beside simulated."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import comb

from randolph_sim.engine.info import Setup
from randolph_sim.engine.rng import Rng
from randolph_sim.games._luck.bots import played_out
from randolph_sim.games.tempo_kleine_schnecke.prospects import beats, rows_short_of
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

RACES = {"first": "Race until the first snail finishes", "last": "Race until the last snail finishes"}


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
        f"until the {which} snail finishes",
        [Measure("mean throws", False, mean, "Mean throws")],
        trial,
        label=RACES[which],
    )


def _to_last(track: int) -> Experiment:
    return _race(track, "last", FIRST_AND_LAST, mean_to_last(track))


def experiments(game: Tempo) -> list[Experiment]:
    to_first = _race(game.track, "first", FIRST, mean_to_first(game.track))
    return [to_first, _to_last(game.track)] if game.last_wins else [to_first]


def more_experiments(game: Tempo) -> list[Experiment]:
    lead = game.track // 2
    measure = Measure("red is first", True, beats(game.track - lead, (game.track,) * (SNAILS - 1)), "Red is first")
    trial = quick(partial(_red_wins, _start(game.track, FIRST, lead)))
    return [
        _to_last(game.track),
        Experiment("red starts half way", [measure], trial, label="Start the red snail half way"),
    ]


ODDS = Odds(experiments, more=more_experiments, options=["track"], unaffected_by=["share_snails", "by_hand"])
