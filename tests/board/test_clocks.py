"""A clock runs only on a person's word, and only while the board can be seen."""

import json

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests.board.driver import HIDE, BoardDriver
from tests.board.test_board import ON_THE_GRID
from tests.board.test_iago_board import DEAL

pytestmark = pytest.mark.slow

INTERRUPTIONS = {
    "Pause": lambda board: board.tool("Pause").click(),
    "Log": lambda board: [board.page.set_viewport_size({"width": 700, "height": 900}), board.tool("Log").click()],
    "Set-up": lambda board: board.tool("Set-up").click(),
    "Load": lambda board: board.tool("Load").click(),
    "Link": lambda board: board.tool("Link").click(),
    "hidden": lambda board: [board.page.evaluate(HIDE, hidden) for hidden in (True, False)],
    "scrolled": lambda board: board.page.evaluate("scrollTo(0, document.body.scrollHeight)"),
}


def test_a_saved_game_of_iago_is_not_lost_on_time_while_one_reads(open_page, static_page):
    record = json.loads(Board("iago", seats=["human", "human"], seed=1).record()) | {"moves": DEAL}
    page = open_page()
    page.clock.install()
    page.goto(static_page(Board("iago", record=json.dumps(record)).html()))
    board = BoardDriver(page)
    if board.target("curtain").count():
        board.play("curtain")
    board.root.locator('[name="entry"]').fill("stone")
    page.keyboard.press("Enter")
    timer = board.root.get_by_role("timer")
    expect(timer).to_be_visible()
    saved = board.save()
    board = board.reload()
    if board.target("curtain").count():
        board.play("curtain")
    expect(board.target("start")).to_be_visible()
    page.clock.run_for(saved["options"]["hourglass"] * 2000)
    assert board.save() == saved
    board.play("start")
    page.clock.run_for(saved["options"]["hourglass"] * 1000 + 500)
    expect(board.notice).to_contain_text("Time ran out")


def test_the_sand_stands_still_through_every_interruption(open_board):
    board = open_board("turbo-car", fake_clock=True, seats="human,human")
    board.load({**board.save(), "moves": [*ON_THE_GRID, "throw", "3 red 0 blue 0 X"]})
    board.page.clock.pause_at(board.page.evaluate("Date.now()") / 1000 + 60)
    for spent, interrupt in enumerate(INTERRUPTIONS.values(), 1):
        if board.tool("Close").count():
            board.tool("Close").click()
        board.play("start")
        board.target("m20").wait_for()
        board.page.clock.run_for(2000)
        interrupt(board)
        board.target("start").wait_for()
        board.page.clock.run_for(70_000)
        expect(board.root.get_by_role("timer")).to_have_text(f"{60 - 2 * spent} s")


@pytest.mark.parametrize("how", ["Set-up", "scrolled"])
def test_a_race_stops_too(open_board, how):
    board = open_board("choo-choo", seats="human,human")
    board.play("bag")
    board.target("fetch-0-0").wait_for()
    INTERRUPTIONS[how](board)
    board.target("start").wait_for()
    stopped = board.save()
    board.page.wait_for_timeout(300)
    assert board.save() == stopped
