"""The atlas's figures as tables in a page, and as a file to download."""

import io
from collections.abc import Mapping, Sequence

from randolph_sim.analysis.tables import write_csv
from randolph_sim.archive.tables import csv_address, download_buttons
from randolph_sim.atlas.charts import short_title
from randolph_sim.atlas.figures import Measured, rows
from randolph_sim.atlas.patterns import average
from randolph_sim.stats.intervals import Estimate
from randolph_sim.templating import Macros

FILE_NAME = "randolph-atlas.csv"


def number(value: float, places: int) -> str:
    """With a true minus sign, and none on a zero."""
    return f"{value:z.{places}f}".replace("-", "−")


def with_interval(estimate: Estimate, places: int = 2) -> str:
    value, low, high = (number(figure, places) for figure in estimate[:3])
    return f"{value} ({low} to {high})"


_html = Macros("atlas/templates/tables.html", average=average, number=number, short_title=short_title)


def all_games(games: Sequence[Measured]) -> str:
    return _html.all_games(games)


def groups(heading: str, members: Mapping[str, Sequence[Measured]]) -> str:
    return _html.groups(heading, members)


def download(games: Sequence[Measured]) -> str:
    text = io.StringIO()
    write_csv(rows(games), text)
    return download_buttons({FILE_NAME: csv_address(text.getvalue())})
