"""The tables' requests over HTTP: their page, opening one, and finding one by its short code."""

import gzip
import json
from functools import cache
from typing import Any

from tornado.web import stream_request_body

from randolph_sim.engine.plain import check_plain, why_unreadable
from randolph_sim.errors import RandolphError
from randolph_sim.play.frames import Json
from randolph_sim.play.uploads import missing_list
from randolph_sim.server.handlers import Page
from randolph_sim.tables import limits
from randolph_sim.tables.hall import NoTableError
from randolph_sim.tables.store import StoreError
from randolph_sim.widgets import table_page

STATUSES = {NoTableError: 404, limits.LimitError: 429, StoreError: 503}


def message_in(text: str | bytes) -> Json:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RandolphError(f"The message is not JSON: {why_unreadable(error)}.") from None
    if not isinstance(message, dict):
        raise RandolphError("A message is a JSON object.")
    check_plain("What was sent", message)
    return message


@cache
def _page(gzipped: bool) -> bytes:
    page = table_page.html().encode()
    return gzip.compress(page) if gzipped else page


class TablePage(Page):
    def get(self) -> None:
        gzipped = "gzip" in self.request.headers.get("Accept-Encoding", "")
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        if gzipped:
            self.set_header("Content-Encoding", "gzip")
        self.finish(_page(gzipped))


@stream_request_body
class Posted(Page):
    """JSON in and out. A page of another origin sends it as plain text, so that its browser need not ask first."""

    longest = limits.MESSAGE_BYTES

    def prepare(self) -> None:
        self.body = bytearray()
        self.address = self.request.remote_ip or ""
        origin, length = self.request.headers.get("Origin"), self.request.headers.get("Content-Length", "")
        if origin is not None:
            self.set_header("Access-Control-Allow-Origin", "*")  # or the page could not show why it is refused
        if not self.site.door.admits(origin, self.request.host):
            self._refuse(403, f"This server takes no requests from {origin}. Its --allow-origin must name that.")
        elif self.request.method == "POST" and not (length.isdecimal() and int(length) <= self.longest):
            self._refuse(413, f"That is larger than {self.longest // 1000:,} kB, which is the limit.")

    def data_received(self, chunk: bytes) -> None:
        self.body += chunk

    async def post(self) -> None:
        try:
            self.finish(await self.answer(message_in(bytes(self.body))))
        except RandolphError as error:
            self._refuse(STATUSES.get(type(error), 400), str(error), missingList=missing_list(error))

    async def answer(self, request: Json) -> Json:
        raise NotImplementedError

    def _refuse(self, status: int, error: str, **more: Any) -> None:
        self.set_status(status)
        self.finish({"error": error, **more})


class Opening(Posted):
    longest = limits.OPENING_BYTES

    async def answer(self, request: Json) -> Json:
        self.site.door.open_table(self.address)
        table_id, token = await self.site.hall.open(request)
        return {"table": table_id, "token": token}


class Finding(Posted):
    async def answer(self, request: Json) -> Json:
        self.site.door.check_guesses(self.address)
        try:
            return {"table": self.site.hall.find(str(request.get("code", "")))}
        except NoTableError:
            self.site.door.wrong_guess(self.address)
            raise
