"""How quickly live cells answer, in Chromium. Run from the checkout: python -m benchmarks.cells

Each visit opens Push Over's chapter with Pyodide in the browser's cache, and waits for its board. A time runs from the
press of Run to the frame that shows the result. A figure is a median, with the worst.
"""

import os
import sys
import tempfile

from playwright.sync_api import Page, sync_playwright

from benchmarks.book import spread
from randolph_sim.analysis.tables import write
from randolph_sim.build.book import build_book
from tests import browser as web
from tests.board.driver import chapter_of
from tests.cells.driver import CellDriver

VISITS = 5
LATER_RUNS = 5
TURNS = 'rs.turn("push-over", lambda dice, total: total <= 2).simulate(10_000, seed=2)'
PRESS_TO_PAINT = """(cell) => new Promise((resolve, reject) => {
  const pressedAt = performance.now();
  new MutationObserver((_, observer) => {
    if (cell.dataset.state === "error") reject(new Error(cell.innerText));
    if (cell.dataset.state !== "done") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
  }).observe(cell, { attributeFilter: ["data-state"] });
  [...cell.querySelectorAll("button")].find((button) => button.textContent === "Run").click();
})"""


def visit(page: Page, url: str) -> tuple[float, list[float], float]:
    """The first run is of the chapter's own cell with `rs.turn`, untouched, so that Python starts at the press."""
    page.goto(url)
    page.wait_for_selector("[data-randolph] [data-target]")
    codes = page.locator("[data-cell] .cell_input").all_inner_texts()
    cell = CellDriver(page, next(index for index, code in enumerate(codes) if "rs.turn(" in code))
    cell.wait("ready")
    first = cell.root.evaluate(PRESS_TO_PAINT)
    cell.write("6 * 7")
    later = [cell.root.evaluate(PRESS_TO_PAINT) for _ in range(LATER_RUNS)]
    cell.write(TURNS)
    turns = cell.root.evaluate(PRESS_TO_PAINT)
    cell.press("Reset")
    return first, later, turns


def main() -> None:
    book = build_book()
    with web.file_server(book) as url, sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        # A profile on disk, because the cache of a private window has no room for Pyodide.
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=web.find_chromium(), args=web.CHROMIUM_FLAGS
        )
        page = browser.new_page()
        _, *visits = (visit(page, url + chapter_of(book, "push-over")) for _ in range(VISITS + 1))
        browser.close()
    firsts, laters, turns = zip(*visits, strict=True)
    rows = [
        ("first result", spread([ms / 1000 for ms in firsts], "s", 2), "2 s"),
        ("a later result", spread([ms for later in laters for ms in later], "ms"), "100 ms"),
        ("10,000 turns of Push Over", spread(list(turns), "ms"), "1 s"),
    ]
    write((dict(zip(("measure", "time", "target"), row, strict=True)) for row in rows), "csv", sys.stdout)
    print(f"load average: {os.getloadavg()[0]:.1f}", file=sys.stderr)


if __name__ == "__main__":
    main()
