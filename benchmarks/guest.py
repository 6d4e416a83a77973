"""`python -m benchmarks.guest [SLUG ...]` opens a table's link in a new browser, over a round trip of 100 ms."""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.tables import ROUND_TRIP_SECONDS, wait_for_dashboards
from tests import browser as web
from tests.relay import Relay
from tests.tables.phones import hosts_link
from tests.tables.sockets import tables_server

LARGEST = ["due-secoli-di-guerre", "casablanca", "iago", "drachenfels"]  # by the first frame
VISITS = 5
PAINTED = """() => document.querySelector("[data-ply]") &&
  new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"""


def visit(browser: Browser, link: str) -> tuple[float, int]:
    """The milliseconds until a game in progress is painted, and the bytes that took."""
    page, frames = browser.new_page(viewport={"width": 360, "height": 640}), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(len(text.encode()))))
    response = page.goto(link, wait_until="commit")
    milliseconds = page.wait_for_function(PAINTED).json_value()
    size = response.request.sizes()["responseBodySize"] + sum(frames)
    page.context.close()
    return milliseconds, size


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        tables_server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        wait_for_dashboards(server)
        browser = playwright.chromium.launch(executable_path=web.find_chromium(), args=web.CHROMIUM_FLAGS)
        far = Relay(server.url, delay=ROUND_TRIP_SECONDS / 2).url
        for slug in sys.argv[1:] or LARGEST:
            host = browser.new_page()
            host.goto(link := hosts_link(far, slug))
            host.get_by_role("button", name="Start the game").click()
            host.locator("[data-target]").first.wait_for()
            host.close()
            times, sizes = zip(*(visit(browser, link) for _ in range(VISITS)), strict=True)
            print(f"{slug}: {statistics.median(times):.0f} ({max(times):.0f}) ms, {max(sizes) / 1000:.0f} kB")


if __name__ == "__main__":
    main()
