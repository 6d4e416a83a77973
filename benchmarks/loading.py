"""What comes before the first click, in Chromium. Run from the checkout: python -m benchmarks.loading [SLUG ...]

The host gzips, and all requests share a line of 10 Mbit/s with a round trip of 20 ms. Each round has a new browser
profile, and visits the chapter, then the next game's, and after a restart of the browser the first again. Bytes include
all that the service worker fetches. A time is a median, with the worst.
"""

import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from benchmarks.book import spread
from randolph_sim.analysis.tables import write
from randolph_sim.build.book import build_book
from randolph_sim.games import catalog
from tests import browser as web
from tests.board.driver import chapter_of
from tests.site.hosting import Host

ROUNDS = 3
TARGETS = {"first visit, MB": "5", "as a second game, kB": "300", "first click": "5 s", "on a second visit": "1 s"}
# Inside the board, because the theme's folds have a `data-target` too.
FIRST_TARGET = """new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-randolph] [data-target]")) return;
  window.playableAt = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true, attributeFilter: ["data-target"] });"""


def processor_seconds() -> float:
    """The browser's, so far. On a busy machine they say more than the clock."""
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2]) if "chrom" in process.name() else 0
    return total


def visit(browser: BrowserContext, host: Host, chapter: str) -> tuple[float, float, int]:
    """The seconds until a move can be made, the processor's seconds, and the bytes sent until the page is kept."""
    page = browser.new_page()
    page.add_init_script(FIRST_TARGET)
    before = processor_seconds()
    page.goto(host.url + chapter, wait_until="commit")
    seconds = page.wait_for_function("window.playableAt", polling=50).json_value() / 1000
    work = processor_seconds() - before
    page.wait_for_selector("[data-keep=offered]", state="attached")
    page.close()
    return seconds, work, sum(host.take_sent().values())


def rounds(playwright: Playwright, host: Host, chapter: str, other: str) -> Iterator[tuple[float, ...]]:
    def browser(profile: str) -> closing[BrowserContext]:
        options = {"executable_path": web.find_chromium(), "args": web.CHROMIUM_FLAGS, "reduced_motion": "reduce"}
        return closing(playwright.chromium.launch_persistent_context(profile, **options))

    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as profile:
            with browser(profile) as first:
                seconds, _, size = visit(first, host, chapter)
                other_size = visit(first, host, other)[2]
            with browser(profile) as second:
                yield seconds, size, other_size, *visit(second, host, chapter)[:2]


def main() -> None:
    book: Path = build_book()
    slugs = sys.argv[1:] or catalog.slugs()
    rows = {slug: {"game": slug, **dict.fromkeys([*TARGETS, "its processor time"], "")} for slug in slugs}
    with Host(book, bits_per_second=10_000_000, round_trip=0.02) as host, sync_playwright() as playwright:
        for slug, other in zip(slugs, [*slugs[1:], slugs[0]], strict=True):
            print(f"measuring {slug}", file=sys.stderr)
            measured = rounds(playwright, host, chapter_of(book, slug), chapter_of(book, other))
            firsts, sizes, other_sizes, seconds, works = map(list, zip(*measured, strict=True))
            rows[slug] |= {"first visit, MB": f"{max(sizes) / 1e6:.2f}", "first click": spread(firsts, "s", 1)}
            rows[slug] |= {"on a second visit": spread(seconds, "s", 2)}
            rows[slug] |= {"its processor time": f"{statistics.median(works):.2f} s"}
            rows[other]["as a second game, kB"] = f"{max(other_sizes) / 1e3:.0f}" if other != slug else ""
    write([{"game": "target", **TARGETS, "its processor time": ""}, *rows.values()], "csv", sys.stdout)
    print(f"load average: {os.getloadavg()[0]:.1f}", file=sys.stderr)


if __name__ == "__main__":
    main()
