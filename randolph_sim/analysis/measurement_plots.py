"""The plots of one or two measured versions. Each takes, for every version by name, the measures of one topic."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from randolph_sim.analysis import plots
from randolph_sim.analysis.measurement import Measure

WIDTH_INCHES = 3.9  # three abreast, or one on a phone
HEIGHT_INCHES = 2.4
MOST_BINS = 20
FEWEST_BARS = 4


def _canvas(x_label: str, y_label: str, height: float) -> tuple[Figure, Axes]:
    figure, axes = plots.canvas(x_label, y_label, height)
    figure.set_figwidth(WIDTH_INCHES)
    return figure, axes


def shares(
    versions: Mapping[str, Sequence[Measure]], labels: Sequence[str], x_label: str, mark: float | None = None
) -> Figure:
    """A dot and a 95% interval for each measure and version, with a dashed line at `mark`."""
    figure, axes = _canvas(x_label, "", max(HEIGHT_INCHES, 0.9 + (0.15 + 0.1 * len(versions)) * len(labels)))
    for index, (name, measures) in enumerate(versions.items()):
        found = [measure.estimate() for measure in measures]
        rows = np.arange(len(found)) + 0.3 * (index - (len(versions) - 1) / 2)
        colour = plots.COLOURS[index]
        axes.hlines(rows, [one.low for one in found], [one.high for one in found], colour, linewidth=2.5)
        axes.plot([one.value for one in found], rows, plots.MARKERS[index], color=colour, label=name, clip_on=False)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.set_xlim(0, min(1, axes.get_xlim()[1]))
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=None if axes.get_xlim()[1] < 0.05 else 0))
    if mark is not None:
        axes.axvline(mark, color=plots.INK, linestyle="--", linewidth=1)
    if len(versions) > 1:
        plots.legend(axes)
    return figure


def counts(versions: Mapping[str, Measure], x_label: str) -> Figure:
    """A bar for each small whole number, from 0. At least one game must have a value."""
    figure, axes = _canvas(x_label, "games", HEIGHT_INCHES)
    numbers = np.arange(max(FEWEST_BARS, *(int(max(one.known(), default=0)) + 1 for one in versions.values())))
    width = 0.8 / len(versions)
    for index, (name, measure) in enumerate(versions.items()):
        if not measure.known():  # empty bars would read as a count
            continue
        heights = [measure.known().count(int(number)) for number in numbers]
        places = numbers + width * (index - (len(versions) - 1) / 2)
        look: dict[str, Any] = {"fill": False, "linewidth": 2} if index else {"alpha": 0.85, "linewidth": 0}
        colour = plots.COLOURS[index]
        axes.bar(places, heights, width * 0.92, facecolor=colour, edgecolor=colour, label=name, **look)
    axes.set_xticks(numbers)
    return _finished(figure, axes, len(versions))


def spread(versions: Mapping[str, Measure], x_label: str) -> Figure:
    """A histogram of the games' values. At least one game must have a value."""
    figure, axes = _canvas(x_label, "games", HEIGHT_INCHES)
    values = [value for measure in versions.values() for value in measure.known()]
    low, high = min(values), max(values)
    if all(value == int(value) for value in values):  # each bar then holds equally many whole numbers
        width = (high - low) // MOST_BINS + 1
        edges = np.arange(low - 0.5, high + width, width)
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
        axes.set_xlim(edges[0] - width / 2, edges[-1] + width / 2)
    else:
        edges = np.histogram_bin_edges(values, MOST_BINS)
        axes.xaxis.set_major_locator(MaxNLocator(5))
    for index, (name, measure) in enumerate(versions.items()):
        heights, _ = np.histogram(measure.known(), edges)
        # A is filled and B an outline, so that they can be told apart without their colours.
        look = {"linewidth": 2} if index else {"fill": True, "alpha": 0.55 if len(versions) > 1 else 0.85}
        axes.stairs(heights, edges, color=plots.COLOURS[index], label=name, **look)
    axes.ticklabel_format(axis="x", useOffset=False)
    return _finished(figure, axes, len(versions))


def _finished(figure: Figure, axes: Axes, versions: int) -> Figure:
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    if versions > 1:
        plots.legend(axes)
    return figure
