"""Milliardending's duel against the clock, which the stored games do not use."""

import pytest
from playwright.sync_api import expect

from tests.board.driver import BoardDriver, chapter_of
from tests.support import stored_games

pytestmark = pytest.mark.slow


def test_milliardending_takes_a_declaration_on_the_clock_and_plays_the_best_solution(open_page, built_book, book_url):
    board = BoardDriver(open_page(book_url + chapter_of(built_book, "milliardending"), reduced_motion="reduce"))
    board.hurry()
    record = stored_games("milliardending")["points"]["record"]
    options = {"clock": True, "target": 1}
    board.load({**record, "options": options, "seats": ["human", "strong"], "moves": ["deal +++/+.+/+++"]})
    board.target("start").click()
    board.target("coin 10").click()
    expect(board.log.last).to_have_text("Green doubts it.")
    expect(board.root.get_by_role("timer")).to_be_visible()
    board.play("give up", "confirm")
    board.target("show the best").click()
    expect(board.status).to_have_text("Green wins with 1 point.")
    assert board.save()["moves"].count("best move") == 25
