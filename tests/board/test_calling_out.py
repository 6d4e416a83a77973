"""Speaking out of turn: the call for the floor, in a static page."""

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver

pytestmark = pytest.mark.slow


def test_nobody_can_call_before_a_guess_is_allowed(open_board):
    board = open_board("code-777", variant="four-cards")
    board.play("read")
    expect(board.tool("I know my code!")).to_be_disabled()


def test_a_person_calls_in_a_bots_turn_thinks_again_and_then_declares(open_page, static_page):
    page = open_page(static_page(Board("code-777", seed=1).html()), width=360, has_touch=True)
    board = BoardDriver(page)
    call = board.tool("I know my code!")
    board.tap("pack")
    call.tap()
    board.tap("wait")
    call.tap()
    expect(board.target("wait")).to_be_visible()
    for key in ["key-0-7", "key-1-7", "key-2-7"]:
        board.tap(key)
    assert not [move for move in board.save()["moves"] if "7-7-7" in move]
    board.tap("declare-7-7-7")
    expect(board.log.filter(has_text="Alfa declares 7-7-7")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
