"""A designer's own game on the page My games."""

import json
import os

import pytest
from playwright.sync_api import expect

from randolph_sim import locator
from randolph_sim.design import loading
from randolph_sim.widgets.my_games import my_games
from tests import browser as web
from tests.board.driver import BoardDriver
from tests.board.test_my_games import import_file
from tests.design.test_own_game import record_of
from tests.site import tiny

SAVED = json.dumps(record_of(["roll", "die 6"])).encode()


def test_the_static_book_says_where_to_load_it(open_page, static_page):
    page = open_page(static_page(my_games()))
    import_file(page, SAVED, "1 game imported.")
    expect(page.locator("[data-saved-game]")).to_contain_text("randolph serve --game FILE")
    expect(page.get_by_role("link", name="Resume")).to_have_count(0)


@pytest.mark.slow
def test_a_server_that_has_the_game_resumes_it(open_page, pig, desk):
    pages = {
        "index.md": f"# My games\n\n{my_games()}\n",
        "dashboards/play.md": (locator.book_dir() / "dashboards" / "play.md").read_text(),
    }
    command = tiny.serve_command(tiny.write_book(desk / "root", pages), base_url="far", own_games={"pig": "Pig"})
    env = {**os.environ, "RANDOLPH_CACHE": str(tiny.new_cache(desk / "cache")), loading.SERVED: str(pig().absolute())}
    env["RANDOLPH_ONLY"] = ""  # or the page would be left out
    with web.Server(desk / "log", command, env) as server:
        server.wait_for_book()
        page = open_page(server.url)
        import_file(page, SAVED, "1 game imported.")
        expect(page.locator("[data-saved-game] b")).to_have_text("Pig")
        page.get_by_role("link", name="Resume").click()
        board = BoardDriver(page)
        board.wait_for_ply(2)
        assert board.save()["moves"] == ["roll", "die 6"]
        page.goto("about:blank")  # before its server goes
