"""Results, the next level and a second try, on a board and on a list of games that share one bare page."""

import json

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from randolph_sim.widgets.macros import BOOK
from tests.board.driver import BoardDriver
from tests.board.layout import Layout
from tests.board.test_my_games import import_file
from tests.site import accessibility
from tests.support import TOYS, toys_added

pytestmark = pytest.mark.slow

GAMES = {"toy-noughts": {"title": "Noughts", "page": "index.html"}}
# As a release before the results kept a game.
OLD_GAME = """(record) => new Promise((done) => {
  indexedDB.open("randolph-games").onsuccess = ({ target }) => {
    const writing = target.result.transaction(["games", "pictures"], "readwrite");
    const [id, progress] = [`old${record.length}`, { status: "Over.", over: true, length: 5, moves: 3, blank: false }];
    writing.objectStore("games").put({ id, game: "toy-noughts", record, savedAt: 1, progress });
    writing.objectStore("pictures").put({ record, picture: '<svg xmlns="http://www.w3.org/2000/svg"/>' }, id);
    writing.oncomplete = () => done();
  };
})"""
WON = ["a3", "a2", "b3", "b2", "c3"]
LOST = ["a3", "a2", "b3", "b2", "a1", "c2"]  # at the fifth move, c3 wins


def test_wins_lead_to_the_next_level_and_a_second_try_is_no_win(open_page, static_page):
    with toys_added():
        table = Board("toy-noughts", seats="human,easy", seed=1)
        body, record = table.html(), json.loads(table.record())
    games = BOOK.my_games(json.dumps({"kind": "saved games", "games": GAMES}))
    url = static_page(f"<style>body {{ margin: 0 2px; --rnd-around: 80px }}</style>{body}{games}", TOYS.glob("toy_*"))
    board = BoardDriver(open_page(url, width=360, height=640))
    page, layout = board.page, Layout(board.page)
    listed, rows = page.locator("[data-randolph-games] [data-saved-game]"), page.locator("[data-results] tr + tr")

    page.evaluate(OLD_GAME, json.dumps({**record, "moves": WON, "seed": 20}))
    board.load({**record, "moves": LOST})
    expect(rows).to_have_text(["Easy bot101"])
    expect(page.get_by_text("Play the normal bot")).to_have_count(0)

    board.tool("Review the game").click()
    expect(board.status).to_contain_text("Move 5: Red chose “a1”, for a 0% chance (proven). Better was “c3”")
    reviewed = Layout(page)
    reviewed.check("the review")
    page.set_viewport_size({"width": 360, "height": 640})
    accessibility.check(page, ".rnd")
    board.root.locator(".rnd-scrubber").click(position={"x": 4, "y": 20})
    expect(board.status).to_contain_text("Move 1:")
    board.root.locator(".rnd-costliest button").first.click()
    expect(board.status).to_contain_text("Move 5:")
    board.tool("Try again from here").click()
    board.wait_for_ply(4)
    expect(listed).to_have_count(3)
    board = board.reload()
    board.play("c3")
    expect(listed.filter(has_text="Practice")).to_contain_text("Red wins")
    expect(listed.filter(has_text="Blue wins")).to_have_count(1)
    expect(rows).to_have_text(["Easy bot101"])
    expect(board.notice).to_be_empty()

    board.load({**record, "moves": WON[:-1], "seed": 3})
    page.evaluate("scrollTo(0, 0)")
    layout.check("before the win", [(360, 640)])
    board.play("c3")
    expect(board.notice).to_contain_text("That makes 2 wins against the easy bot.")
    page.evaluate("scrollTo(0, 0)")
    layout.check("the offer", [(360, 640)])
    assert not reviewed.faults + layout.faults
    board.tool("Play the normal bot").click()
    board.wait_for_ply(0)
    assert board.save()["seats"] == ["human", "normal"]
    expect(rows).to_have_text(["Easy bot201"])
    with page.expect_download() as download:
        page.get_by_role("button", name="Export all").click()

    other = open_page(url)
    import_file(other, download.value.path().read_bytes(), "4 games imported.")
    expect(other.locator("[data-saved-game] image")).to_have_count(4)
    expect(other.locator("[data-results] tr + tr")).to_have_text(["Easy bot201"])
    other.get_by_role("link", name="Play the normal bot").click()
    expect(other.locator(".rnd-seats")).to_contain_text("Normal bot")
