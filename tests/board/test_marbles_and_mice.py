"""Parallel Slalom and Mäusefieber, played by the clock with real keys, pointers and fingers."""

import json

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.board.gestures import Finger
from tests.support import SLUGS

pytestmark = pytest.mark.slow

SPRINT = {"start": [20, 50], "finish": [150, 0, 340, 100], "fences": [], "gates": [], "hollows": []}
NEAR_HOLES = {"holes": [[140, 240], [580, 240]], "crates": []}

slalom = pytest.mark.skipif("parallel-slalom" not in SLUGS, reason="RANDOLPH_ONLY leaves it out")
mice = pytest.mark.skipif("mausefieber" not in SLUGS, reason="RANDOLPH_ONLY leaves it out")


@slalom
def test_a_slalom_is_raced_by_pointer_then_knob_against_keys_with_a_change_of_lanes(open_page, static_page):
    page = open_page(static_page(Board("parallel-slalom", seats="human,human", options={"map": SPRINT}).html()))
    board = BoardDriver(page)
    board.target("start").click()
    page.mouse.move(*board.on_screen(60, 110))
    page.mouse.down()  # during the count-in
    expect(board.status).to_contain_text("change lanes")
    page.mouse.up()
    expect(board.log).to_have_text(["Red is first in race 1, in 1.08 s."])

    board.target("next-race").click()
    expect(board.root.locator(".rnd-seats li").first).to_contain_text("right lane")
    page.keyboard.down("ArrowLeft")
    page.mouse.move(*board.on_screen(572, 620))  # a gentle lean of Red's knob, which is now on the right
    page.mouse.down()
    expect(board.log.last).to_contain_text("Blue is first in race 2")
    page.mouse.up()
    record = board.save()
    assert "E gently" in json.dumps(record["moves"])

    board.load({**record, "seats": ["human", "easy"], "moves": []})
    board.tool("Hint").click()
    expect(board.root.locator(".rnd-hint")).to_contain_text("left, to follow the racing line")


@mice
def test_two_fingers_lead_two_mice_and_one_brings_the_cheese_home(open_page, static_page):
    page = open_page(static_page(Board("mausefieber", seats="human,human").html()), has_touch=True)
    board = BoardDriver(page)
    board.target("start").wait_for()
    record = board.save()
    # One die, in the very middle of the floor.
    board.load({**record, "options": {"dice": 1, "map": NEAR_HOLES}, "moves": ["lands 23", "shows 6"]})
    arrived = int(board.root.get_attribute("data-revision")) + 45
    board.target("start").click()
    fingers, away = Finger(page), board.on_screen(700, 60)
    fingers.send("touchStart", board.on_screen(360, 258), away)
    page.wait_for_function("(tick) => document.querySelector('[data-randolph]').dataset.revision > tick", arg=arrived)
    fingers.send("touchMove", board.on_screen(158, 258), away)
    expect(board.status).to_contain_text("Red wins.")
    expect(board.root.locator(".rnd-seats li").first).to_contain_text("6 pips on 1 cube")
    assert "NE" in json.dumps(board.save()["moves"])
