"""How smoothly the live games run, in Chromium. Run from the checkout: python -m benchmarks.live [SLUG ...]

Each is played in its chapter by a mouse that makes a random move every second, and is begun again whenever it ends.
Input to paint runs from the press to the frame after the tick that played it. Lag runs from asking for a tick to
having drawn it. Both are medians, with the 95th percentile. An arrow joins the first minute to the last.
"""

import argparse
import json
import random
import statistics
import sys
import time
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from randolph_sim.analysis.tables import write
from randolph_sim.build.book import build_book
from randolph_sim.games import catalog
from tests import browser as web
from tests.board.driver import BoardDriver, chapter_of
from tests.support import live_games

MINUTE = 60
BETWEEN_MOVES_MS = 900
HELD_MS = 100

# Listens to the page's messages to Python, and changes none.
PROBE = """(() => {
  const fresh = () => ({ since: performance.now(), frames: 0, gaps: [], lags: [], paints: [], longest: 0 });
  const probe = (window.probe = { taken: fresh(), run: 0 });
  probe.take = () => {
    const { taken } = probe;
    probe.taken = fresh();
    return { ...taken, seconds: (performance.now() - taken.since) / 1000 };
  };
  const count = () => { probe.taken.frames++; requestAnimationFrame(count); };
  requestAnimationFrame(count);
  addEventListener("pointerdown", (event) => (probe.pressedAt = event.timeStamp), true);

  let asked, lastTickAt;
  const answered = ({ data }) => {
    const now = performance.now(), { frame } = JSON.parse(data.reply ?? "{}");
    if (!frame) return;
    probe.frame = frame;
    if (asked) {
      const { at, pressedAt } = asked;
      probe.taken.lags.push(now - at);
      if (lastTickAt) probe.taken.gaps.push(now - lastTickAt);
      const painted = () => probe.taken.paints.push(performance.now() - pressedAt);
      if (pressedAt) requestAnimationFrame(() => setTimeout(painted));
      probe.run = frame.over ? 0 : probe.run + (frame.next.ms ?? 0) / 1000;
      probe.taken.longest = Math.max(probe.taken.longest, probe.run);
    }
    lastTickAt = asked && frame.next.kind === "tick" ? now : null;
    asked = null;
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (data, ...transferred) {
    this.addEventListener("message", answered);  // after the board's own listener, so that drawing is counted
    const { type, inputs } = JSON.parse(data.message ?? "{}");
    if (type === "tick" && !asked) {
      asked = { at: performance.now(), pressedAt: inputs.length && probe.pressedAt };
      if (inputs.length) probe.pressedAt = null;
    }
    post.call(this, data, ...transferred);
  };
})()"""

# Where in the window to press for each target of one of the moves on offer, as far as they are shown.
AIM = """(share) => {
  const root = document.querySelector("[data-randolph]"), { moves, spots, sticks } = probe.frame;
  const middle = (node) => {
    const box = node?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };
  const waiting = root.querySelector(".rnd-overlay:not([hidden]) button, .rnd-moves > .rnd-primary:not([hidden])");
  if (waiting) return [middle(waiting)];
  const { path = [], lean } = moves[Math.floor(share * moves.length)] ?? {};
  const matrix = root.querySelector(".rnd-picture .rnd-camera").getScreenCTM();
  const shown = (x, y) => { const point = new DOMPoint(x, y).matrixTransform(matrix); return [point.x, point.y]; };
  const within = (value, low, size) => Math.min(Math.max(value, low + 1), low + size - 1);
  return path.map((id) => {
    const spot = spots.find((item) => item.id === id), stick = sticks.find((item) => item.id === id);
    if (spot) return shown(spot.x, spot.y);
    if (!stick) return middle(root.querySelector(`button[data-target="${CSS.escape(id)}"]`));
    const { x, y, reach, zone: [left, top, width, height] } = stick;
    return shown(within(x + lean[0] * reach, left, width), within(y + lean[1] * reach, top, height));
  }).filter(Boolean);
}"""


def longest_options(slug: str) -> dict[str, Any]:
    """Every limit of time at its highest, so that one game lasts as long as it can."""
    fields = [option.field() for option in catalog.info(slug).options]
    limits = [field for field in fields if field["name"].startswith("max_") or field["name"] in ("minutes", "seconds")]
    return {field["name"]: field["high"] if "high" in field else field["choices"][-1][0] for field in limits}


def play_for(page: Page, seconds: float, rng: random.Random) -> dict[str, Any]:
    page.evaluate("probe.take()")
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        points = page.evaluate(AIM, rng.random())
        for x, y in points:
            page.mouse.click(x, y, delay=HELD_MS if len(points) == 1 else 0)
        page.wait_for_timeout(BETWEEN_MOVES_MS * (0.5 + rng.random()))
    taken: dict[str, Any] = page.evaluate("probe.take()")
    return taken


def megabytes(browser: Browser, page: Page) -> tuple[float, float]:
    """The page's live JavaScript objects, and all that its process holds, Python included."""
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    held = [psutil.Process(each["id"]).memory_info().rss for each in processes if each["type"] == "renderer"]
    return tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, max(held) / 1e6


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.0f} ({sorted(values)[int(0.95 * len(values))]:.0f})" if values else "none"


def measure(browser: Browser, url: str, slug: str, seconds: int) -> dict[str, str]:
    print(f"measuring {slug} for {seconds} s", file=sys.stderr)
    problems: list[str] = []
    page = web.watched_page(browser, problems, viewport={"width": 1200, "height": 900})
    page.add_init_script(PROBE)
    page.goto(url)
    board, rng = BoardDriver(page), random.Random(1)
    record = board.save()
    board.load({**record, "options": record["options"] | longest_options(slug), "seed": 1, "moves": []})
    board.root.evaluate("node => node.scrollIntoView({block: 'nearest', behavior: 'instant'})")
    span = min(MINUTE, seconds / 2)
    first, before = play_for(page, span, rng), megabytes(browser, page)
    middle = play_for(page, seconds - 2 * span, rng)
    last, after = play_for(page, span, rng), megabytes(browser, page)
    page.context.close()
    spans = [first, middle, last]
    gaps, paints = ([value for taken in spans for value in taken[name]] for name in ("gaps", "paints"))
    if problems or not gaps:
        sys.exit(f"{slug} did not run: {json.dumps(problems)}")
    return {
        "game": slug,
        "ticks a second": f"{1000 / statistics.mean(gaps):.1f}",
        "frames a second": f"{sum(taken['frames'] for taken in spans) / sum(taken['seconds'] for taken in spans):.0f}",
        "input to paint": f"{spread(paints)} ms, of {len(paints)}",
        "lag": f"{spread(first['lags'])} → {spread(last['lags'])} ms",
        "page's heap": f"{before[0]:.1f} → {after[0]:.1f} MB",
        "process": f"{before[1]:.0f} → {after[1]:.0f} MB",
        "longest game": f"{max(taken['longest'] for taken in spans):.0f} s",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="by default, every live game")
    parser.add_argument("--seconds", type=int, default=300, help="for each game; under 120, its halves are compared")
    asked, live = parser.parse_args(), live_games()
    if asked.seconds < 10:
        parser.error(f"--seconds must be 10 or more, not {asked.seconds}")
    if unknown := [slug for slug in asked.slugs if slug not in live]:
        parser.error(f"{unknown[0]} is not a live game. These are: {', '.join(live)}")
    book = build_book()
    with web.file_server(book) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=web.find_chromium(), args=web.CHROMIUM_FLAGS)
        rows = [measure(browser, url + chapter_of(book, slug), slug, asked.seconds) for slug in asked.slugs or live]
        write(rows, "table", sys.stdout)


if __name__ == "__main__":
    main()
