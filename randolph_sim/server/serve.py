"""Serves the book, the tables and the dashboards to this computer or a proxy on it, and the first two to a network."""

import asyncio
import contextlib
import errno
import gc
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

import segno
from tornado.httpserver import HTTPServer
from tornado.routing import HostMatches, Rule, RuleRouter
from tornado.web import Application

from randolph_sim import locator
from randolph_sim.build.book import Build, child_environment, print_progress
from randolph_sim.errors import RandolphError
from randolph_sim.server import MAX_KERNELS, handlers, lan
from randolph_sim.server.address import Address, pattern_of
from randolph_sim.server.routes import routes
from randolph_sim.server.table_door import Door
from randolph_sim.tables import limits
from randolph_sim.tables.hall import Hall

HOST = "127.0.0.1"
HIGHEST_PORT = 65535
GC_THRESHOLDS = (700, 50_000, 1)


def serve(
    port: int,
    open_browser: bool,
    *,
    root: Path | None = None,
    base_url: str = "/",
    public_hosts: Sequence[str] = (),
    max_kernels: int = MAX_KERNELS,
    own_games: Mapping[str, str] | None = None,
    on_lan: bool = False,
    origins: Sequence[str] = (),
) -> None:
    """Serve until interrupted, building the book meanwhile. Port 0 is any free one.

    `own_games` has the titles, by slug, of the designer's games that the dashboards will find.
    """
    address = Address.checked(base_url, public_hosts, origins)
    with contextlib.ExitStack() as opened:
        own = opened.enter_context(_listen(HOST, port))
        others = [
            opened.enter_context(_listen(host, own.getsockname()[1])) for host in (on_lan and lan.addresses()) or ()
        ]
        _allow_connections()
        os.environ.update(child_environment())  # Voilà reads it as it loads, and the kernels inherit it
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(
                _serve(own, others, root or locator.root(), open_browser, address, max_kernels, own_games or {})
            )


def _allow_connections() -> None:
    """Many systems let a process open fewer files than the tables have sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.MOST_CONNECTIONS
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < wanted else wanted, hard))


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= HIGHEST_PORT:
        raise RandolphError(f"There is no port {port}. Choose one from 1 to {HIGHEST_PORT}, or 0 for any free one.")
    try:
        listener = socket.create_server((host, port), backlog=limits.MOST_CONNECTIONS)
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
    listener: socket.socket,
    on_lan: Sequence[socket.socket],
    root: Path,
    open_browser: bool,
    address: Address,
    max_kernels: int,
    own: Mapping[str, str],
) -> None:
    hall, door = Hall(locator.user_data_dir()), Door(address.origins, proxied=bool(address.public_hosts))
    lan_origins = ["http://{}:{}".format(*each.getsockname()) for each in on_lan]
    site = handlers.Site(root / "book", address, hall, door, next(iter(lan_origins), ""), own)
    application = Application(site=site, log_function=lambda handler: None)
    application.add_handlers(address.host_pattern, routes(site))
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    server = HTTPServer(application, xheaders=bool(address.public_hosts))  # a proxy says whether it speaks HTTPS
    server.add_socket(listener)
    lan_server = _lan_server(site, on_lan)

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
    if lan_origins:
        _print_invitation([origin + address.base for origin in lan_origins])
    boards = {slug: f"{url.removesuffix(address.base)}{address.live}play?game={slug}" for slug in own}
    for slug, board in boards.items():
        print(f"{own[slug]} is at {board} and in the designer's lab. Reload the page after an edit.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(next(iter(boards.values()), url),), daemon=True).start()

    building = asyncio.create_task(asyncio.to_thread(_build, build, site))
    try:
        async with contextlib.AsyncExitStack() as cleanup:
            cleanup.push_async_callback(hall.close)
            cleanup.callback(asyncio.create_task(hall.run()).cancel)
            await _start_dashboards(application, site, max_kernels, cleanup)
            await stopped.wait()
            server.stop()
            lan_server.stop()
    finally:
        build.stop()
        await building


def _lan_server(site: handlers.Site, listeners: Sequence[socket.socket]) -> HTTPServer:
    """An application of its own, so that no header can lead from the network to a kernel."""
    application = Application(site=site, log_function=lambda handler: None)
    application.add_handlers(pattern_of(each.getsockname()[0] for each in listeners), routes(site, on_lan=True))
    server = HTTPServer(application, max_body_size=limits.OPENING_BYTES)
    server.add_sockets(listeners)
    return server


def _print_invitation(urls: Sequence[str]) -> None:
    print(f"On this network, the book and the tables are at {' and '.join(urls)}")
    segno.make_qr(urls[0]).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    sys.stdout.flush()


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
    # A full collection looks at every object, and all the tables would wait for it. Make it rare, and shorter.
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
