"""Axe-core on the pages, and play by keyboard. The chapters are checked as they are played, in tests/board."""

import pytest
from playwright.sync_api import expect

from randolph_sim import locator
from randolph_sim.games import printing
from randolph_sim.server import dashboards
from tests.board.driver import BoardDriver, chapter_of
from tests.site import accessibility
from tests.site.pages import OTHER_PAGES, open_dashboard
from tests.support import SLUGS

SOUND = '<html lang="en"><title>A page</title><main><h1>A page</h1>{}</main></html>'
FAULTS = {
    "color-contrast": '<p style="color: #bbb">Faint</p>',
    "svg-img-alt": '<svg role="img" width="9" height="9"></svg>',
    "button-name": "<button></button>",
    "scrollable-region-focusable": f'<pre style="width: 50px; overflow: auto">{"wide " * 20}</pre>',
}


def test_the_check_passes_a_sound_page_and_names_each_fault(open_page):
    page = open_page()
    page.set_content(SOUND.format(""))
    accessibility.check(page)
    for rule, markup in FAULTS.items():
        page.set_content(SOUND.format(markup))
        with pytest.raises(AssertionError, match=rule):
            accessibility.check(page)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*OTHER_PAGES, "search.html?q=dice"])
def test_a_page_in_both_looks(open_page, book_url, name):
    page = open_page(book_url + name)
    if name.startswith("search"):
        page.locator("#search-results a").first.wait_for()
    accessibility.check_both_looks(page)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["", *dashboards.find(locator.book_dir())])
def test_a_dashboard_in_both_looks(open_page, live_url, name):
    page = open_page()
    if name:
        open_dashboard(page, live_url, name)
    else:
        page.goto(f"{live_url}live/")
    accessibility.check_both_looks(page)


@pytest.mark.slow
def test_the_sheets_to_print(open_page, book_url):
    page = open_page()
    for number, slug in enumerate(filter(printing.has_sheet, SLUGS)):
        page.set_viewport_size({"width": accessibility.WIDTHS[number % 2], "height": 900})
        page.goto(f"{book_url}{printing.FOLDER}/{slug}.html")
        accessibility.check(page)


def test_a_game_is_played_to_its_end_and_reviewed_by_keyboard_alone(open_page, built_book, book_url):
    page = open_page(book_url + chapter_of(built_book, "dumme-dame"), reduced_motion="reduce")
    board, focused = BoardDriver(page), page.locator(":focus")

    def tab_to(target):
        for _ in range(60):
            if target.and_(focused).count():
                return
            page.keyboard.press("Tab")
        pytest.fail(f"the keyboard did not reach {target}")

    page.keyboard.press("Tab")
    expect(focused).to_have_text("Skip to main content")
    page.keyboard.press("Enter")
    tab_to(board.root.locator("[data-target]"))
    while board.root.get_attribute("data-over") != "true":
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        # After the bot's reply, the focus is back on something to play, with no Tab.
        expect(board.root.locator("[data-target]:focus, .rnd-primary:focus")).to_be_visible()
    expect(focused).to_have_text("Play again")
    tab_to(board.tool("Review the game"))
    page.keyboard.press("Enter")
    expect(board.root.locator(".rnd-review")).to_have_attribute("data-finished", "true")
    tab_to(board.root.get_by_role("slider"))
    page.keyboard.press("Home")
    expect(board.status).to_contain_text("Move 1:")
