"""Serves the book at / and the dashboards at /live/, to this computer only, or to a proxy on it."""

import asyncio
import contextlib
import errno
import importlib
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Mapping, Sequence
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.routing import HostMatches, Rule, RuleRouter
from tornado.web import Application

from randolph_sim import locator
from randolph_sim.build.book import Build, child_environment, print_progress
from randolph_sim.errors import RandolphError
from randolph_sim.server import MAX_KERNELS, handlers
from randolph_sim.server.address import Address

HOST = "127.0.0.1"
HIGHEST_PORT = 65535


def serve(
    port: int,
    open_browser: bool,
    *,
    root: Path | None = None,
    base_url: str = "/",
    public_hosts: Sequence[str] = (),
    max_kernels: int = MAX_KERNELS,
    own_games: Mapping[str, str] | None = None,
) -> None:
    """Serve until interrupted, building the book meanwhile. Port 0 is any free one.

    `own_games` has the titles, by slug, of the designer's games that the dashboards will find.
    """
    address = Address.checked(base_url, public_hosts)
    with _listen(port) as listener:
        os.environ.update(child_environment())  # Voilà reads it as it loads, and the kernels inherit it
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_serve(listener, root or locator.root(), open_browser, address, max_kernels, own_games or {}))


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= HIGHEST_PORT:
        raise RandolphError(f"There is no port {port}. Choose one from 1 to {HIGHEST_PORT}, or 0 for any free one.")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = (
            "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({os.strerror(error.errno or 0)})"
        )
        raise RandolphError(
            f"Port {port} {cause}. Choose another with --port N, or --port 0 for any free one."
        ) from None
    listener.setblocking(False)
    return listener


async def _serve(
    listener: socket.socket, root: Path, open_browser: bool, address: Address, max_kernels: int, own: Mapping[str, str]
) -> None:
    site = handlers.Site(root / "book", address, own)
    application = Application(site=site, log_function=lambda handler: None)
    application.add_handlers(address.host_pattern, handlers.routes(site))
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    server = HTTPServer(application, xheaders=bool(address.public_hosts))  # a proxy says whether it speaks HTTPS
    server.add_socket(listener)

    build = Build(root)
    stopped = asyncio.Event()

    def stop() -> None:
        build.stop()
        stopped.set()

    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, stop)

    url = f"http://{HOST}:{listener.getsockname()[1]}{address.base}"
    print(f"The book is at {url} and its dashboards are under {address.live}. Press Ctrl-C to stop.", flush=True)
    boards = {slug: f"{url.removesuffix(address.base)}{address.live}play?game={slug}" for slug in own}
    for slug, board in boards.items():
        print(f"{own[slug]} is at {board} and in the designer's lab. Reload the page after an edit.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(next(iter(boards.values()), url),), daemon=True).start()

    building = asyncio.create_task(asyncio.to_thread(_build, build, site))
    try:
        async with contextlib.AsyncExitStack() as cleanup:
            await _start_dashboards(application, site, max_kernels, cleanup)
            await stopped.wait()
            server.stop()
    finally:
        build.stop()
        await building


def _build(build: Build, site: handlers.Site) -> None:
    def report(text: str) -> None:
        site.log.append(text)
        print_progress(text)

    try:
        site.html = build.run(report)
    except (RandolphError, OSError) as error:
        site.failure = str(error)
        print_progress(site.failure)


async def _start_dashboards(
    application: Application, site: handlers.Site, max_kernels: int, cleanup: contextlib.AsyncExitStack
) -> None:
    # Voilà takes seconds to import, and the server answers meanwhile.
    voila_app = await asyncio.to_thread(importlib.import_module, "randolph_sim.server.voila_app")
    runtime = cleanup.enter_context(tempfile.TemporaryDirectory(dir=os.environ["JUPYTER_RUNTIME_DIR"]))
    dashboards = voila_app.Dashboards(site.book, Path(runtime), site.address, max_kernels)
    application.default_router.rules.insert(
        0, Rule(HostMatches(site.address.host_pattern), RuleRouter(dashboards.rules()))
    )
    cleanup.push_async_callback(dashboards.pool.close)
    site.live_started.set()
