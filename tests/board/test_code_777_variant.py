"""Code 777's chapter opens with the variant in which four cards are read before a guess."""

import pytest
from playwright.sync_api import expect

from tests.board.driver import BoardDriver, chapter_of
from tests.support import SLUGS

pytestmark = pytest.mark.slow

SLUG = "code-777"


@pytest.mark.skipif(SLUG not in SLUGS, reason="RANDOLPH_ONLY leaves the game out")
def test_the_keys_wait_for_the_fourth_card(open_page, built_book, book_url):
    board = BoardDriver(open_page(book_url + chapter_of(built_book, SLUG), reduced_motion="reduce"))
    board.hurry()
    expect(board.status).to_contain_text("You may declare after 4 more cards")
    expect(board.target("key-0-7")).to_have_count(0)
    board.target("pack").click()
    board.target("key-0-7").wait_for()
    saved = board.save()
    assert saved["variant"] == "four-cards" and saved["moves"].count("read") == 4
