"""Dragging plays the same path as two touches, by mouse and by finger, and leaves taps and scrolling alone."""

import pytest
from playwright.sync_api import expect

from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.match import Match
from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.board.gestures import Finger, drag, middle
from tests.support import played

pytestmark = pytest.mark.slow

SLUG = "jekyll-hyde"
OPENING = ["set up JHHJ/HJJH", "set up HJJH/JHHJ"]


@pytest.fixture
def open_board(open_page, static_page):
    def open_(**context):
        game = catalog.load(SLUG)
        actions = [played(game).string_to_action(move) for move in OPENING]
        record = Match(records.Record(game, ["human", "random"], 1, actions)).record()
        page = open_page(static_page(f'{Board(SLUG, record=record).html()}<p style="height: 300vh"></p>'), **context)
        board = BoardDriver(page)
        board.wait_for_turn()
        return board

    return open_


def test_a_mouse_drags_a_piece_and_a_drop_elsewhere_plays_nothing(open_board):
    board = open_board()
    b2, c2, b1 = (middle(board.target(name)) for name in ("b2", "c2", "b1"))
    ahead = (b2[0], 2 * b2[1] - b1[1])
    for nowhere in (c2, (b2[0], b2[1] - 3 * (b1[1] - b2[1])), (5, 5)):
        drag(board.page, b2, nowhere)
        expect(board.root.locator('.rnd-spot[aria-pressed="true"], .rnd-ghost')).to_have_count(0)
    drag(board.page, b2, (b2[0] + 12, b2[1]))
    expect(board.target("b2")).to_have_attribute("aria-pressed", "true")
    assert board.ply == 2
    drag(board.page, b2, ahead)
    board.wait_for_ply(4)
    assert board.save()["moves"][2] == "b2-b3"
    expect(board.root.locator('.rnd-spot[aria-pressed="true"]')).to_have_count(0)


def test_a_finger_drags_from_a_piece_scrolls_from_elsewhere_and_still_taps(open_board):
    board = open_board(width=360, height=740, has_touch=True, is_mobile=True)
    page, finger = board.page, Finger(board.page)
    b2, b1 = middle(board.target("b2")), middle(board.target("b1"))
    step = b1[1] - b2[1]
    finger.drag(b2, (b2[0], b2[1] - step))
    board.wait_for_ply(4)
    assert page.evaluate("scrollY") == 0

    board.tap("c2")
    board.tap("to-c3")
    board.wait_for_ply(6)
    empty = (b2[0] + 2 * step, b2[1] - step)
    finger.drag(empty, (empty[0], empty[1] - 2 * step))
    page.wait_for_function("scrollY > 0")
    assert board.save()["moves"][2::2] == ["b2-b3", "c2-c3"]
