import os

import pytest

from randolph_sim import locator
from tests import browser as web
from tests.site import tiny


@pytest.fixture(scope="session")
def serve_dashboards(tmp_path_factory):
    """Starts a server with the real dashboards and a tiny book. `waits` shortens those of its kernels' pool."""

    def start(waits=None, **options):
        folder = tmp_path_factory.mktemp("dashboards")
        pages = {
            f"dashboards/{path.name}": path.read_text() for path in (locator.book_dir() / "dashboards").glob("*.md")
        }
        command = tiny.serve_command(tiny.write_book(folder / "root", pages), **options)
        command[2] = f"from randolph_sim.server import pool; vars(pool).update({waits or {}}); {command[2]}"
        return web.Server(
            folder / "log", command, {**os.environ, "RANDOLPH_CACHE": str(tiny.new_cache(folder / "cache"))}
        )

    return start


@pytest.fixture(scope="session")
def dashboards(serve_dashboards):
    with serve_dashboards() as server:
        yield server
    assert "Traceback" not in server.log.read_text()
