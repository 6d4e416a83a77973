"""Leggere's game of pairs in a page, from the first card to the last: on one's own, and with a grown-up."""

import json

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.play import records
from tests.board.driver import BoardDriver, chapter_of
from tests.support import SLUGS

pytestmark = pytest.mark.slow

SLUG = "leggere"


@pytest.mark.skipif(SLUG not in SLUGS, reason="RANDOLPH_ONLY leaves the game out")
def test_the_pairs_are_found_by_clicking(open_page, built_book, book_url):
    board = BoardDriver(open_page(book_url + chapter_of(built_book, SLUG), reduced_motion="reduce"))
    board.hurry()
    for grown_up in (False, True):
        table = play(rs.load(SLUG, variant="pairs", cards=4, grown_up=grown_up), "normal", 1)
        record = json.loads(records.write(table, ["human", "human"]))
        match = board.click_through(record, 0)
        expect(board.status).to_have_text(match.view.verdict(table.state))
        assert table.state.turns > 4 and board.save()["moves"] == record["moves"]
