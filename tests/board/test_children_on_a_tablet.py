"""A chapter gives a picture the room that tests/games/test_children.py counts on."""

import pytest
from playwright.sync_api import expect

from tests.board.driver import BoardDriver, chapter_of
from tests.board.layout import Layout
from tests.support import TABLET_PICTURE, stored_games

pytestmark = pytest.mark.slow


def test_the_picture_fills_a_tablet_and_playing_again_needs_no_reading(open_page, built_book, book_url):
    page = open_page(book_url + chapter_of(built_book, "derby"), width=768, height=1024, reduced_motion="reduce")
    board = BoardDriver(page)
    board.load(next(iter(stored_games("derby").values()))["record"])
    expect(board.tool("Play again").locator("svg")).to_be_visible()
    for width, height in ((768, 1024), (1024, 768)):
        Layout(page).check("turned", [(width, height)])
        room = board.root.locator(".rnd-picture").bounding_box()
        assert room["width"] >= TABLET_PICTURE[0] and room["height"] >= TABLET_PICTURE[1]
