"""Which handler answers which path."""

import re

from tornado.routing import _RuleList
from tornado.web import RedirectHandler

from randolph_sim.locator import PACKAGE_DIR
from randolph_sim.server import handlers
from randolph_sim.server.handlers import SITE_DIR, Files, Site
from randolph_sim.server.table_handlers import Finding, Opening, TablePage
from randolph_sim.server.table_socket import TableSocket


def routes(site: Site, on_lan: bool = False) -> _RuleList:
    """The server's pages need their style before the book is built, so they take it from the sources."""
    base, live = re.escape(site.address.base), site.address.live
    dashboards: _RuleList = [
        (rf"{base}live", RedirectHandler, {"url": live, "permanent": False}),
        (rf"{base}live/", handlers.DashboardList),
        (rf"{base}live/([\w-]+)/", RedirectHandler, {"url": live + "{0}", "permanent": False}),
        (rf"{base}live/.+", handlers.NotYetLive),
    ]
    return [
        (rf"{base}_server/progress", handlers.Progress),
        (rf"{base}_server/games", handlers.OwnGames),
        (rf"{base}_server/(book\.css|logo\.svg)", Files, {"path": str(site.book / "_static")}),
        (rf"{base}_server/(theme\.js)", Files, {"path": str(PACKAGE_DIR / "build" / "web")}),
        (rf"{base}_server/(.*)", Files, {"path": str(SITE_DIR / "live")}),
        (rf"{base}_static/randolph/(served\.js)", Files, {"path": str(SITE_DIR / "live")}),
        (rf"{base}tables", RedirectHandler, {"url": f"{site.address.base}tables/", "permanent": False}),
        (rf"{base}tables/", TablePage),
        (rf"{base}tables/open", Opening),
        (rf"{base}tables/find", Finding),
        (rf"{base}tables/sockets/(?P<table_id>[\w-]{{1,40}})", TableSocket),
        *([(rf"{base}live(?:/.*)?", handlers.NotOnTheNetwork)] if on_lan else dashboards),
        (rf"{base}(.*)", handlers.Book),
        (rf"(?:/|{base}?)", RedirectHandler, {"url": site.address.base, "permanent": False}),
        (r".*", handlers.Missing),
    ]
