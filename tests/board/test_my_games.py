"""The page My games, in the built book."""

import json

import pytest
from playwright.sync_api import expect

from tests.board.driver import BoardDriver, chapter_of
from tests.site import accessibility
from tests.support import SLUGS, stored_games

pytestmark = pytest.mark.skipif(
    not {"push-over", "jekyll-hyde"} <= set(SLUGS), reason="RANDOLPH_ONLY leaves the games out"
)


def import_file(page, content, answer):
    page.locator('[name="games"]').set_input_files({"name": "games.json", "mimeType": "", "buffer": content})
    expect(page.locator(".rnd-saved-message")).to_contain_text(answer)


@pytest.mark.slow
def test_games_are_resumed_reviewed_and_carried_to_another_browser(open_page, built_book, book_url):
    page = open_page(book_url + chapter_of(built_book, "push-over"), width=360)
    board = BoardDriver(page)
    board.play("throw")
    board.wait_for_ply(2)
    unfinished = board.save()
    board.tool("New game").click()
    board.tool("Load").click()
    board.root.get_by_role("link", name="All my games").click()
    finished = {**next(iter(stored_games("jekyll-hyde").values()))["record"], "seats": ["human", "easy"]}
    import_file(page, json.dumps(finished).encode(), "1 game imported.")
    games = page.locator("[data-saved-game]")
    expect(games).to_contain_text(["Blue wins", "Push Over"])
    expect(games.locator("image")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    accessibility.check(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export all").click()
    exported = download.value.path().read_text()

    other = open_page(book_url + "my-games.html")
    expect(other.get_by_text("No games yet.")).to_be_visible()
    for content, cause in {
        "": "empty",
        exported[:-9]: "damaged",
        "[]": "holds no saved games",
        exported.replace('"my_games": 1', '"my_games": 2'): "has format 2",
        exported.replace('"record"', '"notes"', 1): "game 1 has no name or no record",
    }.items():
        import_file(other, content.encode(), cause)
    expect(other.locator("[data-saved-game]")).to_have_count(0)
    import_file(other, exported.replace("\n", "\r\n").encode("utf-16"), "2 games imported.")
    import_file(other, exported.encode("utf-8-sig"), "0 games imported. Already here: 2.")
    other.get_by_role("link", name="Review").click()
    expect(BoardDriver(other).root.locator(".rnd-review .rnd-chart")).to_be_visible()
    other.go_back()
    other.get_by_role("link", name="Resume").click()
    board = BoardDriver(other)
    board.wait_for_ply(2)
    assert board.save() == unfinished
