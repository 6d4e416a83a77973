"""A guest who reaches a real server on this computer, without a browser."""

import asyncio
import itertools
import json
from urllib.parse import urlsplit

import orjson
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from tests.browser import PATIENCE_SECONDS, Server
from tests.site import tiny
from tests.tables.evening import Follower


def tables_server(folder, **options):
    """A real one, with no book to build."""
    return Server(folder / "log", tiny.serve_command(folder, **options))


async def post(url, path, request, **headers):
    """The status and the answer."""
    body = request if isinstance(request, bytes) else json.dumps(request)
    options = {"method": "POST", "body": body, "headers": headers, "request_timeout": PATIENCE_SECONDS}
    response = await AsyncHTTPClient().fetch(f"{url}tables/{path}", raise_error=False, **options)
    return response.code, json.loads(response.body)


class Caller(Follower):
    def __init__(self, url, table_id):
        super().__init__()
        self.url, self.table_id = url, table_id
        self.closed, self.on_sight = False, None
        self._heard, self._numbers, self._replies = asyncio.Event(), itertools.count(1), {}

    @classmethod
    async def visit(cls, url, table_id, token=None, **headers):
        """Returns once it has the table in sight, or has been turned away."""
        caller = cls(url, table_id)
        headers = {"Origin": f"http://{urlsplit(url).netloc}", **headers}
        address = f"{url.replace('http', 'ws', 1)}tables/sockets/{table_id}"
        request = HTTPRequest(address, headers=headers, connect_timeout=PATIENCE_SECONDS)
        caller.socket = await websocket_connect(request, on_message_callback=caller._receive)
        caller.tell({"token": token})
        await caller.until(lambda: caller.sight or caller.closed)
        return caller

    @classmethod
    async def open(cls, url, slug, pace=0.01, **setup):
        status, answer = await post(url, "open", {"game": slug, "setup": setup, "pace": pace})
        assert status == 200, answer
        return await cls.visit(url, answer["table"], answer["token"])

    def _receive(self, text):
        message = {} if text is None else orjson.loads(text)
        self.closed = text is None
        if message.get("id"):
            self._replies[message.pop("id")] = message
        else:
            self.follow(message)
        if "patch" in message and self.on_sight:
            self.on_sight(self)
        self._heard.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                assert not self.closed, self.news
                self._heard.clear()
                await self._heard.wait()

    def tell(self, message):
        self.socket.write_message(json.dumps(message))

    async def ask(self, kind, **fields):
        number = next(self._numbers)
        self.tell({"type": kind, "id": number, "revision": self.sight["revision"], **fields})
        await self.until(lambda: number in self._replies)
        return self._replies.pop(number)

    async def do(self, kind, **fields):
        reply = await self.ask(kind, **fields)
        assert not {"error", "stale"} & set(reply), reply
        return reply

    def leave(self):
        self.socket.close()
