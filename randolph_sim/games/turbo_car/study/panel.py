"""Turbo Car in the Dice lab: how a small risk in each turn grows over a race."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import comb

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from randolph_sim.analysis import panels, plots
from randolph_sim.analysis.panels import Comparison, Control, Panel, Plot, Report
from randolph_sim.analysis.samplers import DiceSampler
from randolph_sim.games.turbo_car.course import risks
from randolph_sim.games.turbo_car.rules import ALL_DICE, CRASH, FIRST_DICE, INFO, STALL
from randolph_sim.stats.intervals import Tally

DRIVES, STALLS, CRASHES = range(3)
FACES = 6
TABLE_STEP = 5  # turns between the table's rows on the race
RACE_FORMULA = "1 − (1 − p)ⁿ".replace(" ", "\N{NO-BREAK SPACE}")

Policy = Sequence[int]  # extra dice, by the number of X among the first three


def turn_risks(x_faces: int, policy: Policy) -> tuple[Fraction, Fraction]:
    """The exact chances that a turn ends in a stall, and in a crash."""
    x = Fraction(x_faces, FACES)
    stall = crash = Fraction(0)
    for xs, more in enumerate(policy):
        showing = comb(FIRST_DICE, xs) * x**xs * (1 - x) ** (FIRST_DICE - xs)
        then_stall, then_crash = risks(x_faces, more, xs)
        stall += showing * then_stall
        crash += showing * then_crash
    return stall, crash


def fate(policy: Policy, throw: tuple[int, ...]) -> int:
    """`throw` has a 1 for each X."""
    xs = sum(throw[: FIRST_DICE + policy[sum(throw[:FIRST_DICE])]])
    return CRASHES if xs >= CRASH else STALLS if xs == STALL else DRIVES


def sampler(x_faces: int, policy: Policy) -> DiceSampler:
    return DiceSampler([1] * x_faces + [0] * (FACES - x_faces), ALL_DICE, partial(fate, policy))


def _simulate(dice: DiceSampler, turns: int, races: int, seed: int) -> tuple[int, list[int]]:
    """The races that stall in their first turn, and those that have crashed by the end of each turn."""
    bits = np.random.PCG64(seed)
    first = dice.sample(bits, races)
    crashed = first == CRASHES
    so_far = [int(np.count_nonzero(crashed))]
    for _ in range(turns - 1):
        crashed |= dice.sample(bits, races) == CRASHES
        so_far.append(int(np.count_nonzero(crashed)))
    return int(np.count_nonzero(first == STALLS)), so_far


def _over_a_race(race: Sequence[Comparison]) -> Figure:
    figure, axes = panels.canvas("Turns", "Chance of having crashed")
    turns = range(len(race) + 1)
    exact = [0.0, *(float(row.exact) for row in race)]
    value, low, high = zip((0.0, 0.0, 0.0), *(row.estimate[:3] for row in race), strict=True)
    axes.plot(turns, exact, color=plots.BLUE, linewidth=2, label="Exact")
    axes.plot(turns, value, "o", color=plots.RED, markersize=2.8, label="Simulated, 95% interval")
    axes.fill_between(turns, low, high, color=plots.RED, alpha=0.2, linewidth=0)
    axes.set_xlim(left=0)
    axes.set_ylim(0, min(1.02, max(0.01, 1.05 * max(*high, *exact))))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    plots.in_percent(axes)
    plots.legend(axes)
    return figure


def _turns(count: int) -> str:
    return "1 turn" if count == 1 else f"{count} turns"


def _summary(stall: Fraction, crash: Fraction, turns: int) -> str:
    if crash == 0:
        return f"This driver stalls in {float(stall):.2%} of turns, and can never crash."
    return (
        f"This driver stalls in {float(stall):.2%} of turns and crashes in {float(crash):.2%}. "
        f"In a race of {_turns(turns)}, the chance of a crash is {float(1 - (1 - crash) ** turns):.2%}."
    )


def report(x_faces: int, turns: int, trials: int, seed: int, **extra_dice: int) -> Report:
    policy = [extra_dice[f"extra_on_{xs}_x"] for xs in range(FIRST_DICE + 1)]
    stall, crash = turn_risks(x_faces, policy)
    stalls, crashes = _simulate(sampler(x_faces, policy), turns, trials, seed)
    one_turn = {
        "stall": Comparison("Stall in a turn", stall, Tally(trials, stalls).chance()),
        "crash": Comparison("Crash in a turn", crash, Tally(trials, crashes[0]).chance()),
    }
    race = [
        Comparison(f"Crash within {_turns(turn)}", 1 - (1 - crash) ** turn, Tally(trials, count).chance())
        for turn, count in enumerate(crashes, 1)
    ]
    shown = [
        Plot(
            "One turn",
            panels.chance_bars(one_turn, "How the turn ends"),
            f"The chances of a stall and of a crash, exact and in the first turns of {trials:,} simulated races.",
        ),
        Plot(
            "A whole race",
            _over_a_race(race),
            f"With a crash chance of p a turn, the risk within n turns is {RACE_FORMULA}. "
            "The dots follow the same races, so they stray together.",
        ),
    ]
    milestones = [row for turn, row in enumerate(race, 1) if turn % TABLE_STEP == 0 or turn == turns]
    return Report(_summary(stall, crash, turns), shown, [*one_turn.values(), *milestones])


PANEL = Panel(
    INFO.title,
    "Throw three dice, look at them, and add one or two more if you dare. Each die that shows a colour can move the "
    "car, but three X in all stall it for the turn, and four or more crash it out of the race. How bold can you be?",
    {
        "The driver’s extra dice": [
            Control(f"extra_on_{xs}_x", f"With {xs or 'no'} X showing", range(ALL_DICE - FIRST_DICE + 1), more)
            for xs, more in enumerate([2, 2, 2, 0])
        ],
        "The dice and the race": [
            Control("x_faces", "X faces on a die", range(FACES), 2),
            Control("turns", "Turns in a race", range(1, 61), 20),
        ],
        "The simulation": panels.simulation_controls("Races"),
    },
    report,
)
