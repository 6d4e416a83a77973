"""A panel's report as HTML: its summary, its plots, its table and the link that downloads it."""

import io
from collections.abc import Mapping, Sequence

from randolph_sim.analysis.panels import Comparison, Report
from randolph_sim.analysis.plots import to_svg
from randolph_sim.analysis.tables import write_csv
from randolph_sim.templating import Macros
from randolph_sim.widgets.macros import PARTS

_html = Macros("widgets/templates/panel.html", to_svg=to_svg)


def findings(report: Report) -> str:
    return _html.findings(report)


def table(rows: Sequence[Comparison]) -> str:
    return _html.table(rows)


def download_link(file_name: str, rows: Sequence[Comparison], settings: Mapping[str, int]) -> str:
    """Each line also holds the settings, so that files can be stacked and any line run again."""
    text = io.StringIO()
    write_csv(({**row.row(), **settings} for row in rows), text)
    return PARTS.download("Download as CSV", file_name, "text/csv", text.getvalue())
