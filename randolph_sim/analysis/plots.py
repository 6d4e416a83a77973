"""Plots in the book's style. They are drawn without pyplot, so they leave no global state behind."""

import io
import re
from collections.abc import Mapping, Sequence
from html import escape

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from randolph_sim.stats.intervals import Estimate

INK = "#2b221d"  # `to_svg` turns it into the page's own text colour, for dark mode
RED, BLUE, GOLD, GREEN, GREY = "#cf4b37", "#3b82c9", "#c9962a", "#3a9c6c", "#958a7d"
COLOURS = [RED, BLUE, GOLD, GREEN]
MARKERS = "o^sD"
WIDTH_INCHES = 5.4  # narrow, so that the lettering can still be read on a phone


class NotebookFigure(Figure):
    """Shows itself in a notebook in which pyplot has never been imported."""

    def _repr_png_(self) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png")
        return picture.getvalue()


def canvas(x_label: str = "", y_label: str = "", height: float = 3.0) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(WIDTH_INCHES, height), layout="constrained")
    axes = figure.subplots()
    axes.set_xlabel(x_label, color=INK)
    axes.set_ylabel(y_label, color=INK)
    axes.tick_params(colors=INK, labelsize=9.5)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(GREY)
    axes.grid(color=GREY, alpha=0.25, linewidth=0.6)
    axes.set_axisbelow(True)
    return figure, axes


def legend(axes: Axes, columns: int = 3) -> None:
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=columns, frameon=False, labelcolor=INK, fontsize=9.5)


def in_percent(axes: Axes, which: str = "y") -> None:
    # Matplotlib's own formatter writes "50.0%" on any short axis.
    formatter = FuncFormatter(lambda share, _: f"{round(100 * share, 6) + 0:g}%".replace("-", "−"))
    (axes.xaxis if which == "x" else axes.yaxis).set_major_formatter(formatter)


def intervals(estimates: Mapping[str, Estimate], label: str, mark: float | None = None, shares: bool = True) -> Figure:
    """A dot and a 95% interval for each estimate, with a dashed line at `mark`."""
    figure, axes = canvas(label, height=0.8 + 0.3 * len(estimates))
    for row, estimate in enumerate(estimates.values()):
        axes.plot([estimate.low, estimate.high], [row, row], color=RED, linewidth=2.5, solid_capstyle="round")
        axes.plot(estimate.value, row, "o", color=RED)
    axes.set_yticks(range(len(estimates)), list(estimates))
    axes.set_ylim(len(estimates) - 0.4, -0.6)
    if mark is not None:
        axes.axvline(mark, color=INK, linestyle="--", linewidth=1)
    if shares:
        in_percent(axes, "x")
    return figure


def trends(series: Mapping[str, Sequence[Estimate]], steps: Sequence[str], x_label: str, y_label: str) -> Figure:
    """A line of shares for each series, with 95% intervals."""
    figure, axes = canvas(x_label, y_label, height=3.3)
    for index, (name, estimates) in enumerate(series.items()):
        places = [step + 0.05 * (index - (len(series) - 1) / 2) for step in range(len(steps))]
        errors = [[found.value - found.low for found in estimates], [found.high - found.value for found in estimates]]
        values = [found.value for found in estimates]
        axes.errorbar(places, values, errors, marker=MARKERS[index], color=COLOURS[index], label=name, capsize=3)
    axes.set_xticks(range(len(steps)), steps)
    in_percent(axes)
    legend(axes, 2)
    return figure


def lettering(figure: Figure) -> str:
    """A plot's titles, axes and key, for a reader who cannot see it."""
    parts = []
    for axes in figure.axes:
        key = axes.get_legend()
        names = ", ".join(text.get_text() for text in key.get_texts()) if key else ""
        labels = {"Title": axes.get_title(), "Across": axes.get_xlabel(), "Up": axes.get_ylabel(), "Key": names}
        parts += [f"{role}: {' '.join(label.split())}." for role, label in labels.items() if label]
    return " ".join(dict.fromkeys(parts))


def to_svg(figure: Figure, description: str) -> str:
    """The figure as inline SVG that takes its ink from the page."""
    text = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": description}):
        figure.savefig(text, format="svg", transparent=True)
    svg = text.getvalue()
    # Inline, matplotlib's style sheet and numbered ids would reach the rest of the page.
    svg = re.sub(
        r'<metadata>.*?</metadata>|<style.*?</style>|(?<=<g) id="[\w.]+_\d+"', "", svg[svg.index("<svg") :], flags=re.S
    )
    label = f"{description.rstrip('.')}. {lettering(figure)}".rstrip()
    return svg.replace(INK, "currentColor").replace("<svg", f'<svg role="img" aria-label="{escape(label)}"', 1)
