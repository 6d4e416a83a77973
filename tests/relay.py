"""A network between a browser and a server on this computer, which a test can break."""

import contextlib
import queue
import socket
import threading
import time
from urllib.parse import urlsplit


class Relay:
    """`url` leads to the server at `target`, with a `delay` of some seconds each way."""

    def __init__(self, target, delay=0):
        self.delay = delay
        self.target = ("127.0.0.1", urlsplit(target).port)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = target.replace(f":{self.target[1]}", f":{self.listener.getsockname()[1]}")
        self.ends = []
        self.refusing = False
        self.losing = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def lose(self, *directions):
        """Drop whatever goes "up" to the server or "down" to the browser, and tell neither."""
        self.losing = set(directions)

    def cut(self):
        self.refusing = True
        ends, self.ends = self.ends, []
        for end in ends:
            _close(end)

    def mend(self):
        self.refusing, self.losing = False, set()

    def close(self):
        self.cut()
        _close(self.listener)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                if self.refusing:
                    _close(near)
                    continue
                far = socket.create_connection(self.target)
                self.ends += [near, far]
                for way in [(near, far, "up"), (far, near, "down")]:
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, direction):
        on_the_way = queue.SimpleQueue()
        threading.Thread(target=_deliver, args=(on_the_way, sink), daemon=True).start()
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if direction not in self.losing:
                    on_the_way.put((time.monotonic() + self.delay, data))
        on_the_way.put(None)


def _deliver(on_the_way, sink):
    with contextlib.suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        for due, data in iter(on_the_way.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
    _close(sink)


def _close(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
