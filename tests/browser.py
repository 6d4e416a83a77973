"""A browser that never leaves this computer, and the servers that tests point it at."""

import contextlib
import functools
import html
import json
import os
import re
import select
import shutil
import subprocess
import sys
import threading
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, ConsoleMessage, Page, Route, expect

from randolph_sim.build import runtime, sources

SUB_PATH = "/some/where/"
PATIENCE_SECONDS = 120  # generous: a wait ends as soon as its condition holds
BUILD_SECONDS = 900
OUTSIDE = re.compile(r"^(?!(https?|wss?)://127\.0\.0\.1[:/]|data:|blob:|file:|about:)")
# The headless shell opens a page for a third of the work, because it has no window to draw around it.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Optimising Pyodide's WebAssembly is half the work of opening a page, and a test is over before that pays.
QUICK_START = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
RANDOLPH = (sys.executable, "-c", "import sys; from randolph_sim.cli import main; sys.exit(main())")

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def find_chromium() -> str | None:
    chosen = os.environ.get("RANDOLPH_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else CHROMIUM_NAMES)), None)


def watched_page(browser: Browser, problems: list[str], **context_options: Any) -> Page:
    """A page in a new context. Its errors and its outside requests, which are blocked, are added to `problems`.

    It has no service worker, unless `service_workers="allow"`. Then it has the browser's cache too, which any route
    would switch off, and only the browser's flags block an outside request.
    """
    context = browser.new_context(**{"service_workers": "block", **context_options})
    context.set_default_timeout(PATIENCE_SECONDS * 1000)

    def block(route: Route) -> None:
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    def note(message: ConsoleMessage) -> None:
        if message.type == "error":
            problems.append(f"console error: {message.text} ({message.location['url']})")

    if context_options.get("service_workers") == "allow":
        context.on("request", lambda sent: OUTSIDE.match(sent.url) and problems.append(f"outside request: {sent.url}"))
    else:
        context.route(OUTSIDE, block)
    context.route_web_socket(OUTSIDE, lambda socket: problems.append(f"outside socket: {socket.url}"))
    context.on("console", note)
    context.on("weberror", lambda event: problems.append(f"page error: {event.error.stack or event.error}"))
    return context.new_page()


def wait_until(condition: Callable[[], object], what: str, seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.1)


def fetch(url: str) -> bytes:
    """The body at a local address, never by way of a proxy."""
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=PATIENCE_SECONDS) as response:
        return response.read()


class _SubPathHandler(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/no/such/file")

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a page closed in mid-download
            super().handle()


@contextlib.contextmanager
def file_server(folder: Path) -> Iterator[str]:
    """Serve a folder as any plain file server would, under a sub-path. Yields its address, which ends in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_SubPathHandler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def write_static_page(folder: Path, body: str, extra_game_folders: Iterable[Path] = ()) -> Path:
    """Write an `index.html` that holds `body`, with the same host, worker and archives as a chapter has."""
    games, cells, body = runtime.games_on(body), bool(runtime.LIVE_CELL.search(body)), runtime.mark_cells(body)
    known = (*sources.game_folders(), *extra_game_folders)
    folders = [path for path in known if cells or sources.slug_of(path) in games]
    runtime.write_runtime(folder / "randolph", folders, report=lambda text: None, cells=cells)
    host = runtime.host_attributes(games, "notebooks/index.ipynb")
    attributes = " ".join(f'{key}="{html.escape(value)}"' for key, value in host.items())
    page = folder / "index.html"
    page.write_text(
        '<!DOCTYPE html><html lang="en" data-theme="light"><meta charset="utf-8"><title>Test page</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">'
        f'<script src="randolph/host.js" {attributes}></script><link rel="stylesheet" href="randolph/widgets.css">'
        '<link rel="stylesheet" href="randolph/host.css">'
        f"<body>{body}</body></html>",
        encoding="utf-8",
    )
    return page


class Server:
    """A running `randolph serve`, or another command that prints its address in the same way."""

    def __init__(
        self,
        log: Path,
        command: Sequence[str] = (*RANDOLPH, "serve", "--port", "0", "--no-browser"),
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.log = log
        env = {**(env or os.environ), "RANDOLPH_DATA": str(log.parent / "kept")}
        with log.open("w") as errors:
            self.process = subprocess.Popen(
                command, cwd=log.parent, env=env, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        assert self.process.stdout is not None
        spoke = select.select([self.process.stdout], [], [], BUILD_SECONDS)[0]  # `./run` may install first
        address = re.search(r"http://127\.0\.0\.1:\d+/\S*", self.process.stdout.readline() if spoke else "")
        if address is None:
            self.stop()
            raise AssertionError(f"the server printed no address:\n{log.read_text()}")
        self.url = address[0]

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def progress(self) -> dict[str, Any]:
        return json.loads(fetch(f"{self.url}_server/progress"))

    def wait_for_book(self) -> None:
        wait_until(lambda: (now := self.progress())["ready"] or now["failure"], "the build ends", BUILD_SECONDS)
        assert self.progress()["failure"] is None, self.progress()["failure"]

    def kernels(self) -> list[int]:
        """The processes of the dashboards' kernels, as the system lists them. A build's are not its children."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with contextlib.suppress(psutil.NoSuchProcess):
                found += [child.pid] * ("ipykernel_launcher" in child.cmdline())
        return found

    def stop(self) -> int:
        self.process.terminate()
        try:
            self.process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            self.process.kill()
        return self.process.returncode
