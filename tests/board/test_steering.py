"""Continuous input, and the review of live play, on the toy dash."""

import json

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.play import records
from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.board.gestures import Finger, drag, middle
from tests.support import TOYS, toys_added

pytestmark = pytest.mark.slow


@pytest.fixture
def dash(open_page, static_page):
    def open_(fake_clock=False, **context):
        with toys_added():
            body = Board("toy-dash", seed=1, seats="human,human").html()
        page = open_page(**context)
        if fake_clock:
            page.clock.install()
        page.goto(static_page(f'{body}<div style="height: 200vh; width: 200vw"></div>', TOYS.glob("toy_*")))
        return BoardDriver(page)

    return open_


def test_two_people_steer_with_their_own_keys_and_the_page_stays_still(dash):
    board = dash()
    board.target("start").click()
    board.page.keyboard.press("ArrowDown")
    board.target("run-0").wait_for()
    board.page.keyboard.down("ArrowRight")
    board.page.keyboard.down("a")
    expect(board.status).to_have_text("Blue wins. First home.")
    expect(board.root.locator(".rnd-seats li").first).to_contain_text("at 0")
    assert board.page.evaluate("[scrollX, scrollY]") == [0, 0]


def test_two_fingers_steer_at_once(dash):
    board = dash(has_touch=True)
    board.target("start").click()
    board.target("run-0").wait_for()
    Finger(board.page).send("touchStart", board.on_screen(70, 60), board.on_screen(295, 140))
    expect(board.status).to_have_text("Blue wins. First home.")
    expect(board.root.locator(".rnd-seats li").first).to_contain_text("at 2")  # where Red's finger holds it


def test_a_record_is_played_again_tick_by_tick_and_reviewed_at_moments(dash):
    board = dash(fake_clock=True)
    with toys_added():
        record = json.loads(records.write(play(rs.load("toy-dash"), "random", 1), ["human"] * 2))
        match = board.click_through(record, 0)
    expect(board.status).to_have_text(match.view.verdict(match.state))
    assert board.save()["moves"] == record["moves"]
    board.tool("Review the game").click()
    expect(board.root.locator(".rnd-review")).to_have_attribute("data-finished", "true")
    board.root.get_by_role("slider").fill("0")
    expect(board.status).to_have_text("After 0.0 s: Red has a 50% chance, Blue has a 50% chance (estimated).")


def test_in_a_lesson_a_finger_steers_as_it_lands_or_is_dragged_and_may_stay_down(open_board):
    board = open_board("parallel-slalom", context={"has_touch": True, "width": 360, "height": 640})
    words, reason = board.root.locator(".rnd-lesson"), board.root.locator(".rnd-reason")
    board.hurry()
    board.tool("Learn to play").click()
    board.target("go on").click()
    ring = board.target("finger").locator(".rnd-ring")
    ring.wait_for()
    finger, scrolled = Finger(board.page), board.page.evaluate("scrollY")
    finger.drag(board.on_screen(500, 400), board.on_screen(500, 200))
    expect(reason).to_contain_text("That side is Blue's")
    assert board.ply == 0 and board.page.evaluate("scrollY") == scrolled

    finger.send("touchStart", middle(ring))
    expect(words).to_contain_text("Keep your finger down")
    finger.send("touchMove", middle(ring))
    expect(words).to_contain_text("round the bend")
    finger.send("touchEnd")
    drag(board.page, board.on_screen(120, 104), middle(ring))
    expect(words).to_contain_text("hollows")
    expect(reason).to_be_empty()
    ring.locator("..").press("Enter")
    expect(words).to_contain_text("Lead it out")
