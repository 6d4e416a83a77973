"""Photographs a game in its chapter: wide and light, at 360 px and dark, and the whole page in strips.

With RANDOLPH_ONLY=SLUG, no other chapter is built.
"""

import argparse
import json
from pathlib import Path

from playwright.sync_api import sync_playwright

from randolph_sim.analysis.simulation import play
from randolph_sim.build.book import build_book
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from tests import browser as web
from tests.board.driver import BoardDriver, chapter_of

SCREENS = {
    "wide": {"viewport": {"width": 1400, "height": 900}},
    "narrow": {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark", "device_scale_factor": 1.5},
}
STRIP_PIXELS = 1900
SEED = 3


def mid_game(game, moment):
    """The record of a game between easy bots, up to the first seat's first choice after that share of it."""
    actions = play(game, "easy", SEED).actions
    state, cut = game.new_state(), 0
    while cut < len(actions) - 1 and (cut < moment * len(actions) or state.player != 0):
        state.apply_action(actions[cut])
        cut += 1
    return Match(Record(game, [HUMAN] + ["easy"] * (game.players - 1), SEED, actions[:cut])).record()


def photograph_page(page, stem):
    article = page.locator("article.bd-article").bounding_box()
    height = page.evaluate("document.documentElement.scrollHeight")
    for number, top in enumerate(range(0, height, STRIP_PIXELS), 1):
        clip = {"x": article["x"], "y": top, "width": article["width"], "height": STRIP_PIXELS}
        page.screenshot(path=f"{stem}-page-{number}.png", full_page=True, clip=clip)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slug")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--record", type=Path, action="append", default=[], help="a position to show; may be repeated")
    parser.add_argument("--moment", type=float, default=0.4, help="without a record: how far through a game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--variant")
    parser.add_argument("--hint", action="store_true", help="switch the hint on")
    parser.add_argument("--page", action="store_true", help="photograph the whole chapter too")
    asked = parser.parse_args()
    positions = {path.stem: path.read_text() for path in asked.record} or {
        asked.slug: mid_game(catalog.load(asked.slug, asked.players, asked.variant), asked.moment)
    }
    book, problems = build_book(), []
    with web.file_server(book) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=web.find_chromium(), args=web.CHROMIUM_FLAGS)
        for screen, options in SCREENS.items():
            page = web.watched_page(browser, problems, reduced_motion="reduce", **options)
            page.goto(url + chapter_of(book, asked.slug))
            board = BoardDriver(page)
            if asked.page and screen == "wide":
                photograph_page(page, asked.out / asked.slug)
            if asked.hint:
                board.tool("Hint").click()
            for name, text in positions.items():
                records.read(text, asked.slug)
                board.load(json.loads(text))
                if asked.hint:
                    board.root.locator(".rnd-hint p").wait_for()
                # A live game's cover would hide the board, and the book's header the seats.
                hidden = ".rnd-overlay, .bd-header-article, .skip-link { display: none !important; }"
                board.root.screenshot(path=asked.out / f"{name}-{screen}.png", style=hidden)
            page.context.close()
    print(*sorted(map(str, asked.out.glob("*.png"))), *problems, sep="\n")


if __name__ == "__main__":
    main()
