"""A cold build of the whole book, and a restart. Run from the checkout: python -m benchmarks.build

The cache is new but for the npm packages, whose download depends on the network. It needs a quiet machine.
"""

import os
import tempfile
import time
from pathlib import Path

from tests import browser as web
from tests.site import tiny

RESTARTS = 3


def start(folder: Path, cache: Path) -> str:
    started = time.perf_counter()
    with web.Server(folder / "log", env={**os.environ, "RANDOLPH_CACHE": str(cache)}) as server:
        server.progress()
        answers = time.perf_counter() - started
        server.wait_for_book()
        web.fetch(server.url)
        return f"the server answers after {answers:.1f} s, and the book after {time.perf_counter() - started:.1f} s"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cache = tiny.new_cache(folder / "cache")
        (cache / "archives").unlink()
        for kind in ["cold"] + ["restart"] * RESTARTS:
            print(f"{kind}: {start(folder, cache)}", flush=True)


if __name__ == "__main__":
    main()
