"""A game's panel in the Dice lab, as data. A game declares one as `PANEL` in its `panel.py`."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from randolph_sim.analysis import plots
from randolph_sim.analysis.tables import Row
from randolph_sim.stats.intervals import Estimate

LARGEST_DENOMINATOR = 99_999  # a longer fraction tells a reader nothing
PLOT_INCHES = (4.3, 3.3)  # two fit side by side, and one can be read on a phone


class Control(NamedTuple):
    """A slider over `values`. `words` names each of them, where the number would not speak for itself."""

    name: str
    label: str
    values: Sequence[int]
    default: int
    words: Sequence[str] = ()


class Plot(NamedTuple):
    title: str
    figure: Figure
    caption: str


class Comparison(NamedTuple):
    """A row of the table: one quantity, exact and simulated."""

    name: str
    exact: Fraction
    estimate: Estimate
    is_chance: bool = True

    @property
    def fraction(self) -> str:
        return str(self.exact) if 1 < self.exact.denominator <= LARGEST_DENOMINATOR else ""

    @property
    def missed(self) -> bool:
        return not self.estimate.low <= float(self.exact) <= self.estimate.high

    def row(self) -> Row:
        value, low, high, trials = self.estimate
        exact = {"exact": float(self.exact), "fraction": self.fraction}
        return {"name": self.name, **exact, "estimate": value, "low": low, "high": high, "trials": trials}


class Report(NamedTuple):
    summary: str
    plots: Sequence[Plot]
    rows: Sequence[Comparison]


class Panel(NamedTuple):
    """`controls` are grouped under headings. `report` takes their values by name. All text is plain."""

    title: str
    blurb: str
    controls: Mapping[str, Sequence[Control]]
    report: Callable[..., Report]

    def defaults(self) -> dict[str, int]:
        return {control.name: control.default for group in self.controls.values() for control in group}


def simulation_controls(trials_label: str) -> list[Control]:
    """`trials` and `seed`. The default is small enough for the intervals to be seen."""
    trials = [10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000]
    return [Control("trials", trials_label, trials, 1_000), Control("seed", "Seed", range(1, 101), 1)]


def canvas(x_label: str, y_label: str) -> tuple[Figure, Axes]:
    figure, axes = plots.canvas(x_label, y_label)
    figure.set_size_inches(PLOT_INCHES)
    return figure, axes


def chance_bars(rows: Mapping[str, Comparison], x_label: str) -> Figure:
    """By label: a bar for the exact chance, and a dot with its interval for the simulated one."""
    figure, axes = canvas(x_label, "Chance")
    places = range(len(rows))
    exact = [float(row.exact) for row in rows.values()]
    axes.bar(places, exact, width=0.66, color=plots.BLUE, alpha=0.45, label="Exact")
    estimates = [row.estimate for row in rows.values()]
    arms = [[each.value - each.low for each in estimates], [each.high - each.value for each in estimates]]
    values = [each.value for each in estimates]
    label = "Simulated, 95% interval"
    axes.errorbar(places, values, arms, fmt="o", color=plots.RED, markersize=4.5, capsize=4, label=label)
    axes.set_xticks(places, list(rows))
    axes.set_ylim(bottom=0)
    axes.grid(visible=False, axis="x")
    plots.in_percent(axes)
    plots.legend(axes)
    return figure
