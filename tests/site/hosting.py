"""A static host as readers meet one: it gzips, and it counts what it sends. It can be slow, or out of reach."""

import contextlib
import functools
import gzip
import mimetypes
import threading
import time
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tests.browser import PATIENCE_SECONDS, SUB_PATH

TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}
GZIPPED = (".html", ".css", ".js", ".json", ".svg", ".wasm", ".webmanifest")  # as in docs/publishing.md
PIECE = 16_384


@functools.lru_cache(maxsize=500)
def _body(path, _changed):
    content = path.read_bytes()
    return gzip.compress(content, 6) if path.suffix in GZIPPED else content


def body(path):
    """As it is sent."""
    return _body(path, path.stat().st_mtime_ns)


class Host:
    def __init__(self, book, bits_per_second=None, round_trip=0.0):
        self.books = {SUB_PATH: book}  # by path. A new folder here is a new edition.
        self.types = dict(TYPES)
        self.sent = []  # each answer's path, and the bytes of its body
        self.is_cut = lambda path: False  # such a request is dropped, with no answer
        self.held = {}  # by a part of a path: an event, for which the second half of that file waits
        self._bits_per_second, self._round_trip = bits_per_second, round_trip
        self._line, self._free_at = threading.Lock(), 0.0
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Handler, self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + SUB_PATH

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        for event in self.held.values():
            event.set()
        self._server.shutdown()
        self._server.server_close()

    def cut(self):
        self.is_cut = lambda path: True

    def mend(self):
        self.is_cut = lambda path: False

    def take_sent(self):
        """The bytes of each file that has been sent since the last call."""
        taken, self.sent, totals = self.sent, [], {}
        for path, size in taken:
            if size:
                totals[path] = totals.get(path, 0) + size
        return totals

    def find(self, path):
        for prefix in sorted(self.books, key=len, reverse=True):
            if path.startswith(prefix):
                file = Path(self.books[prefix], path.removeprefix(prefix))
                return file / "index.html" if path.endswith("/") else file
        return None

    def wait_for_line(self, size):
        """All connections share one line."""
        if self._bits_per_second:
            with self._line:
                late = 0.01  # a sleep's overshoot must not slow the line
                self._free_at = until = max(self._free_at, time.monotonic() - late) + 8 * size / self._bits_per_second
            time.sleep(max(0, until - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host, *arguments):
        self.host = host
        with contextlib.suppress(ConnectionError):  # a page closed in mid-download
            super().__init__(*arguments)

    def log_message(self, format, *args):
        pass

    def do_GET(self):
        host, path = self.host, unquote(urlsplit(self.path).path)
        if host.is_cut(path):
            self.close_connection = True
            return None
        time.sleep(host._round_trip)
        file = host.find(path)
        if not file or not file.is_file():
            return self.send_error(404)
        content = body(file)
        tag = f'"{zlib.crc32(file.read_bytes()):x}"'
        is_known = self.headers["If-None-Match"] == tag
        self.send_response(304 if is_known else 200)
        kind = host.types.get(file.suffix) or mimetypes.types_map.get(file.suffix, "application/octet-stream")
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if not is_known:
            headers |= {"Content-Type": kind, "Content-Length": len(content), "X-Content-Type-Options": "nosniff"}
            headers |= {"Content-Encoding": "gzip"} if file.suffix in GZIPPED else {}
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        host.sent.append((path, 0 if is_known else len(content)))
        host.wait_for_line(300)  # the headers
        for start in () if is_known else range(0, len(content), PIECE):
            for part, event in host.held.items():
                if part in path and start >= len(content) // 2:
                    event.wait(PATIENCE_SECONDS)
            host.wait_for_line(len(piece := content[start : start + PIECE]))
            self.wfile.write(piece)
        return None
