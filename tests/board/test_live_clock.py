"""The clock of live play, on the toy dash: a hidden tab, the slow mode and a slow machine. The page's time is fake."""

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests.board.driver import COUNT_IN_MS, HIDE, BoardDriver
from tests.support import TOYS, toys_added

pytestmark = pytest.mark.slow

# Counts the ticks that are asked for. While `stalled` is a list, Python gets none of them.
TAP = """const post = Worker.prototype.postMessage;
window.ticks = 0;
Worker.prototype.postMessage = function (data, ...ports) {
  window.ticks += JSON.parse(data.message ?? "{}").type === "tick";
  const send = () => post.call(this, data, ...ports);
  window.stalled ? stalled.push(send) : send();
};"""


@pytest.fixture
def board(open_page, static_page):
    with toys_added():
        body = Board("toy-dash", seed=1, seats="human,human").html()
    page = open_page()
    page.clock.install()
    page.add_init_script(TAP)
    page.goto(static_page(body, TOYS.glob("toy_*")))
    driver = BoardDriver(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    return driver


def start(board):
    board.target("start").click()
    board.page.clock.run_for(COUNT_IN_MS)


def ticks_in(board, milliseconds):
    """How many ticks are played in that time by a machine that takes none to answer."""
    before = board.page.evaluate("ticks")
    for _ in range(milliseconds // 10):
        board.page.clock.run_for(10)
        expect(board.root).to_have_attribute("data-revision", str(board.page.evaluate("ticks")))
    return board.page.evaluate("ticks") - before


def test_a_hidden_tab_pauses_until_the_clock_is_started_again(board):
    start(board)
    assert ticks_in(board, 100) == 2
    board.page.evaluate(HIDE, True)
    board.target("start").wait_for()
    board.page.clock.run_for(60_000)
    board.page.evaluate(HIDE, False)
    assert ticks_in(board, 100) == 0 and board.save()["moves"] == [["wait", 4]]
    start(board)
    assert ticks_in(board, 100) == 2


def test_the_slow_mode_stretches_a_tick_from_50_to_90_ms_and_can_be_left_in_mid_game(board):
    board.tool("Slow").click()
    expect(board.panel("Set-up", "pace")).to_have_value("1.8")
    start(board)
    assert ticks_in(board, 270) == 3
    board.tool("Slow").click()
    expect(board.tool("Slow")).to_have_attribute("aria-pressed", "false")
    start(board)
    assert ticks_in(board, 150) == 3


def test_a_slow_machine_slows_the_game_and_piles_up_no_ticks(board):
    start(board)
    board.page.evaluate("window.stalled = []")
    board.page.clock.run_for(5_000)
    assert board.page.evaluate("ticks") == 1
    board.page.evaluate("() => { stalled.forEach((send) => send()); window.stalled = null; }")
    expect(board.root).to_have_attribute("data-revision", "1")
    # The tick that is overdue goes at once, and the 98 others that were missed never do.
    assert ticks_in(board, 200) == 5
