import os

import pytest
from filelock import FileLock

from randolph_sim import locator
from tests import browser as web
from tests.site import tiny


@pytest.fixture(scope="session")
def serve_dashboards(tmp_path_factory, run_folder):
    """Starts a server with the real dashboards and a tiny book. `waits` shortens those of its kernels' pool."""
    root, cache = run_folder / "dashboards-book", run_folder / "dashboards-cache"  # shared, so it is built once
    with FileLock(run_folder / "dashboards.lock", timeout=web.BUILD_SECONDS):
        if not root.exists():
            sources = (locator.book_dir() / "dashboards").glob("*.md")
            tiny.new_cache(cache)
            tiny.write_book(root, {f"dashboards/{path.name}": path.read_text() for path in sources})

    def start(waits=None, **options):
        command = tiny.serve_command(root, **options)
        command[2] = f"from randolph_sim.server import pool; vars(pool).update({waits or {}}); {command[2]}"
        log = tmp_path_factory.mktemp("dashboards") / "log"
        return web.Server(log, command, {**os.environ, "RANDOLPH_CACHE": str(cache)})

    return start


@pytest.fixture(scope="session")
def dashboards(serve_dashboards):
    with serve_dashboards() as server:
        yield server
    assert "Traceback" not in server.log.read_text()
