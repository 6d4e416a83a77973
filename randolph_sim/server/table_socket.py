"""A screen's WebSocket. Its first message names its token, and the table then sends whatever changes for it."""

import asyncio
import json
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from tornado.iostream import StreamBufferFullError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from randolph_sim.errors import RandolphError
from randolph_sim.play.frames import Json
from randolph_sim.play.service import fault_in_words
from randolph_sim.server import invitations
from randolph_sim.server.handlers import Site
from randolph_sim.server.table_handlers import message_in
from randolph_sim.tables import limits
from randolph_sim.tables.hall import NoTableError
from randolph_sim.tables.requests import SLOW, Requests
from randolph_sim.tables.screen import Screen

PING_SECONDS = 5  # finds a phone that has fallen asleep. Each answer gets a beat, because a page cannot see pings.
HELLO_SECONDS = 20
MOST_UNSENT_BYTES = 4_000_000
REFUSED, GONE = 4000, 4004  # a page tries again later after the first, and never after the second

_tasks: set[asyncio.Task[None]] = set()


class TableSocket(WebSocketHandler):
    requests: Requests | None = None
    address: str | None = None  # once it counts against the limits

    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    @property
    def ping_interval(self) -> float:
        return PING_SECONDS

    @property
    def max_message_size(self) -> int:
        return limits.MESSAGE_BYTES

    def check_origin(self, origin: str) -> bool:
        return self.site.door.admits(origin, self.request.host)

    def open(self, *args: str, **kwargs: str) -> None:
        self.table_id, self.allowance = kwargs["table_id"], limits.Allowance(limits.MESSAGES)
        self.changes = limits.Allowance(limits.CHANGES)
        self.silence = asyncio.get_running_loop().call_later(HELLO_SECONDS, self.close)
        self.set_nodelay(True)
        self.ws_connection.stream.max_write_buffer_size = MOST_UNSENT_BYTES  # type: ignore[union-attr]
        try:
            self.site.door.connect(address := self.request.remote_ip or "")
            self.address = address
        except RandolphError as error:
            self._end(str(error))

    async def on_message(self, message: str | bytes) -> None:
        if self.ws_connection is None:
            return
        if not self.allowance.take():
            self._end("This page has sent too many messages.")
            return
        try:
            request = message_in(message)
        except RandolphError as error:
            self._tell({"error": str(error)})
            return
        if self.requests is None:
            await self._greet(request)
        elif request.get("type") in SLOW:
            _in_background(self._answer(self.requests, request))
        else:
            await self._answer(self.requests, request)
        await asyncio.sleep(0)  # or one busy socket would be read to its end before any other

    def on_pong(self, data: bytes) -> None:
        if self.allowance.take():
            self._tell({})

    def on_close(self) -> None:
        self.silence.cancel()
        requests, address, self.requests, self.address = self.requests, self.address, None, None
        if address is not None:
            self.site.door.disconnect(address)
        if requests is not None:
            asyncio.get_running_loop().call_soon(requests.screen.close)  # not in the midst of an announcement

    async def _greet(self, hello: Json) -> None:
        self.silence.cancel()
        try:
            table = await self.site.hall.table(self.table_id)
            screen = Screen(table, hello.get("token"), hello.get("hidden") is True, self._send)
            screen.check_room()
        except Exception as error:
            self._end(fault_in_words(error), GONE if isinstance(error, NoTableError) else REFUSED)
            return
        if self.ws_connection is not None:
            self.requests = Requests(self.site.hall, screen)
            screen.open()
            await self.requests.arrive()

    async def _answer(self, requests: Requests, request: Json) -> None:
        if request.get("type") not in ("input", *SLOW) and not self.changes.take():
            reply = {"error": "That is too quick for the table. Wait a moment, and try again."}
        elif request.get("type") == "invitation":
            reply = await invitations.for_page(self.site, self.request, self.table_id, request.get("page"))
        else:
            reply = await requests.handle(request)
        if "id" in request or "error" in reply:
            self._tell({"id": request.get("id"), **reply})

    def _end(self, error: str, code: int = REFUSED) -> None:
        self._tell({"closing": error})
        self.close(code)

    def _tell(self, message: Json) -> None:
        self._send(json.dumps(message))

    def _send(self, text: str | bytes) -> None:
        try:
            with suppress(WebSocketClosedError):
                self.write_message(text).add_done_callback(_ignore_outcome)
        except StreamBufferFullError:
            self.ws_connection.stream.close()  # type: ignore[union-attr]


def _ignore_outcome(sending: "asyncio.Future[None]") -> None:
    if not sending.cancelled():
        sending.exception()  # a socket that has closed is dealt with in `on_close`


def _in_background(work: Coroutine[Any, Any, None]) -> None:
    _tasks.add(task := asyncio.create_task(work))
    task.add_done_callback(_tasks.discard)
