"""The server's own pages: the book, the progress of its build, and the list of dashboards."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from tornado.web import HTTPError, RequestHandler, StaticFileHandler

from randolph_sim.build.naming import HASHED
from randolph_sim.server.address import Address
from randolph_sim.server.table_door import Door
from randolph_sim.tables.hall import Hall

SITE_DIR = Path(__file__).parent
TEMPLATE_DIR = SITE_DIR / "templates"
TEMPLATES = Environment(loader=FileSystemLoader(TEMPLATE_DIR), autoescape=True)
FILE_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}


@dataclass
class Site:
    """What the server knows. The build's thread writes `log`, `html` and `failure`."""

    book: Path
    address: Address
    hall: Hall
    door: Door
    lan_origin: str = ""  # with --lan, where the others reach this server
    own_games: Mapping[str, str] = field(default_factory=dict)  # the designer's: titles by slug
    log: list[str] = field(default_factory=list)
    html: Path | None = None
    failure: str | None = None
    live_started: asyncio.Event = field(default_factory=asyncio.Event)


class Page(RequestHandler):
    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    def show(self, template: str, **values: Any) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish(TEMPLATES.get_template(template).render(base=self.site.address.base, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("missing.html", status=status_code)


class Files(StaticFileHandler, Page):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "max-age=31536000, immutable" if HASHED.fullmatch(path) else "no-cache")

    def get_content_type(self) -> str:
        # Browsers refuse a module of the wrong type, and some systems' tables have these wrong.
        return FILE_TYPES.get(Path(self.path).suffix) or super().get_content_type()

    def compute_etag(self) -> str | None:
        # Tornado's own tag is remembered for the life of the process, and a rebuild would not change it.
        if not (path := getattr(self, "absolute_path", None)):
            return None
        status = Path(path).stat()
        return f'"{status.st_mtime_ns}-{status.st_size}"'


class Book(Files):
    """The built book, or in its place the progress of the build."""

    def initialize(self) -> None:  # type: ignore[override]
        super().initialize(str(self.site.html), default_filename="index.html")

    async def get(self, path: str, include_body: bool = True) -> None:
        if self.site.html:
            await super().get(path, include_body)
        else:
            self.set_status(503 if path else 200)
            self.set_header("X-Randolph-Building", "1")  # or the service worker would show its copy of the page
            self.show("progress.html", site=self.site)


class Progress(Page):
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish({"ready": self.site.html is not None, "failure": self.site.failure, "log": self.site.log})


class OwnGames(Page):
    """Where each of the designer's games is played."""

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        play = f"{self.site.address.live}play?game="
        self.finish({slug: {"title": title, "page": play + slug} for slug, title in self.site.own_games.items()})


class DashboardList(Page):
    def get(self) -> None:
        from randolph_sim.server import dashboards  # slow to import, and the server should answer at once

        self.show("dashboards.html", dashboards=map(dashboards.describe, dashboards.find(self.site.book).values()))


class NotYetLive(Page):
    """Holds a request for a dashboard until Voilà has loaded. After that, whatever arrives here does not exist."""

    async def get(self) -> None:
        if self.site.live_started.is_set():
            raise HTTPError(404)
        await self.site.live_started.wait()
        self.redirect(self.request.uri or self.site.address.live)


class NotOnTheNetwork(Page):
    def prepare(self) -> None:
        self.set_status(403)
        self.show("private.html")


class Missing(Page):
    def prepare(self) -> None:
        raise HTTPError(404)
