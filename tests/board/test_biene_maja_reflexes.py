"""The game of reflexes in a page: a shout, a touch on the picture, and the clock running on to the next card."""

import json

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.bots.table import Table
from randolph_sim.play import records
from tests.board.driver import COUNT_IN_MS, BoardDriver, chapter_of
from tests.support import SLUGS

pytestmark = pytest.mark.slow

SLUG = "biene-maja"
WATCH_FOR_A_COUNT = """() => {
  const overlay = document.querySelector(".rnd-overlay");
  new MutationObserver(() => (window.covered ||= !overlay.hidden)).observe(overlay, { attributes: true });
}"""


@pytest.mark.skipif(SLUG not in SLUGS, reason="RANDOLPH_ONLY leaves the game out")
def test_a_child_stops_the_captain_and_names_the_subject(open_page, built_book, book_url):
    table = Table(rs.load(SLUG, variant="reflexes", seconds=8), 1, [None, None])
    for card in ("flower and worm", "worm and frog"):
        while not table.state.is_chance_node():
            table.apply(table.game.wait)
        table.apply(table.state.string_to_action(card))
    page = open_page(reduced_motion="reduce")
    page.clock.install()
    page.goto(book_url + chapter_of(built_book, SLUG))
    board = BoardDriver(page)
    board.load(json.loads(records.write(table, ["easy", "human"])))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    board.target("start").click()
    page.clock.run_for(COUNT_IN_MS)
    for target, line in (("stop-1", "Blue: “STOP!”"), ("subject-2", "“Worm!” That is right. Blue takes 2 cards.")):
        board.target(target).click()
        page.clock.fast_forward(2 * table.state.tick_ms())
        expect(board.log.last).to_have_text(line)
    page.evaluate(WATCH_FOR_A_COUNT)
    page.clock.resume()
    expect(board.target("stop-1")).to_be_visible()
    expect(board.log.last).to_have_text("“One…”")
    assert not page.evaluate("window.covered")
