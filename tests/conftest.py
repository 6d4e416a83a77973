"""Fixtures that all the tests share: the browser, the built book, the servers and the compiled build."""

import contextlib
import gc
import os
import shutil
import sysconfig
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import pytest
from filelock import FileLock
from playwright.sync_api import Browser, Page, sync_playwright

from randolph_sim.build.book import build_book
from tests import browser as web
from tests.site import wheels
from tests.support import lacking

# In each process that imports NumPy or SciPy, idle threads would spin for a third of a second.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# By default, looking for garbage among the imports and the tests' own objects is a fifth of the time to collect them.
gc.set_threshold(50_000)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--slow", action="store_true", help="run the tests marked slow, and only those")
    parser.addoption("--full", action="store_true", help="run every test, quick and slow")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    def is_wanted(item: pytest.Item) -> bool:
        return bool(item.get_closest_marker("slow")) == config.getoption("--slow")

    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
        items[:] = filter(is_wanted, items)
    # One worker starts the long compile at once, and the others need its result only at the end.
    compiled = [item for item in items if "compiled_python" in getattr(item, "fixturenames", ())]
    items[:] = [*compiled[:1], *(item for item in items if item not in compiled), *compiled[1:]]


def pytest_collection_finish() -> None:
    gc.freeze()


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    """Name each skipped test. Pytest's own summary gives only the line of the fixture that skipped it."""
    if skipped := terminalreporter.stats.get("skipped"):
        terminalreporter.section("skipped")
        for report in skipped:
            terminalreporter.line(f"{report.nodeid}: {report.longrepr[2].removeprefix('Skipped: ')}")


@pytest.fixture(scope="session")
def chromium() -> str:
    return web.find_chromium() or lacking("Chromium, on the PATH or named in RANDOLPH_CHROMIUM")


@pytest.fixture(scope="session")
def browser(chromium: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*web.CHROMIUM_FLAGS, web.QUICK_START])


@pytest.fixture
def page_problems() -> list[str]:
    """What `open_page` has caught so far. A test that expects a problem checks this list, then clears it."""
    return []


@pytest.fixture
def open_page(browser: Browser, page_problems: list[str]) -> Iterator[Callable[..., Page]]:
    """Opens pages, and fails the test on any console error, page error or request that would leave 127.0.0.1.

    With no `url` the page stays blank, so that a test can install a fake clock or a route first.
    """
    pages: list[Page] = []

    def open_(url: str | None = None, width: int = 1200, height: int = 900, **context_options: Any) -> Page:
        page = web.watched_page(browser, page_problems, viewport={"width": width, "height": height}, **context_options)
        pages.append(page)
        if url:
            page.goto(url)
        return page

    yield open_
    for page in pages:
        if not page.is_closed():
            page.wait_for_timeout(0)  # lets Playwright hand over the events that it still holds
    caught = list(page_problems)
    for page in pages:
        page.context.close()
    assert not caught, "\n".join(caught)


@pytest.fixture
def static_page(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Callable[..., str]]:
    """`static_page(body, extra_game_folders=[...])` serves a bare page with the real host, and returns its address."""
    with contextlib.ExitStack() as servers:

        def serve(body: str, extra_game_folders: Iterable[Path] = ()) -> str:
            page = web.write_static_page(tmp_path_factory.mktemp("page"), body, extra_game_folders)
            return servers.enter_context(web.file_server(page.parent))

        yield serve


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A temporary folder that all of this run's workers share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def built_book(run_folder: Path) -> Path:
    """The real book, built once a run, with the user's own cache so that an unchanged book costs nothing."""
    book, done = run_folder / "book", run_folder / "book.done"
    with FileLock(run_folder / "book.lock", timeout=1400):
        if not done.exists():
            build_book(book)
            done.touch()
    return book


@pytest.fixture(scope="session")
def book_url(built_book: Path) -> Iterator[str]:
    with web.file_server(built_book) as url:
        yield url


@pytest.fixture(scope="session")
def live_url(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """The root address of a real `randolph serve` whose book is ready. The dashboards are under `live/`."""
    with web.Server(tmp_path_factory.mktemp("server") / "log") as server:
        server.wait_for_book()
        yield server.url


@pytest.fixture(scope="session")
def compiler() -> None:
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    if not shutil.which(compiler.split()[0]):
        lacking("a C compiler")


@pytest.fixture(scope="session")
def compiled_python(compiler: None) -> wheels.CompiledPython:
    return wheels.compiled_build()
