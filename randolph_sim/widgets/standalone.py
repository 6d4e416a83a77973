"""How a page's results show in a reader's notebook, which has neither the book's style sheets nor its other pages."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from randolph_sim import locator
from randolph_sim.widgets.macros import BOOK

if TYPE_CHECKING:
    from matplotlib.figure import Figure

BOOK_SHEETS = {'class="ra': "archive.css", 'class="atlas-': "atlas.css"}  # by what shows that markup needs each
LINK_INTO_BOOK = re.compile(r'(<a\b[^>]*?) href="(?![a-z]+:|#)(?:(?:\.\./)?chapters/([\w-]+)\.html)?[^"]*"')


@cache
def _read(sheet: Path) -> str:
    return sheet.read_text(encoding="utf-8")


def page_part(markup: str) -> str:
    """With its own style. A link to a chapter leads to that notebook, and one to another page is plain text."""
    sheets = [locator.book_dir() / "_static" / name for sign, name in BOOK_SHEETS.items() if sign in markup]
    style = "".join(map(_read, [*sheets, Path(__file__).with_suffix(".css")]))
    may_link = "<svg" not in markup  # JupyterLab fails on a relative link in a picture
    markup = LINK_INTO_BOOK.sub(lambda a: f'{a[1]} href="{a[2]}.ipynb"' if a[2] and may_link else a[1], markup)
    return str(BOOK.standalone(markup, style))


def picture(figure: "Figure", description: str, **_: object) -> dict[str, str]:
    """The HTML takes its ink from the notebook's theme. The SVG is for viewers that show no HTML."""
    from randolph_sim.analysis.plots import to_svg

    svg = to_svg(figure, description)
    return {"text/html": page_part(BOOK.plot(svg)), "image/svg+xml": svg}
