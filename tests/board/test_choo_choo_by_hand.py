"""Choo-Choo in real time, with a mouse, a finger and keys."""

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.games import catalog
from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.board.gestures import Finger

pytestmark = pytest.mark.slow

# One blue stands in the way of three reds.
OPTIONS = {"train": "RRBRBBYYYGGG", "order": "RRR"}
PLACES = catalog.view_of(rs.load("choo-choo")).layout.places
MOUTH_A = 29

# Down and up at once: on a busy machine a real press may last two ticks, and count twice.
TAP = """(root, key) => {
  for (const type of ["keydown", "keyup"]) {
    root.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
  }
}"""


@pytest.fixture
def race(open_page, static_page):
    def start(**context):
        body = Board("choo-choo", seed=1, seats="human,human", options=OPTIONS).html()
        board = BoardDriver(open_page(static_page(f'{body}<div style="height: 200vh"></div>'), **context))
        board.hurry()
        board.target("bag").click()
        board.page.wait_for_function("document.querySelector('.rnd-overlay').textContent === '1'")  # counted in
        board.target("fetch-0-0").wait_for()
        board.page.evaluate("scrollTo(0, 0)")
        return board

    return start


def shows(board, words):
    board.root.locator(f'.rnd-picture [aria-label*="{words}"]').wait_for()


def two_ticks(board):
    script = "(then) => document.querySelector('[data-randolph]').dataset.revision >= then + 2"
    board.page.wait_for_function(script, arg=int(board.root.get_attribute("data-revision")))


def test_a_finger_cuts_across_the_bend_to_park_a_counter_and_the_mouse_pushes_the_train_home(race):
    board = race(width=360, has_touch=True)
    finger = Finger(board.page)
    finger.send("touchStart", board.on_screen(*PLACES[0][2]))
    finger.send("touchMove", board.on_screen(*PLACES[0][3]))
    two_ticks(board)
    finger.send("touchMove", board.on_screen(*PLACES[0][MOUTH_A]))
    finger.send("touchEnd")
    shows(board, "siding A: blue; siding B: empty. Orange")
    board.page.mouse.move(*board.on_screen(*PLACES[0][16]))
    board.page.mouse.down()
    board.page.mouse.move(*board.on_screen(*PLACES[0][15]))
    two_ticks(board)
    board.page.mouse.move(*board.on_screen(*PLACES[0][2]))
    board.page.mouse.up()
    expect(board.log.last).to_contain_text("Purple is home")
    assert board.page.evaluate("scrollY") == 0


def test_the_second_player_rolls_parks_and_fetches_with_keys(race):
    board = race()
    keyboard = board.page.keyboard
    for key in ["ArrowLeft"] * 11 + ["ArrowDown"]:
        board.root.evaluate(TAP, key)
        two_ticks(board)
    shows(board, "siding B: blue.")
    for key in ["ArrowRight", "ArrowRight", "l"]:
        board.root.evaluate(TAP, key)
        two_ticks(board)
    shows(board, "Orange has red, red, red, blue, blue, blue, yellow")
    keyboard.down("ArrowRight")
    expect(board.log.last).to_contain_text("Orange is home")
    assert board.page.evaluate("scrollY") == 0
