"""A round of Moonstar against the clock, on a phone: a bid on the keys, the moves, and the best solution."""

import json

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.board.gestures import Finger, middle
from tests.support import FINGER_PIXELS

pytestmark = pytest.mark.slow


def test_a_bid_is_keyed_in_while_the_sand_runs_and_then_made(open_page, static_page):
    game = rs.load("moonstar", 2, moons="0,2", planets="1:10", dice="1,3", seconds=600)
    state, actions = game.new_state(), []
    for name in ("throw 20", "throw 4"):
        actions.append(state.string_to_action(name))
        state.apply_action(actions[-1])
    phone = {"width": 360, "height": 640, "has_touch": True, "reduced_motion": "reduce"}
    board = BoardDriver(open_page(static_page(Board("moonstar", seed=1).html()), **phone))
    board.hurry()
    board.load(json.loads(Match(Record(game, [HUMAN, HUMAN], 1, actions)).record()))

    board.play("start", "seat 1")
    key = board.target("amount 10").locator(".rnd-ring")
    assert key.bounding_box()["width"] < FINGER_PIXELS
    Finger(board.page).pinch(middle(key), range(20, 70, 10))
    board.tool("Whole board").wait_for()
    assert key.bounding_box()["width"] >= FINGER_PIXELS
    board.play("amount 10")
    expect(board.status).to_contain_text("Blue leads with 10")
    board.tool("Whole board").click()
    for name in ("seat 0", "amount 20", "die 0", "from 0", "from 2", "die 1", "moon 0", "to 1"):
        board.target(name).click()
    expect(board.root.get_by_role("timer")).to_be_visible()
    for name in ("moon 1", "to 5"):
        board.target(name).click()
    expect(board.status).to_have_text("Red fails, with 11 of 20. The best was 11.")
    board.target("show the best").click()
    expect(board.log.filter(has_text="Best:")).to_have_count(2)
    expect(board.target("go on")).to_be_visible()


def test_a_bidder_who_runs_out_of_time_is_not_said_to_stop(open_page, static_page):
    options = {"moons": "0,2", "planets": "1:10", "dice": "1,3"}
    page = open_page(reduced_motion="reduce")
    page.clock.install()
    page.goto(static_page(Board("moonstar", seed=1).html()))
    board = BoardDriver(page)
    moves = ["throw 20", "throw 4", "wait", "bid 20"]
    board.load({**board.save(), "players": 2, "seats": [HUMAN, HUMAN], "options": options, "moves": moves})
    board.play("start", "die 0", "from 0")
    board.wait_for_ply(4)
    page.clock.run_for(61_000)
    expect(board.log.last).to_contain_text("Red runs out of time. Red fails")
    page.reload()
    expect(board.log.last).to_contain_text("Red runs out of time. Red fails")
