"""A tab's link to its kernel. It outlives the tab's socket, so a break in the network loses no message.

Kernel messages are binary, and each end counts those that it has received. The counts travel as text, and whatever
the other end has not counted is sent again on the next socket. The page's end is live/connection.js.
"""

import asyncio
import contextlib
import time
from collections import deque
from typing import Any

import traitlets
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.websocket import WebSocketClosedError, WebSocketHandler

# Why a socket was closed, as connection.js knows the codes.
GONE, IDLE, ENDED, RETRY = 4000, 4001, 4002, 4003


class _KernelChannels(ZMQChannelsWebsocketConnection):
    """Jupyter's own filter and translation of messages, which here writes to a link in place of a socket."""

    websocket_handler: Any = traitlets.Any()


class KernelLink:
    selected_subprotocol = "v1.kernel.websocket.jupyter.org"

    def __init__(self, kernel: Any) -> None:
        self.kernel = kernel
        self.socket: WebSocketHandler | None = None
        self.received = 0
        self.last_used = time.monotonic()
        self._confirmed = 0
        self._unconfirmed: deque[bytes] = deque()
        self._inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._delivering: asyncio.Task[None] | None = None

    def attach(self, socket: WebSocketHandler, page_received: int) -> None:
        """The last socket may still seem open from here."""
        self.hang_up(RETRY)
        self.socket = socket
        self.confirm(page_received)
        self.beat()
        for message in self._unconfirmed:
            self._write(message)

    def hang_up(self, code: int) -> None:
        socket, self.socket = self.socket, None
        if socket:
            socket.close(code)

    def beat(self) -> None:
        self._write({"received": self.received})

    def confirm(self, page_received: int) -> None:
        while self._unconfirmed and self._confirmed < page_received:
            self._unconfirmed.popleft()
            self._confirmed += 1

    def touch(self) -> None:
        self.last_used = time.monotonic()

    def idle_seconds(self) -> float:
        """A page that is still loading is not idle."""
        return time.monotonic() - self.last_used if self.received else 0

    def to_kernel(self, message: bytes) -> None:
        self.received += 1
        self.touch()
        self._inbox.put_nowait(message)
        self._delivering = self._delivering or asyncio.create_task(self._deliver())

    def write_message(self, message: bytes, binary: bool = True) -> None:
        """What the kernel's channels call."""
        self._unconfirmed.append(message)
        self._write(message)

    async def works(self) -> bool:
        return not (self._delivering and self._delivering.done()) and await self.kernel.is_alive()

    async def close(self) -> None:
        if self._delivering:
            self._delivering.cancel()
            await asyncio.gather(self._delivering, return_exceptions=True)

    async def _deliver(self) -> None:
        """It starts with the page's first message, when the cells have run, so the page never hears their code."""
        channels = _KernelChannels(parent=self.kernel, websocket_handler=self, limit_rate=False)
        try:
            await channels.prepare()  # type: ignore[no-untyped-call]
            if connected := channels.connect():
                await connected
                while True:
                    channels.handle_incoming_message(await self._inbox.get())  # type: ignore[arg-type]
        finally:
            channels.disconnect()  # type: ignore[no-untyped-call]

    def _write(self, message: bytes | dict[str, int]) -> None:
        if self.socket:
            with contextlib.suppress(WebSocketClosedError):
                written = self.socket.write_message(message, binary=isinstance(message, bytes))
                written.add_done_callback(lambda done: done.cancelled() or done.exception())  # it is sent again
