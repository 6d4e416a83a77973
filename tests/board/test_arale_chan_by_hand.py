"""The chase on a phone, from setting down the cars to two people throwing switches in real time."""

import pytest

import randolph_sim as rs
from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver

pytestmark = pytest.mark.slow


def test_two_people_set_up_a_chase_and_throw_switches_by_touch_and_by_key(open_page, static_page):
    body = Board("arale-chan", seed=1, seats="human,human", options={"seconds": 300}).html()
    board = BoardDriver(open_page(static_page(body), width=360, has_touch=True, reduced_motion="reduce"))
    places = rs.load("arale-chan").circuit.places
    # Nose to tail and going the same way, the cars cannot meet for a while.
    cars = ["place-3", f"heading-{2 * places[2]}", "place-2", f"heading-{2 * places[1]}"]
    for name in [*cars, "police", *(f"claim-{switch}" for switch in range(6))]:
        board.tap(name)
    board.page.wait_for_function("document.querySelector('.rnd-overlay').textContent === '1'")  # counted in
    board.target("throw-0-2").tap()
    board.wait_for_ply(10)
    board.target("throw-1-9").tap()
    board.wait_for_ply(11)
    board.page.keyboard.press("a")
    board.page.keyboard.press("p")
    board.wait_for_ply(13)
    board.tool("Pause").click()
    board.target("start").wait_for()
    throws = [move for move in board.save()["moves"] if "throw" in move]
    assert throws[:2] == ["throw 3", "throw 10"] and sorted(throws[2:]) == ["throw 6", "throw 7"]
