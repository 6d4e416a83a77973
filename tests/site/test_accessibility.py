"""Axe-core where no other test looks, and play by keyboard."""

import pytest
from playwright.sync_api import expect

from randolph_sim.games import printing
from tests.board.driver import BoardDriver, chapter_of
from tests.site import accessibility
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
def test_the_search_and_the_list_of_dashboards(open_page, book_url, live_url):
    page = open_page(f"{book_url}search.html?q=dice")
    page.locator("#search-results a").first.wait_for()
    accessibility.check_both_looks(page)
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
