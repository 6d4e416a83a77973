"""What a board fetches before the first click: how much it is, and that it is enough."""

import io
import json
import re
import threading
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from randolph_sim import locator
from randolph_sim.build import archives, naming, vendor
from randolph_sim.games import catalog
from randolph_sim.widgets.board import Board
from tests import browser as web
from tests.board.driver import BoardDriver, chapter_of
from tests.cells.driver import CellDriver, cells_html
from tests.site import hosting
from tools import store_icons

FIRST_VISIT_BYTES = 5_000_000
SECOND_GAME_BYTES = 300_000


def costs(book):
    """By game: the bytes of its chapter with all that it needs, and of what another chapter may not have fetched."""
    worker = book / naming.SERVICE_WORKER
    pages = json.loads(worker.read_text().partition(" = ")[2].partition(";\n")[0])["pages"]
    chapters = {slug: chapter_of(book, slug) for slug in catalog.slugs()}
    files = {
        slug: {chapter, *pages[chapter]["needs"], worker.name, naming.SERVED} for slug, chapter in chapters.items()
    }
    # A font is needed, in that its style sheet is, but is fetched only by a page that shows it.
    shared = {name for name in set.intersection(*files.values()) if not re.search(r"maths\.\w+\.woff", name)}
    sizes = {name: len(hosting.body(book / name)) for name in set.union(*files.values())}
    return {slug: (sum(map(sizes.get, own)), sum(map(sizes.get, own - shared))) for slug, own in files.items()}


@pytest.mark.slow
def test_no_chapter_is_over_its_budget_and_the_dearest_costs_no_more_than_reckoned(open_page, built_book):
    reckoned = costs(built_book)
    assert {slug: size for slug, (size, _) in reckoned.items() if size > FIRST_VISIT_BYTES} == {}
    assert {slug: size for slug, (_, size) in reckoned.items() if size > SECOND_GAME_BYTES} == {}

    *_, second, dearest = sorted(reckoned, key=reckoned.get)
    with hosting.Host(built_book) as host:
        page = open_page(service_workers="allow")
        for slug, budget in [(dearest, reckoned[dearest][0]), (second, reckoned[second][1])]:
            page.goto(host.url + chapter_of(built_book, slug))
            BoardDriver(page).wait_for_turn()
            expect(page.locator("[data-keep=offered]")).to_be_attached()  # the service worker's requests count too
            sent = host.take_sent()
            assert any(f"/games/{slug}." in path for path in sent)
            assert sum(sent.values()) <= budget, sent


@pytest.mark.slow
def test_the_bar_follows_the_bytes_and_wrong_types_stop_neither_a_board_nor_a_cell(open_page, tmp_path):
    folder = web.write_static_page(tmp_path, Board("push-over").html() + cells_html("6 * 7")).parent
    with hosting.Host(folder) as host:
        host.types |= {".wasm": "text/plain", ".mjs": "application/octet-stream"}
        host.held[".wasm"] = rest = threading.Event()
        page = open_page(host.url)
        bar = page.locator(".rnd-poster").get_by_role("progressbar", name="Loading the game")
        # The WebAssembly is five sixths of all, and its first half gzipped is over a third of it unzipped.
        page.wait_for_function("document.querySelector('.rnd-progress-bar')?.value > 0.4")
        assert bar.evaluate("(bar) => bar.value") < 0.75
        rest.set()
        BoardDriver(page).wait_for_turn()
        expect(page.locator(".rnd-progress-bar")).to_have_count(0)
        assert CellDriver(page, 0).run() == "42"


def test_the_imports_of_functions_count_and_those_for_type_checkers_do_not():
    source = b"""
import json, numpy
from html import escape, parser
if TYPE_CHECKING:
    import asyncio
class Later:
    def method(self):
        try:
            import difflib
        except ImportError:
            from . import csv
"""
    found = archives.library_imports(vendor.fetch(vendor.PYODIDE, print), {"a.py": source, "b.json": b"import re"})
    assert found == ["difflib", "html", "html.parser", "json"]


@pytest.mark.slow
def test_the_small_library_is_enough_for_every_game_and_the_rest_is_fetched_on_demand(open_page, tmp_path):
    (tmp_path / "probe").mkdir()
    (tmp_path / "probe" / "spec.py").write_text(Path(__file__).with_name("library_probe.py").read_text())
    labs = "".join(f"""<!-- <div data-randolph-lab='{{"game": "{slug}"}}'> -->""" for slug in catalog.slugs())
    body = f"""<div data-randolph='{{"game": "probe"}}'></div>{labs}"""
    with web.file_server(web.write_static_page(tmp_path / "site", body, [tmp_path / "probe"]).parent) as url:
        said = open_page(url).locator("[data-randolph]")
        expect(said).to_contain_text(re.compile("cannot run: (?!Python has not answered)"), timeout=600_000)
        assert "Findings: " in said.inner_text()
        found = json.loads(said.inner_text().partition("Findings: ")[2])
    assert found.pop("games") == len(catalog.slugs())
    assert {"difflib", "hashlib", "traceback"} <= set(found.pop("imported by functions"))
    assert found == {"faults": [], "fetched for the games": False, "on demand": [["a b", "c"], "text/plain", "\u20ac"]}


def test_the_icons_are_those_of_the_logo():
    for name, (side, _) in store_icons.ICONS.items():
        icon = Image.open(io.BytesIO((locator.book_dir() / "_static" / "icons" / f"{name}.png").read_bytes()))
        assert (icon.size, icon.text["logo"]) == ((side, side), store_icons.logo_checksum()), "run tools.store_icons"
