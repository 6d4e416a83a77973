"""Push Over in the Dice lab: what a stopping rule gains, and what it risks."""

from functools import cache, partial

import numpy as np
from matplotlib.figure import Figure

from randolph_sim.analysis import panels, plots
from randolph_sim.analysis.panels import Comparison, Control, Panel, Plot, Report
from randolph_sim.analysis.samplers import DiceSampler
from randolph_sim.games.push_over.rules import DICE, INFO, LIMIT, PIPS
from randolph_sim.games.push_over.ui import odds
from randolph_sim.games.push_over.ui.odds import BUST, Rule
from randolph_sim.stats.intervals import Tally


def rule_of(second_up_to: int, third_up_to: int) -> Rule:
    """Throw again on any total up to these. Totals that cannot come up are left out, as in `odds.all_rules`."""
    second = tuple(pips for pips in PIPS if pips <= second_up_to)
    totals = {first + pips for first in second for pips in PIPS}
    return Rule(second, tuple(sorted(total for total in totals if total <= third_up_to)))


def distance(rule: Rule, throw: tuple[int, ...]) -> int:
    thrown = total = 0
    while rule.throws_again(thrown, total):
        total += throw[thrown]
        thrown += 1
        if total > LIMIT:
            return BUST
    return thrown * total


def sampler(rule: Rule) -> DiceSampler:
    return DiceSampler(PIPS, DICE, partial(distance, rule))


@cache
def _places() -> dict[Rule, tuple[float, float]]:
    """Each rule's bust chance and mean distance."""
    chances = {rule: odds.distances(rule) for rule in odds.all_rules()}
    return {rule: (float(odds.bust(each)), float(odds.mean(each))) for rule, each in chances.items()}


def _among_all(rule: Rule) -> Figure:
    figure, axes = panels.canvas("Bust chance", "Mean distance")
    places = _places()
    axes.plot(*zip(*set(places.values()), strict=True), "o", color=plots.GREY, markersize=4, label="A rule")
    axes.plot(*places[odds.best_rule()], "*", color=plots.GOLD, markersize=12, label="The farthest")
    axes.plot(*places[rule], "o", color=plots.RED, markersize=16, fillstyle="none", markeredgewidth=2, label="Yours")
    axes.margins(0.08)
    plots.in_percent(axes, "x")
    plots.legend(axes)
    return figure


def _summary(rule: Rule) -> str:
    (bust, mean), best = _places()[rule], odds.best_rule()
    most = _places()[best][1]
    verdict = "No rule goes farther." if mean == most else f"The farthest rule averages {most:.2f} ({best})."
    return f"Your rule ({rule}) rides {mean:.2f} stations on average, and goes bust in {bust:.1%} of turns. {verdict}"


def report(second_up_to: int, third_up_to: int, trials: int, seed: int) -> Report:
    rule = rule_of(second_up_to, third_up_to)
    exact = odds.distances(rule)
    turns = sampler(rule).sample(np.random.PCG64(seed), trials)
    counts = {far: int(np.count_nonzero(turns == far)) for far in sorted({BUST, *exact})}

    total = sum(far * count for far, count in counts.items())
    squares = sum(far * far * count for far, count in counts.items())
    mean = Comparison("Mean distance", odds.mean(exact), Tally(trials, total, squares).mean(), is_chance=False)
    chances = {"bust": Comparison("Bust", odds.bust(exact), Tally(trials, counts.pop(BUST)).chance())}
    for far, count in counts.items():
        chances[str(far)] = Comparison(f"Distance {far}", exact[far], Tally(trials, count).chance())

    shown = [
        Plot(
            "How far a turn goes",
            panels.chance_bars(chances, "Distance, in stations"),
            f"The chance of each distance under your rule, exact and in {trials:,} simulated turns.",
        ),
        Plot(
            "Your rule among all rules",
            _among_all(rule),
            f"All {len(_places())} stopping rules, exactly; some share a dot. Higher is farther, and left is safer.",
        ),
    ]
    return Report(_summary(rule), shown, [mean, *chances.values()])


PANEL = Panel(
    INFO.title,
    "Throw up to three dice, one at a time. Each shows 1, 2 or 3. Stop, and you ride the total times the number of "
    f"dice thrown; pass a total of {LIMIT}, and you go bust, which counts as a distance of 0. When should you stop?",
    {
        "Your stopping rule": [
            Control("second_up_to", "Second die on", range(4), 2, ["never", "1", "1 or 2", "1, 2 or 3"]),
            Control("third_up_to", "Third die on a total of", range(1, 5), 3, ["never", "2", "2 or 3", "2, 3 or 4"]),
        ],
        "The simulation": panels.simulation_controls("Turns"),
    },
    report,
)
