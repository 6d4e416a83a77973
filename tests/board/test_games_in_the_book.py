"""Every game, in its own chapter of the built book."""

import json
import re

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.games import catalog
from tests.board.driver import BoardDriver, chapter_of
from tests.games.fingerprints import opening
from tests.site import accessibility
from tests.site.pages import check_on_a_phone
from tests.support import SLUGS, live_games, stored_games, untimed

CLICKED = 6
AUDITED = SLUGS[::7]  # the others only in a full run, in tests/site/test_accessibility.py
PLAYED_UP_TO = """(ply) => {
  const start = document.querySelector("[data-target=start]");
  start?.scrollIntoView({ block: "center", behavior: "instant" });
  start?.click();
  return document.querySelector("[data-randolph]").dataset.ply >= ply;
}"""


def spelt_out(record):
    return [name for move in record["moves"] for name in ([move] if isinstance(move, str) else [move[0]] * move[1])]


@pytest.mark.parametrize(
    "slug", [pytest.param(slug, marks=[] if slug in AUDITED else [pytest.mark.slow]) for slug in SLUGS]
)
def test_a_game_is_played_by_clicking_and_its_bots_play_as_they_do_natively(
    open_page, built_book, book_url, slug, full
):
    page = open_page(reduced_motion="reduce", color_scheme=accessibility.scheme_of(slug, SLUGS))
    live = slug in live_games()
    if live:
        page.clock.install()
    check_on_a_phone(page, built_book, book_url, chapter_of(built_book, slug))
    if slug in AUDITED:
        accessibility.check(page)
    page.set_viewport_size({"width": 360 if SLUGS.index(slug) % 2 else 1200, "height": 900})
    board = BoardDriver(page)
    board.hurry()
    for ending, stored in list(stored_games(slug).items())[: None if full else 1]:
        record = stored["record"]
        if not full:
            board.click_through(record, 0, CLICKED)
        match = board.click_through(record, 0 if full else max(0, len(spelt_out(record)) - CLICKED))
        assert match.state.ending == ending
        expect(board.status).to_have_text(match.view.verdict(match.state))
        assert board.save()["moves"] == record["moves"]

    board.tool("Review the game").click()
    board.root.locator(".rnd-review .rnd-chart").wait_for()
    board.root.get_by_role("slider").fill("0")
    board.tool("Previous move").click()
    expect(board.status).to_contain_text(re.compile(r"^(Move 1|After 0.0 s): .* chance \((proven|estimated)\)"))

    game, seed = rs.load(slug, **untimed(slug)), 2**52 + 1
    seats = [["strong", "normal", "easy", "random"][seat % 4] for seat in range(game.players)]
    native = opening(game, seats, seed, 200 if full else 60 if live else 10)
    moves = [name for name in native if game.wait < 0 or name != game.action_name(game.wait)]
    setup = {"variant": game.variant, "players": game.players, "options": untimed(slug), "seats": seats, "seed": seed}
    board.load({**record, **setup, "rules_version": catalog.info(slug).rules_version, "moves": []})
    page.wait_for_function(PLAYED_UP_TO, arg=len(moves), timeout=(300 if full else 60) * 1000)
    played = spelt_out(board.save())
    assert moves and played[: len(native)] == native[: len(played)], json.dumps(setup)
