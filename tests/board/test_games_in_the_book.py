"""Every game, in its own chapter of the built book."""

import json
import re

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.games import catalog
from tests.board.driver import MUTE, HastyDriver, chapter_of
from tests.board.layout import SIZES, Layout
from tests.games.fingerprints import opening
from tests.site import accessibility
from tests.site.pages import check_on_a_phone
from tests.support import SLUGS, live_games, stored_games, untimed

CLICKED = 6
EVERY_SIZE_EVERY = 12
PLAYED_UP_TO = """(ply) => {
  const start = document.querySelector("[data-target=start]");
  start?.scrollIntoView({ block: "center", behavior: "instant" });
  start?.click();
  return document.querySelector("[data-randolph]").dataset.ply >= ply;
}"""
# Axe, a change of size and each of Playwright's queries go through the whole page.
DROP_THE_PROSE = """() => {
  const board = document.querySelector("[data-randolph]");
  const thin = (parent) => {
    for (const node of [...parent.children].filter((node) => !node.matches(".rnd, style"))) {
      if (node.querySelector(".rnd")) thin(node);
      else if (board.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING) node.remove();
    }
  };
  thin(document.querySelector("article"));
  for (const list of document.querySelectorAll("nav.bd-links ul")) list.replaceChildren();
}"""


def spelt_out(record):
    return [name for move in record["moves"] for name in ([move] if isinstance(move, str) else [move[0]] * move[1])]


def check_with_everything_open(board):
    board.wait_for_turn()
    board.tool("Set-up").click()
    hinted = board.tool("Hint").is_enabled() and not board.target("start").count()  # a stopped clock gives no hints
    if hinted:
        board.tool("Hint").click()
        expect(board.root.locator(".rnd-hint")).not_to_be_empty()
    accessibility.unfold(board.page)
    accessibility.check(board.page)
    if hinted:
        board.tool("Hint").click()
    board.tool("Close").click()


def check_the_opening(board):
    """The chapter is never scrolled."""
    layout = Layout(board.page)
    board.wait_for_turn()
    accessibility.unfold(board.page)
    layout.check("the opening", SIZES[::-1])
    assert not layout.faults


def check_the_lesson(board):
    """It fills a phone: each touch is measured there, and some at all sizes."""
    lesson = Layout(board.page)
    board.page.set_viewport_size({"width": 360, "height": 640})
    for number, text in enumerate(board.lesson_moves()):
        lesson.check(text, SIZES[::-1] if number % EVERY_SIZE_EVERY == 0 else SIZES[:1])
        if number == 1:
            accessibility.check(board.page, within="[data-randolph]")
    assert "easy" in board.save()["seats"]
    board.tool("Dismiss").click()
    board.tool("Exit full screen").click()
    assert not lesson.faults


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_a_game_is_played_by_clicking_and_its_bots_play_as_they_do_natively(open_page, built_book, book_url, slug):
    page = open_page(reduced_motion="reduce", color_scheme=accessibility.scheme_of(slug, SLUGS))
    page.add_init_script(MUTE)  # test_sounds.py plays every cue
    live = slug in live_games()
    if live:
        page.clock.install()
    check_on_a_phone(page, built_book, book_url, chapter_of(built_book, slug))
    board = HastyDriver(page)
    board.hurry()
    check_the_opening(board)
    size = {"width": 360 if SLUGS.index(slug) % 2 else 1200, "height": 900}
    page.set_viewport_size(size)
    check_with_everything_open(board)
    page.evaluate(DROP_THE_PROSE)
    check_the_lesson(board)
    page.set_viewport_size(size)
    layout = Layout(page)
    for number, (ending, stored) in enumerate(stored_games(slug).items()):
        record = stored["record"]
        if number == 0:
            board.click_through(record, 0, CLICKED)
            layout.check("some moves in")
        match = board.click_through(record, max(0, len(spelt_out(record)) - (CLICKED if number == 0 else 2)))
        assert match.state.ending == ending
        expect(board.status).to_have_text(match.view.verdict(match.state))
        if number == 0:
            layout.check("the end")
            assert not layout.faults
        assert board.save()["moves"] == record["moves"]

    board.tool("Review the game").click()
    board.root.locator(".rnd-review .rnd-chances").first.wait_for(state="attached")
    board.root.get_by_role("slider").fill("0")
    board.tool("Previous move").click()
    expect(board.status).to_contain_text(re.compile(r"^(Move 1|After 0.0 s): .* chance \((proven|estimated)\)"))
    for lab in page.locator("[data-randolph-lab]").all():
        lab.locator("[name=trials]").fill("2")
        lab.get_by_role("button", name="Run").click()
        lab.locator(".rnd-table").wait_for()
    accessibility.check_both_looks(page, within=".rnd")

    game, seed = rs.load(slug, **untimed(slug)), 2**52 + 1
    seats = [["strong", "normal", "easy", "random"][seat % 4] for seat in range(game.players)]
    native = opening(game, seats, seed, 60 if live else 10)
    moves = [name for name in native if game.wait < 0 or name != game.action_name(game.wait)]
    setup = {"variant": game.variant, "players": game.players, "options": untimed(slug), "seats": seats, "seed": seed}
    board.load({**record, **setup, "rules_version": catalog.info(slug).rules_version, "moves": []})
    page.wait_for_function(PLAYED_UP_TO, arg=len(moves))
    played = spelt_out(board.save())
    assert moves and played[: len(native)] == native[: len(played)], json.dumps(setup)
