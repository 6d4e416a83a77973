"""What every page of the book must pass."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from randolph_sim import locator
from randolph_sim.build import runtime
from tests.browser import wait_until

CHAPTERS = sorted(f"chapters/{path.stem}.html" for path in locator.book_dir().glob("chapters/*.md"))
LESSONS = sorted(f"lessons/{path.stem}.html" for path in locator.book_dir().glob("lessons/*.md"))
OTHER_PAGES = sorted(f"{path.stem}.html" for path in locator.book_dir().glob("*.md")) + LESSONS
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def check_on_a_phone(page, built_book, book_url, name):
    """Open the page at 360 px, where it must fit, and fetch only its own games."""
    games = runtime.games_on((built_book / name).read_text())
    fetched = []

    def has_all():
        return all(
            any(part in path for path in fetched) for part in ["pyodide", *(f"/games/{slug}." for slug in games)]
        )

    page.on("request", lambda request: fetched.append(urlsplit(request.url).path))
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(book_url + name)
    expect(page.locator("[data-randolph]:not([data-ply]), [data-cell]:not([data-state])")).to_have_count(0)
    if games and not page.locator("[data-randolph]").count():  # exercises wait for Python only when they are answered
        wait_until(lambda: page.wait_for_timeout(0) or has_all(), "the page has asked for Python and its games")
    assert page.evaluate(OVERFLOW) <= 0
    assert sorted(re.findall(r"/games/([\w-]+)\.", " ".join(fetched))) == games
    assert any("pyodide" in path for path in fetched) == bool(games)
    assert page.locator("a[href*='/live']").count() == 0


def open_dashboard(page, live_url, name):
    page.goto(f"{live_url}live/{name}")
    expect(page.locator(".live-output :is(.jupyter-widgets, [data-randolph])").first).to_be_visible()
    expect(page.locator("[data-randolph]:not([data-ply])")).to_have_count(0)
    assert page.locator(".live-failure").count() == 0
