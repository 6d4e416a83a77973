"""The top of the front page."""

import datetime
import html
import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import lessons
from randolph_sim.play.puzzles import puzzles_of
from randolph_sim.widgets import today
from randolph_sim.widgets.board import Board
from tests import browser as web
from tests.board.driver import BoardDriver
from tests.site import accessibility

whole_catalog = pytest.mark.skipif(bool(catalog.only()), reason="RANDOLPH_ONLY may leave the games out")
SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
  .observe({ type: "layout-shift", buffered: true });"""
PICTURES_LOADED = "[...document.querySelectorAll('[data-card] img')].every((image) => image.naturalWidth > 0)"


def spec_in(markup):
    return json.loads(html.unescape(re.search(r'data-today="([^"]*)"', markup)[1]))


@pytest.mark.parametrize("sizes", [(8, 8, 8), (3, 12, 9), (1, 1), (2, 5, 1, 3)])
def test_a_rota_has_each_puzzle_once_and_no_game_two_days_running(sizes):
    by_game = {f"game {game}": [(game, number) for number in range(size)] for game, size in enumerate(sizes)}
    days = today.rota(by_game)
    assert sorted(days) == [puzzle for puzzles in by_game.values() for puzzle in puzzles]
    assert all(one[0] != other[0] for one, other in pairwise([*days, days[0]]))


@pytest.mark.slow
@whole_catalog
def test_the_front_page_has_a_puzzle_and_the_last_game_and_starts_no_python(open_page, tmp_path):
    markup = today.today()
    spec = spec_in(markup)
    days = [(puzzle["game"], puzzle["number"]) for puzzle in spec["puzzles"]]
    stored = {(slug, number + 1) for slug in catalog.slugs() for number in range(lessons.on_offer(slug)["puzzles"])}
    assert sorted(days) == sorted(stored) and len({slug for slug, _ in days}) >= 9
    assert all(one[0] != other[0] for one, other in pairwise([*days, days[0]]))

    chapter = tmp_path / spec["games"]["foxy"]["page"]
    web.write_static_page(chapter.parent, Board("foxy", seats="human,human", seed=1).html()).rename(chapter)
    (tmp_path / "index.html").write_text(
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Front</title><link rel="icon" href="data:,">'
        f'<link rel="stylesheet" href="chapters/randolph/widgets.css">{markup}<p>The shelf</p>',
        encoding="utf-8",
    )
    today.write_files(tmp_path)
    date = datetime.date(1970, 1, 1) + datetime.timedelta(300 * len(days) + days.index(("foxy", 1)))

    with web.file_server(tmp_path) as url:
        plain = open_page(url, java_script_enabled=False)
        expect(plain.get_by_role("link", name="Foxy")).to_have_attribute("href", "chapters/40-foxy.html#puzzle=1")

        # In Auckland this is the morning after the day that it still is in Greenwich.
        page, fetched = open_page(width=360, height=640, timezone_id="Pacific/Auckland"), []
        page.clock.set_fixed_time(f"{date}T06:00:00+12:00")
        page.add_init_script(SHIFTS)
        page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
        cards, puzzle = page.locator("[data-card]"), page.locator('[data-card="puzzle"]')

        def come_back(*texts):
            fetched.clear()
            page.goto(url)
            expect(cards).to_have_text(texts)
            page.wait_for_function(PICTURES_LOADED)
            assert sorted(fetched) == ["", "foxy-1.svg", "today.js", "widgets.css"] and not page.workers
            assert page.evaluate("shifted") == 0
            accessibility.check(page, ".rnd")

        come_back("Puzzle of the day Foxy Win in 2 moves.")
        puzzle.click()
        board, attempt = BoardDriver(page), puzzles_of("foxy")[0].attempt()
        expect(board.root).to_have_attribute("data-puzzle", "open")
        while not attempt.done:
            if attempt.can_step:
                finish(attempt.step())
                continue
            action = finish(attempt.right_move())
            board.wait_for_ply(attempt.ply)
            board.click_action(attempt.viewer(), action)
            attempt.move(action)
        expect(board.root).to_have_attribute("data-puzzle", "solved")
        board.tool("Leave the puzzle").click()
        board.wait_for_ply(0)
        own = Board("foxy", seats="human,human", seed=1).service
        board.click_action(own.viewer, own.match.state.legal_actions()[0])
        board.panel("Load", "link")
        expect(board.saved_games.locator("image")).to_have_count(1)
        status = board.saved_games.locator("p").first.inner_text()

        come_back(f"Resume your game Foxy {status}", "Puzzle of the day Foxy Solved! There is another tomorrow.")
        page.clock.set_fixed_time(f"{date}T23:00:00-12:00")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(puzzle).to_have_attribute("data-state", "open")
        expect(puzzle).not_to_contain_text("Foxy")
        cards.first.click()
        BoardDriver(page).wait_for_ply(1)
