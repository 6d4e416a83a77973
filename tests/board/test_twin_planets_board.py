"""Twin planets on a running clock: by keys and mouse through Voilà, and by finger in a static page."""

import re

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.board.gestures import drag, middle

pytestmark = pytest.mark.slow


def start_for_two(board):
    record = board.save()
    options = {**record["options"], "minutes": 20}
    board.load({**record, "players": 2, "seats": ["human", "random"], "options": options, "seed": 1, "moves": []})
    board.target("start").click()
    board.target("pile").wait_for()


def laid_by_red(board):
    return board.log.filter(has_text="Red lays")


def test_live_play_runs_in_voila_by_keys_and_by_dragging_and_outlives_a_reload(open_page, live_url):
    page = open_page(f"{live_url}live/play?game=twin-planets")
    board = BoardDriver(page)
    start_for_two(board)
    scrolled = page.evaluate("scrollY")
    page.keyboard.press(" ")
    board.target("token 9").wait_for()
    page.keyboard.type("l4")
    expect(laid_by_red(board)).to_have_text([re.compile("column 4")])
    assert page.evaluate("scrollY") == scrolled

    board.target("pile").click()
    board.target("token 1").click()
    cell = middle(board.target("column 2"))
    page.keyboard.press("Escape")
    drag(page, middle(board.target("token 3")), cell)
    expect(laid_by_red(board)).to_have_text([re.compile("column 4"), re.compile("column 2")])

    board.tool("Pause").click()
    paused = board.save()
    page.reload()
    board.target("start").wait_for()
    assert board.save() == paused


def test_a_turn_is_three_taps_on_a_phone_and_one_out_of_order_is_explained(open_page, static_page):
    board = BoardDriver(open_page(static_page(Board("twin-planets").html()), width=360, has_touch=True))
    start_for_two(board)
    board.page.touchscreen.tap(*board.on_screen(267, 160))
    expect(board.root.locator(".rnd-reason")).to_contain_text("Draw first")
    expect(board.root.locator(".rnd-key")).to_be_hidden()
    for name in ("pile", "token 2", "column 7"):
        board.target(name).tap()
    expect(board.root.locator(".rnd-reason")).to_be_empty()
    expect(laid_by_red(board)).to_have_text([re.compile("column 7")])


def test_space_draws_after_a_move_by_mouse(open_board):
    board = open_board("twin-planets")
    start_for_two(board)
    board.play("pile", "token 2", "column 7")
    board.target("pile").wait_for()
    board.page.keyboard.press(" ")
    board.target("token 1").wait_for()
