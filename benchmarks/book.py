"""How quickly the book answers, in Chromium. Run from the checkout: python -m benchmarks.book [--paint] [SLUG ...]

A figure is a median, with the worst. `benchmarks.loading` measures what comes before the first click.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import time
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from randolph_sim import locator
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.studies import replay
from randolph_sim.analysis.tables import write
from randolph_sim.build.book import build_book
from randolph_sim.engine.game import State
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.viewer import Viewer
from tests import browser as web
from tests.board.driver import BoardDriver, chapter_of
from tests.support import live_games, untimed

CLICKS = 20
TURNS = 40
LONGEST_WATCH_MS = 15_000
LOOK_SECONDS = 0.6  # longer than a new button is held, or Playwright scrolls the page about to try it again

# The time runs from a move's last click to just after the frame that shows it.
CLICK_TO_PAINT = """() => {
  const root = document.querySelector("[data-randolph]");
  let clickedAt;
  window.paints = [];
  addEventListener("click", ({ target, timeStamp }) => {
    clickedAt = target.closest("[data-target]:not([data-target=curtain])") && timeStamp;
  }, true);
  new MutationObserver(() => {
    const since = clickedAt;
    clickedAt = null;
    if (since) requestAnimationFrame(() => setTimeout(() => paints.push(performance.now() - since)));
  }).observe(root, { attributeFilter: ["data-ply"] });
}"""

# With the pauses switched off, the time between two changes of the active seat is the time that a turn took.
TURN_TIMES = """([turns, longest]) => new Promise((resolve) => {
  const root = document.querySelector("[data-randolph]");
  const active = () => [...root.querySelectorAll(".rnd-seats li")].findIndex((li) => li.ariaCurrent === "true");
  const times = [];
  setTimeout(() => resolve(times), longest);
  let seat = active(), since = performance.now();
  new MutationObserver(() => {
    if (active() !== seat) times.push(-since + (since = performance.now()));
    seat = active();
    if (times.length >= turns) resolve(times);
    else if (root.dataset.over === "true") root.querySelector(".rnd-moves > .rnd-primary:not([hidden])").click();
  }).observe(root, { attributes: true, attributeFilter: ["data-ply"] });
})"""


class Player(BoardDriver):
    """Looks at each move before going on. Playwright's polling would take 15 ms of the thread that is painting it."""

    def click_action(self, viewer: Viewer, action: int, seat: int | None = None) -> None:
        super().click_action(viewer, action, seat)
        time.sleep(LOOK_SECONDS)


def spread(values: list[float], unit: str, places: int = 0) -> str:
    return f"{statistics.median(values):.{places}f} ({max(values):.{places}f}) {unit}"


def python_seconds(script: str, runs: int) -> list[float]:
    timed = f"from time import perf_counter as _now; _began = _now()\n{script}\nprint(_now() - _began)"
    return [
        float(subprocess.check_output([sys.executable, "-c", timed], text=True, timeout=600).split()[-1])
        for _ in range(runs)
    ]


def chapter_seconds(slug: str) -> float:
    """Its cells in a new interpreter, imports included; a kernel's start is not."""
    import jupytext

    cells = jupytext.read(next(locator.book_dir().glob(f"chapters/*{slug}.md"))).cells
    return python_seconds("\n".join(cell.source for cell in cells if cell.cell_type == "code"), 1)[0]


def visit(browser: Browser, url: str) -> Page:
    page = web.watched_page(browser, [], reduced_motion="reduce")
    page.goto(url)
    page.wait_for_selector("[data-randolph] [data-target]")
    return page


def measure(browser: Browser, url: str, slug: str, paint_only: bool) -> dict[str, str]:
    print(f"measuring {slug}", file=sys.stderr)
    paint = turn = ""
    if slug not in live_games():  # which benchmarks.live measures
        board = Player(visit(browser, url))
        board.hurry()
        record, clicks = easy_game(slug)
        paint = click_to_paint(board, record, clicks)
        turn = "" if paint_only else strongs_turn(board, record)
        board.page.context.close()
    row = {"game": slug, "click to paint": paint}
    return row if paint_only else {**row, "strong's turn, 19 in 20": turn, "chapter": f"{chapter_seconds(slug):.1f} s"}


def easy_game(slug: str) -> tuple[dict[str, Any], list[int]]:
    """Its record, and the places in it of the first actions that are not chance's."""
    game = catalog.load(slug, max(2, catalog.load(slug).players), **untimed(slug))
    table = play(game, "easy", 1)
    clicks = [index for index, (state, _) in enumerate(replay(table, State)) if state.player >= 0][:CLICKS]
    return json.loads(records.write(table, ["human"] * game.players)), clicks


def click_to_paint(board: BoardDriver, record: dict[str, Any], clicks: list[int]) -> str:
    board.page.evaluate(CLICK_TO_PAINT)
    board.click_through(record, clicks[0], clicks[-1] + 1)
    return spread(board.page.evaluate("paints"), "ms")


def strongs_turn(board: BoardDriver, record: dict[str, Any]) -> str:
    board.load({**record, "seats": ["strong"] * record["players"], "moves": []})
    turns = sorted(board.page.evaluate(TURN_TIMES, [TURNS, LONGEST_WATCH_MS]))
    return f"{turns[math.ceil(0.95 * len(turns)) - 1] / 1000:.2f} s" + f" of {len(turns)}" * (len(turns) < TURNS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="by default, every game")
    parser.add_argument("--paint", action="store_true", help="measure only click to paint")
    asked = parser.parse_args()
    known = [slug for slug in catalog.slugs() if not (asked.paint and slug in live_games())]
    if unknown := [slug for slug in asked.slugs if slug not in known]:
        parser.error(f"{unknown[0]} is not among the games that this measures: {', '.join(known)}")
    book = build_book()
    if not asked.paint:
        print("import randolph_sim:", spread([1000 * s for s in python_seconds("import randolph_sim", 9)], "ms", 1))
    with web.file_server(book) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=web.find_chromium(), args=web.CHROMIUM_FLAGS)
        rows = (measure(browser, url + chapter_of(book, slug), slug, asked.paint) for slug in asked.slugs or known)
        write(rows, "csv", sys.stdout)


if __name__ == "__main__":
    main()
