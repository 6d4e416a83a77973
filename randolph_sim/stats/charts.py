"""Bars and lines as SVG, narrow enough for a phone. Text and axes take the page's own colour."""

import math
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import groupby, islice
from numbers import Integral, Real
from typing import Any, NamedTuple

from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.scene.svg import escape
from randolph_sim.stats.display import Rows, decimal, framed, remark, sample_note, written
from randolph_sim.stats.intervals import Estimate

KINDS = ("bars", "lines")
MOST_BARS = 200
MOST_POINTS = 5000
FEW = 40  # more points than this are a line, without dots, and are not read out one by one
LARGEST = 1e300
WIDTH, HEIGHT = 340, 170
LETTER, LINE = 6.8, 16  # the room that text takes
LONGEST_LABEL = 20
# A colour that shows on light and dark pages, and a dash and a tint for those who cannot tell colours apart.
LOOKS = [
    ("#d6452f", "none", 0.9),
    ("#3b82d0", "6 3", 0.35),
    ("#2f9463", "2 3", 0.65),
    ("#a068cc", "9 3 2 3", 0.1),
    ("#c9821a", "12 4", 1.0),
    ("#868686", "4 6", 0.5),
]

Series = dict[Any, Any]


class Axis(NamedTuple):
    """Round numbers that cover some values, laid out from `start` to `end`."""

    ticks: list[float]
    start: float
    end: float

    def at(self, value: float) -> float:
        return self.start + (self.end - self.start) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


class Plot:
    """What `rs.plot` gives. `series` holds the values, by name."""

    def __init__(self, series: dict[str, Series], kind: str | None, title: str, x: str, y: str, percent: bool) -> None:
        self.series, self.title, self.x, self.y, self.percent = series, title, x, y, percent
        keys = list(dict.fromkeys(key for values in series.values() for key in values))
        self._numeric = all(_is_number(key) and abs(key) < LARGEST for key in keys)
        self._keys = sorted(keys) if self._numeric else keys
        self.kind = kind or ("lines" if self._numeric and len(keys) * len(series) > FEW else "bars")
        if self.kind == "bars" and len(keys) * len(series) > MOST_BARS:
            raise RandolphError(f"A plot has at most {MOST_BARS} bars. Group the values, or use kind='lines'.")
        self._heights = [end for values in series.values() for value in values.values() for end in _span(value)]
        if not self._heights:
            raise RandolphError("There are no values to plot.")

    def _repr_svg_(self) -> str:
        parts, top = self._legend()
        keys = self._keys
        is_whole = all(isinstance(key, Integral) for key in keys) and self._numeric
        if self.kind == "bars" and is_whole and keys[-1] - keys[0] < 3 * len(keys):
            keys = list(range(keys[0], keys[-1] + 1))  # an outcome that never came keeps its place
        labels = [_short(written(key)[0]) for key in keys]
        crowded = max(map(len, labels)) * LETTER * len(keys) > WIDTH - 60
        draw = self._sideways if self.kind == "bars" and crowded and not self._numeric else self._upright
        drawn, height = draw(keys, labels, top)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height:.0f}" width="440" role="img" '
            f'aria-label="{escape(self._description())}" style="max-width:100%;height:auto" font-size="12" '
            f'font-family="system-ui,sans-serif" fill="currentColor">{"".join(parts + drawn)}</svg>'
        )

    def _repr_html_(self) -> str:
        return framed(self.title, self._repr_svg_(), remark(sample_note(self._values())))

    def __repr__(self) -> str:
        names = [name or self.y or "value" for name in self.series]
        columns = list(zip(names, self.series.values(), strict=True))
        first = f"{self.x} " if self.x in names else self.x
        rows = ({first: key, **{name: values.get(key) for name, values in columns}} for key in self._keys)
        return repr(Rows(rows, self.title, self.percent))

    def _values(self) -> Iterator[Any]:
        return (value for values in self.series.values() for value in values.values())

    def _description(self) -> str:
        told = [self.title, "Bar chart" if self.kind == "bars" else "Line chart"]
        told += [self.y and f"Values: {self.y}", self.x and f"By: {self.x}"]
        for name, values in self.series.items():
            keys = [key for key in self._keys if _span(values.get(key))]
            lead = name and f"{name}. "
            if len(keys) > FEW:
                heights = {key: _span(values[key])[0] for key in keys}
                keys = [keys[0], min(keys, key=heights.__getitem__), max(keys, key=heights.__getitem__), keys[-1]]
                lead += "First, lowest, highest and last. "
            pairs = (f"{written(key)[0]}: {decimal(_span(values[key])[0], self.percent)}" for key in keys)
            told.append(lead + "; ".join(pairs))
        return ". ".join(filter(None, told)) + "."

    def _legend(self) -> tuple[list[str], float]:
        parts, left, top = [], 2.0, 0.0
        for name, look in zip(self.series, LOOKS, strict=False):
            if not name:
                continue
            label = _short(name, 2 * LONGEST_LABEL)
            room = 36 + LETTER * len(label)
            if not top or left + room > WIDTH:
                left, top = 2.0, top + LINE
            key = _bar(left + 8, top - 10, 12, 11, look)
            parts.append(key if self.kind == "bars" else _curve([(left, top - 4), (left + 22, top - 4)], look))
            parts.append(_text(label, left + 26, top, "start"))
            left += room
        return parts, top + 4

    def _scale(self, steps: int) -> tuple[list[float], list[str]]:
        ticks = _ticks([*self._heights, *([0.0] if self.kind == "bars" else [])], steps)
        return ticks, [_tick(tick, self.percent) for tick in ticks]

    def _upright(self, keys: list[Any], labels: list[str], top: float) -> tuple[list[str], float]:
        parts = [_text(self.y, 2, top + 14, "start")]
        top += 28 if self.y else 10
        ticks, names = self._scale(5)
        left, right, bottom = 14 + LETTER * max(map(len, names)), WIDTH - 16, top + HEIGHT
        up = Axis(ticks, bottom, top)
        for tick, name in zip(ticks, names, strict=True):
            parts += [_rule(left, up.at(tick), right, up.at(tick), tick), _text(name, left - 5, up.at(tick) + 4, "end")]
        slot = (right - left) / len(keys)
        places = [left + slot * (index + 0.5) for index in range(len(keys))]
        if self.kind == "lines" and self._numeric and len(keys) > 1:
            marks = _ticks([float(keys[0]), float(keys[-1])], 6, all(isinstance(key, Integral) for key in keys))
            along = Axis([float(keys[0]), float(keys[-1])], left + 6, right - 6)
            places = [along.at(float(key)) for key in keys]
            named = [(along.at(mark), _tick(mark)) for mark in marks if along.ticks[0] <= mark <= along.ticks[1]]
        else:
            named = list(zip(places, labels, strict=True))
        room = LETTER * max((len(label) for _, label in named), default=0) + 5
        every = math.ceil(room / max(named[1][0] - named[0][0], 0.01)) if len(named) > 1 else 1
        parts += [_text(label, place, bottom + LINE) for place, label in named[::every]]
        thick = min(slot * 0.8 / len(self.series), 44)
        for index, (values, look) in enumerate(zip(self.series.values(), LOOKS, strict=False)):
            shift = thick * (index - (len(self.series) - 1) / 2) if self.kind == "bars" else 0
            points = [
                (place + shift, [up.at(end) for end in _span(values[key])])
                for key, place in zip(keys, places, strict=True)
                if key in values
            ]
            if self.kind == "bars":
                floor = up.at(0)
                parts += [_bar(x - thick / 2, min(y[0], floor), thick, abs(y[0] - floor), look) for x, y in points if y]
            else:
                parts += _line(points, look)
            parts += [_whisker(f"M{x:.1f} {y[1]:.1f}V{y[2]:.1f}") for x, y in points if len(y) > 1]
        parts.append(_text(self.x, (left + right) / 2, bottom + 2 * LINE + 2))
        return parts, bottom + LINE * (2.5 if self.x else 1.4)

    def _sideways(self, keys: list[Any], labels: list[str], top: float) -> tuple[list[str], float]:
        """For names that would not fit side by side."""
        parts = [_text(self.x, 2, top + 14, "start")]
        top += 22 if self.x else 4
        thick = 14 if len(self.series) == 1 else 10
        slot = thick * len(self.series) + 8
        left, right, bottom = max(24, 10 + LETTER * max(map(len, labels))), WIDTH - 24, top + slot * len(keys)
        ticks, names = self._scale(3)
        along = Axis(ticks, left, right)
        for tick, name in zip(ticks, names, strict=True):
            parts += [
                _rule(along.at(tick), top, along.at(tick), bottom, tick),
                _text(name, along.at(tick), bottom + 14),
            ]
        for row, (key, label) in enumerate(zip(keys, labels, strict=True)):
            parts.append(_text(label, left - 6, top + slot * (row + 0.5) + 4, "end"))
            for index, (values, look) in enumerate(zip(self.series.values(), LOOKS, strict=False)):
                x, y = [along.at(end) for end in _span(values.get(key))], top + slot * row + 4 + thick * index
                if x:
                    parts.append(_bar(min(x[0], along.at(0)), y, abs(x[0] - along.at(0)), thick, look))
                if len(x) > 1:
                    parts.append(_whisker(f"M{x[1]:.1f} {y + thick / 2:.1f}H{x[2]:.1f}"))
        parts.append(_text(self.y, (left + right) / 2, bottom + 2 * LINE))
        return parts, bottom + LINE * (2.4 if self.y else 1.3)


def plot(
    values: Any, kind: str | None = None, *, title: str = "", x: str = "", y: str = "", percent: bool = False
) -> Plot:
    """A chart of a dict of numbers, or of a list. For several series, give a dict of those, by name.

    `kind` is "bars" or "lines"; left out, it is lines for over 40 values along a numbered axis. `x` says what the keys
    are, and `y` what the values are. An estimate gets its 95% interval, and None leaves a gap. A plot takes up to
    6 series, and 200 bars or 5,000 points a line. Where no picture can be shown, it is a table:

    >>> rs.plot({"one die": {1: 1 / 6, 2: 1 / 6}, "two dice": {2: 1 / 36}}, x="total", percent=True)
    total  one die  two dice
    1      16.7%
    2      16.7%    2.78%
    """
    if kind is not None and kind not in KINDS:
        raise RandolphError(f"There is no kind of plot {quoted(kind)}.{nearest(kind, KINDS)}")
    series = {"": _series(values)}
    if series[""] and all(map(_is_series, series[""].values())):
        if len(series[""]) > len(LOOKS):
            raise RandolphError(f"A plot has at most {len(LOOKS)} series, not {len(series['']):,}.")
        if not isinstance(values, Mapping):
            raise RandolphError("Give each series a name, as in rs.plot({'mine': [1, 2], 'yours': [2, 3]}).")
        series = {str(name): _series(each) for name, each in values.items()}
    return Plot(series, kind, str(title), str(x), str(y), percent)


def _is_series(values: object) -> bool:
    return isinstance(values, Iterable) and not isinstance(values, str | Estimate)


def _series(values: Any) -> Series:
    if not _is_series(values):
        raise RandolphError(f"A plot is made of a dict or a list of numbers, not {quoted(values)}.")
    found = dict(islice(values.items() if hasattr(values, "items") else enumerate(values), MOST_POINTS + 1))
    if len(found) > MOST_POINTS:
        raise RandolphError(f"A plot takes at most {MOST_POINTS:,} values a series. Keep fewer, such as every tenth.")
    return found


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _span(value: Any) -> list[float]:
    """The value, then the ends of its interval if it has one. Nothing for a gap."""
    if isinstance(value, Estimate):
        return _span(value.value) + ([] if math.isnan(value.low + value.value) else [value.low, value.high])
    if value is not None and not isinstance(value, Real | Decimal):
        raise RandolphError(f"Only numbers can be plotted, not {quoted(value)}.")
    number: Any = value
    if number is None or number != number:
        return []
    if abs(number) > LARGEST:
        raise RandolphError(f"{decimal(number)} is too large to plot. Plot its logarithm.")
    return [float(number)]


def _ticks(values: list[float], steps: int, whole: bool = False) -> list[float]:
    low, high = min(values), max(values)
    if high - low <= max(abs(high) * 1e-9, 1 / LARGEST):
        low, high = min(low, 0), max(high, 0) if abs(high) > 1 / LARGEST else 1
    rough = max((high - low) / steps, whole)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough * 0.999)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [float(f"{index * step:.12g}") for index in range(first, last + 1)]


def _tick(value: float, percent: bool = False) -> str:
    if percent:
        return f"{value * 100:.10g}%"
    return f"{value:,.0f}" if 10_000 <= abs(value) < 1e7 and value.is_integer() else f"{value:.7g}"


def _short(label: str, most: int = LONGEST_LABEL) -> str:
    return label if len(label) <= most else label[: most - 1] + "…"


def _text(words: str, x: float, y: float, anchor: str = "middle") -> str:
    return words and f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(_short(words, 50))}</text>'


def _rule(x: float, y: float, to_x: float, to_y: float, tick: float) -> str:
    outline = f"M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}"
    return f'<path d="{outline}" stroke="currentColor" stroke-opacity="{0.15 if tick else 0.6}"/>'


def _whisker(outline: str) -> str:
    return f'<path d="{outline}" stroke="currentColor" stroke-width="1.5"/>'


def _bar(x: float, y: float, width: float, height: float, look: tuple[str, str, float]) -> str:
    box = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect {box} fill="{look[0]}" fill-opacity="{look[2]}" stroke="{look[0]}" stroke-width="0.8"/>'


def _curve(points: list[tuple[float, float]], look: tuple[str, str, float]) -> str:
    places = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    style = f'stroke="{look[0]}" stroke-dasharray="{look[1]}" stroke-width="2" stroke-linejoin="round"'
    return f'<polyline points="{places}" fill="none" {style}/>'


def _line(points: list[tuple[float, list[float]]], look: tuple[str, str, float]) -> Iterator[str]:
    for is_drawn, run in groupby(points, key=lambda point: bool(point[1])):
        if is_drawn:
            stretch = [(x, y[0]) for x, y in run]
            yield _curve(stretch, look)
            if len(points) <= FEW or len(stretch) == 1:
                yield from (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.6" fill="{look[0]}"/>' for x, y in stretch)
