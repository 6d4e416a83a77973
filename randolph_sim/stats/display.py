"""Numbers and tables as a reader sees them, in a notebook and in a live cell alike."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Any

from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.scene.svg import escape
from randolph_sim.stats.intervals import Estimate

MOST_ROWS_SHOWN = 200
LONGEST_CELL = 2000
LARGEST_IN_FULL = 10**18
LARGEST_TERM = 10**7  # of a fraction that can still be read
FIGURES = 4

Row = dict[Any, Any]


class Rows(list[Row]):
    """A list of dicts that shows itself as a table. `rs.table` makes one."""

    def __init__(self, rows: Iterable[Row] = (), title: str = "", percent: bool | Collection[Any] = False) -> None:
        super().__init__(rows)
        self.title = title
        self.percent = percent

    def _shown(self) -> Sequence[Row]:
        return self

    def _cells(self) -> tuple[list[list[tuple[str, str]]], str]:
        """The heading and the rows, each cell as a value and a remark; and a note to stand below."""
        every = self._shown()
        rows = every[:MOST_ROWS_SHOWN]
        names = list(dict.fromkeys(name for row in rows for name in row))
        shares = names[1:] if self.percent is True else self.percent or ()
        cells = [[written(row.get(name), name in shares) for name in names] for row in rows]
        notes = [sample_note(value for row in rows for value in row.values())]
        if len(every) > len(rows):
            notes.append(f"These are the first {len(rows)} of {len(every):,} rows.")
        heading = [(str(name), "") for name in names]
        return [heading, *cells], " ".join(filter(None, notes)) if names else "The table is empty."

    def html(self) -> str:
        """The table alone, to stand within something larger."""
        (heading, *rows), note = self._cells()
        head = "".join(f'<th scope="col">{escape(name)}</th>' for name, _ in heading)
        body = "".join(
            f'<tr><th scope="row">{_cell(*row[0])}</th>{"".join(f"<td>{_cell(*cell)}</td>" for cell in row[1:])}</tr>'
            for row in rows
            if row
        )
        grid = f'<table class="rnd-table"><tbody><tr>{head}</tr>{body}</tbody></table>'
        return f'<div class="rnd-scroll" tabindex="0">{grid}</div>{remark(note)}'

    def _repr_html_(self) -> str:
        return framed(self.title, self.html())

    def __repr__(self) -> str:
        cells, note = self._cells()
        lines = [[" ".join(cell).strip() for cell in row] for row in cells]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        text = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        return "\n".join(filter(None, [self.title, *text, note]))


def table(rows: Iterable[Mapping[Any, Any]] | Mapping[Any, Any], title: str = "", percent: Any = False) -> Rows:
    """A table of some dicts, a row each, or of one dict, a row a key. The result is still a list of dicts.

    A fraction is shown with its decimal, and an estimate with its 95% interval. `percent` names the columns to show as
    percentages; with True, all but the first. The first 200 rows are shown.

    >>> from fractions import Fraction
    >>> rs.table({"dice": n, "no six": Fraction(5, 6) ** n} for n in (1, 2))
    dice  no six
    1     5/6 ≈ 0.8333
    2     25/36 ≈ 0.6944
    """
    if isinstance(rows, Mapping):
        nested = all(isinstance(value, Mapping) and "name" not in value for value in rows.values())
        rows = [{"name": name, **(value if nested else {"value": value})} for name, value in rows.items()]
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise RandolphError(f"A table is made of a list of dicts, or of one dict, not {quoted(rows)}.")
    found = []
    for given in rows:
        row = given._asdict() if hasattr(given, "_asdict") else given
        if not isinstance(row, Mapping):
            raise RandolphError(f"Each row of a table is a dict, as in {{'dice': 2, 'mean': 7}}, not {quoted(row)}.")
        found.append(dict(row))
    if not isinstance(percent, bool):
        percent = list(percent) if isinstance(percent, list | tuple | set) else [percent]
        names = list(dict.fromkeys(name for row in found for name in row))
        for name in percent:
            if found and name not in names:
                raise RandolphError(f"The table has no column {quoted(name)}.{nearest(name, map(str, names))}")
    return Rows(found, str(title), percent)


def written(value: Any, percent: bool = False) -> tuple[str, str]:
    """A value, and what may follow it in small print."""
    if isinstance(value, Estimate):
        return _estimate(value, percent)
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value), ""
    if isinstance(value, Fraction) and value.denominator > 1:
        rough = decimal(value, percent)
        if max(abs(value.numerator), value.denominator) >= LARGEST_TERM:
            return f"≈ {rough}", ""
        is_exact = "e" not in rough and Fraction(rough.strip("%").replace(",", "")) == value * (100 if percent else 1)
        return str(value), f"{'=' if is_exact else '≈'} {rough}"
    if isinstance(value, Real):
        return decimal(value, percent), ""
    if isinstance(value, list | tuple):
        text = ", ".join(written(item, percent)[0] for item in value[:LONGEST_CELL])
    else:
        text = str(value)
    return text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + "…", ""


def decimal(value: Any, percent: bool = False) -> str:
    """Four figures, or three of a percentage. A whole number is given in full up to 18 digits."""
    if isinstance(value, Integral | Fraction):
        exact = Decimal(int(value.numerator)) / int(value.denominator)
    elif math.isfinite(value):
        exact = Decimal(float(value))
    else:
        return str(value)
    sign, figures = ("%", FIGURES - 1) if percent else ("", FIGURES)
    exact = exact * 100 if percent else exact
    if not exact:
        return f"0{sign}"
    if abs(exact) >= LARGEST_IN_FULL or exact.adjusted() < -FIGURES - 1:
        return f"{exact:.{figures - 1}e}{sign}"
    places = max(0, figures - 1 - exact.adjusted())
    if percent and 99.9 < exact < 100:  # only the certain is 100%
        places = max(places, -(100 - exact).adjusted())
    text = f"{exact:{',' if abs(exact) >= 10_000 else ''}.{places}f}"
    return (text.rstrip("0").rstrip(".") if places else text) + sign


def _estimate(found: Estimate, percent: bool) -> tuple[str, str]:
    """To the second figure of the interval's width: any more would be noise."""
    width = (found.high - found.low) * (100 if percent else 1)
    if not 0 < width < math.inf:
        return decimal(found.value, percent), ""
    form = f",.{max(0, 1 - math.floor(math.log10(width)))}{'%' if percent else 'f'}"
    return f"{found.value:{form}}", f"({found.low:{form}} to {found.high:{form}})"


def sample_note(values: Iterable[Any]) -> str:
    sizes = sorted({value.trials for value in values if isinstance(value, Estimate)})
    if not sizes:
        return ""
    count = f"{sizes[0]:,}" if len(sizes) == 1 else f"{sizes[0]:,} to {sizes[-1]:,}"
    return "From 1 trial." if sizes == [1] else f"With 95% intervals, from {count} trials."


def _cell(value: str, more: str) -> str:
    return escape(value) + (more and f' <span class="rnd-interval">{escape(more)}</span>')


def remark(text: str) -> str:
    return text and f'<p class="rnd-footnote">{escape(text)}</p>'


def framed(title: str, *parts: str) -> str:
    """The classes keep MathJax from reading a user's text as a formula."""
    heading = title and f"<p><strong>{escape(title)}</strong></p>"
    return f'<div class="rnd rnd-result tex2jax_ignore mathjax_ignore">{heading}{"".join(parts)}</div>'
