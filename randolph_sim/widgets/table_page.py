"""The page of the tables: one file, with its script and style in it, so that a guest's phone makes one request."""

from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from randolph_sim import locator
from randolph_sim.templating import Macros
from randolph_sim.widgets import assets

PAGE = Macros("widgets/templates/table_page.html")


def html(server: str = "./") -> str:
    """It belongs in the folder `tables` of a book. `server` is the address of that folder on the tables' server."""
    style = assets.stylesheet() + Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    theme = (locator.PACKAGE_DIR / "build" / "web" / "theme.js").read_text(encoding="utf-8")
    icon = quote((locator.book_dir() / "_static" / "logo.svg").read_text(encoding="utf-8"))
    return str(PAGE.page(server, icon, Markup(style), Markup(theme), Markup(assets.script("table"))))
