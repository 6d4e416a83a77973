"""The requests of a dashboard's tab: its page, the socket by which it holds its kernel, and its goodbye."""

import asyncio
import json
import logging
import os
from typing import Any

from jupyter_server.base.handlers import APIHandler, JupyterHandler
from tornado.ioloop import PeriodicCallback
from tornado.websocket import WebSocketHandler
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from randolph_sim.server.handlers import TEMPLATES
from randolph_sim.server.link import GONE, KernelLink
from randolph_sim.server.pool import RECONNECT_SECONDS, UNCLAIMED_SECONDS, KernelPool

PING_SECONDS = 30  # finds a phone that has lost its signal
BEAT_SECONDS = 2  # a page cannot see pings
TAB_CLOSED = (1000, 1001)  # the codes with which a browser closes a socket on purpose
RETRY_SECONDS = 60
UNHEARD = logging.Logger("abandoned page", logging.CRITICAL)


class DashboardPage(JupyterHandler):
    """The only request that starts a kernel. Voilà's own handler would go on rendering for a tab that has closed."""

    def initialize(self) -> None:
        self.pool: KernelPool = self.settings["pool"]
        self.abandoned = asyncio.Event()

    async def get(self, name: str) -> None:
        self.xsrf_token  # noqa: B018 - reading it sets the cookie that the page's later requests need
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Accel-Buffering", "no")  # asks a proxy to pass the page on as it comes
        kernel_id = await self.pool.start({**os.environ, "QUERY_STRING": self.request.query})
        if kernel_id is None:
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            self.write(
                TEMPLATES.get_template("busy.html").render(base=self.settings["book_url"], limit=self.pool.limit)
            )
            return
        sent = False
        try:
            sent = await self._send_unless_abandoned(name, kernel_id)
        finally:
            if sent:
                self.pool.release(kernel_id, UNCLAIMED_SECONDS)
            else:
                self.pool.end(kernel_id)

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self.abandoned.set()

    async def _send_unless_abandoned(self, name: str, kernel_id: str) -> bool:
        renderer = self._renderer(name, kernel_id)
        sending = asyncio.create_task(self._send(renderer, kernel_id))
        leaving = asyncio.create_task(self.abandoned.wait())
        await asyncio.wait([sending, leaving], return_when=asyncio.FIRST_COMPLETED)
        leaving.cancel()
        if sending.done():
            sending.result()
        else:
            renderer.log = UNHEARD  # it would report the cell that is cut short as a fault
            sending.cancel()
            self.pool.end(kernel_id)
            await asyncio.gather(sending, return_exceptions=True)
        return not self.abandoned.is_set()

    async def _send(self, renderer: Any, kernel_id: str) -> None:
        try:
            await renderer.initialize()
            async for html, _ in renderer.generate_content_generator(
                kernel_id, self.pool.manager.get_kernel(kernel_id)
            ):
                if self.abandoned.is_set():  # a cell swallows the cancellation
                    return
                self.write(html)
                self.flush()
        finally:
            client = getattr(getattr(renderer, "executor", None), "kc", None)
            if client is not None and client.channels_running:
                client.stop_channels()

    def _renderer(self, name: str, kernel_id: str) -> Any:
        voila = self.settings["voila"]
        page_config = get_page_config(self.base_url, self.settings, self.log, voila.voila_configuration)
        return NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=f"{name}.ipynb",
            template_paths=voila.template_paths,
            contents_manager=self.contents_manager,
            kernel_spec_manager=self.kernel_spec_manager,
            base_url=self.base_url,
            page_config={**page_config, "kernelId": kernel_id, "bookUrl": self.settings["book_url"]},
        )


class TabSocket(WebSocketHandler):
    """A page opens it with its first line, and so holds its kernel however slowly its scripts load."""

    link: KernelLink | None = None

    @property
    def ping_interval(self) -> float:
        return PING_SECONDS

    def open(self, *args: str, **kwargs: str) -> None:
        self.pool: KernelPool = self.settings["pool"]
        self.kernel_id = kwargs["kernel_id"]
        self.beats = PeriodicCallback(self._beat, BEAT_SECONDS * 1000)
        received = int(self.get_argument("received", "0"))
        self.link = self.pool.hold(self.kernel_id)
        if self.link is None:
            self.close(GONE)
            return
        self.set_nodelay(True)
        self.link.attach(self, received)
        self.beats.start()

    def on_message(self, message: str | bytes) -> None:
        if self.link is None or self.link.socket is not self:
            return
        if isinstance(message, bytes):
            self.link.to_kernel(message)
            return
        answer = json.loads(message)
        self.link.confirm(answer["received"])
        if answer["touched"]:
            self.link.touch()

    def on_close(self) -> None:
        if self.link:
            self.beats.stop()
            self.pool.release(self.kernel_id, 0 if self.close_code in TAB_CLOSED else RECONNECT_SECONDS)

    async def _beat(self) -> None:
        if self.link and await self.link.works():
            self.link.beat()
        else:
            self.pool.end(self.kernel_id)


class Goodbye(APIHandler):
    """What a tab sends as it closes."""

    def post(self, kernel_id: str) -> None:
        self.settings["pool"].end(kernel_id)
        self.set_status(204)
        self.finish()
