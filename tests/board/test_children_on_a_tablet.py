"""The children's layout gives a picture the room that tests/games/test_children.py counts on."""

import pytest
from playwright.sync_api import expect

from tests.board.driver import BoardDriver, chapter_of
from tests.support import FINGER_PIXELS, TABLET_PICTURE, for_children, stored_games

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("slug", for_children())
def test_the_picture_fills_a_tablet_and_every_button_is_a_finger_wide(open_page, built_book, book_url, slug):
    page = open_page(book_url + chapter_of(built_book, slug), width=768, height=1024, reduced_motion="reduce")
    board = BoardDriver(page)
    board.load(next(iter(stored_games(slug).values()))["record"])
    expect(board.tool("Play again").locator("svg")).to_be_visible()
    for width, height in ((768, 1024), (1024, 768)):
        page.set_viewport_size({"width": width, "height": height})
        picture = board.root.locator(".rnd-picture")
        assert picture.bounding_box()["width"] >= TABLET_PICTURE[0]
        assert picture.evaluate("node => parseFloat(getComputedStyle(node).maxHeight)") >= TABLET_PICTURE[1]
        for control in board.root.locator("button:visible").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= FINGER_PIXELS, control.inner_text()
