"""Live cells through their real controls. Starting Python is dear, so each test does several things in one page."""

import re

import pytest
from playwright.sync_api import expect

from randolph_sim.design import starter
from randolph_sim.games import catalog
from randolph_sim.widgets.board import Board
from tests import browser as web
from tests.cells.driver import CellDriver, cells_html
from tests.site import accessibility, pages

pytestmark = pytest.mark.slow

SOURCES = ["import randolph_sim as rs\nsides = 6", "sides * 7", "print('third')"]
SHOW = "class Shown:\n  def _repr_html_(self): return {!r}\nShown()"
BOT = """import randolph_sim as rs
def mine(sight, rng):
    print("thinking")
    return {}
board = rs.play("push-over", seats=[mine, "human"], seed=1)
board"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The address of a page with three cells and a board. Beside it, alone.html has only the cells."""
    board = Board("push-over").html()
    index = web.write_static_page(tmp_path_factory.mktemp("cells"), f"<main>{board}</main>{cells_html(*SOURCES)}")
    alone = index.read_text().replace(board, "").replace('data-games="push-over"', 'data-games=""')
    index.with_name("alone.html").write_text(alone)
    with web.file_server(index.parent) as url:
        yield url, index.parent


def cells_of(page):
    return [CellDriver(page, index) for index in range(len(SOURCES))]


def requests_of(page):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    return fetched


def test_cells_share_names_and_show_what_a_notebook_would(open_page, site):
    page = open_page()
    fetched = requests_of(page)
    page.goto(f"{site[0]}alone.html#codecell0")
    _, second, third = cells_of(page)
    third.wait("ready")
    assert (page.workers, second.output.inner_text().strip()) == ([], "built")

    assert "NameError: name 'sides' is not defined" in second.run()
    second.press("Run the cells above, then this one")
    expect(second.output).to_have_text("42")
    assert not [url for url in fetched if re.search(r"cell_editor|/games/", url)]
    third.wait("ready")

    assert third.run("print('<b>a</b>')\nlen(rs.games())").split() == ["<b>a</b>", str(len(catalog.slugs()))]
    assert "Did you mean 'turbo-car'?" in third.run("rs.load('turbo-cat')")
    third.run("rs.load('turbo-car').new_state()")
    expect(third.output.get_by_role("img")).to_be_visible()
    assert re.findall(r"/games/sources/([\w-]+)\.", " ".join(fetched)) == ["turbo-car"]

    assert "Seat 0" in third.run("result = rs.simulate('turbo-car', 5)\nresult")
    assert "pandas does not exist here" in third.run("result.frame")
    assert "matplotlib does not exist here" in third.run("import matplotlib.pyplot as plt")
    expect(third.output.get_by_role("link")).to_have_attribute("href", "notebooks/index.ipynb")
    assert "ended at exit()" in third.run("exit()")
    assert "cannot ask for input()" in third.run("input()")
    assert "RecursionError" in third.run("def f(): f()\nf()")
    assert "used up the memory" in third.run("kept = []\nwhile True: kept.append(bytes(10**8))")
    assert third.run("del kept\nsides") == "6"

    markup = (
        '<b style="color:red">kept</b><script>document.title="ran"</script><img src="a.png" onerror="alert(1)">'
        '<style>@import "b.css";</style><p style="background:u\\72l(c.png)">too</p><a href="javascript:1">link</a>'
        '<svg><image href="d.png"/><rect fill="url(e.svg#a)"/></svg><table background="f.png"></table>'
    )
    third.run(SHOW.format(markup))
    expect(third.output.locator("b")).to_have_css("color", "rgb(255, 0, 0)")
    assert not re.search(r"script|alert|\.png|\.css|\.svg", third.output.inner_html())


def test_a_game_of_ones_own_is_checked_and_played_and_follows_no_link(open_page, site, tmp_path):
    game = starter.write(str(tmp_path / "my-game")).read_text()
    page = open_page(f"{site[0]}alone.html#game=damaged")
    cell = CellDriver(page, 0)
    report = cell.run(f"{game}\nprint(bool(rs.check(SPEC)))")
    assert report == "True"
    cell.run("rs.play(SPEC, seats='human')")
    cell.output.locator("[data-target]").first.click()
    expect(cell.output.locator("[data-randolph]")).not_to_have_attribute("data-ply", "0")
    assert "damaged" not in cell.output.inner_text()


def test_stop_and_a_cells_board_leave_the_pages_game_alone(open_page, site):
    page = open_page(site[0], reduced_motion="reduce")
    first, second, third = cells_of(page)
    own = page.locator("main [data-randolph]")
    own.locator("[data-target]").first.click()
    expect(own).not_to_have_attribute("data-ply", "0")

    first.write(BOT.format("sight.legal_actions()[-1]"))
    page.keyboard.press("Shift+Enter")
    board = first.output.locator("[data-randolph]")
    board.locator("[data-target]").first.click()
    expect(first.output).to_contain_text("thinking")
    assert second.run("board.state.game.slug, '\"throw\"' in board.record()") == "('push-over', True)"
    saved = "new Promise((done) => (indexedDB.open('randolph-games').onsuccess = ({ target }) => "
    saved += (
        "(target.result.transaction('games').objectStore('games').count().onsuccess = (e) => done(e.target.result))))"
    )
    assert page.evaluate(saved) == 1

    first.run(BOT.format("1 / 0"))
    expect(first.status).to_contain_text("The earlier board is closed")
    expect(first.output.locator(".rnd-cell-error")).to_contain_text("Cell 1, line 4, in minereturn 1 / 0")

    second.write("while True: print('again')")
    second.press("Run")
    expect(second.output).to_contain_text("Printing is cut here")
    third.press("Run")
    third.wait("waiting")
    second.press("Stop")
    expect(second.output).to_contain_text("names that the cells had made are lost")
    third.wait("stopped")
    expect(first.output).to_contain_text("This board is closed")
    assert "NameError" in third.run("board")

    ply = own.get_attribute("data-ply")
    own.locator("[data-target]").first.click()
    expect(own).not_to_have_attribute("data-ply", ply)


def test_edits_are_kept_and_a_failed_fetch_can_be_tried_again(open_page, page_problems, site):
    page = open_page(f"{site[0]}alone.html")
    _, second, third = cells_of(page)
    third.wait("ready")
    page.context.route("**/randolph/**", lambda route: route.abort())
    second.code.click()
    expect(second.status).to_contain_text("The editor could not be fetched")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("import randolph_sim as rs\nrs.load('turbo-car').slug")
    assert "press Run to try again" in second.run()
    page.context.unroute("**/randolph/**")
    page.context.route("**/games/sources/*", lambda route: route.abort())
    assert "turbo-car could not be fetched" in second.run()
    page.context.unroute("**/games/sources/*")
    assert second.run() == "'turbo-car'"
    third.write("1")
    page_problems[:] = [problem for problem in page_problems if "net::ERR_FAILED" not in problem]

    page.reload()
    expect(second.code).to_contain_text("rs.load('turbo-car').slug")
    assert page.workers == []
    second.press("Reset")
    expect(second.code).to_have_text("sides * 7")
    page.reload()
    third.wait("ready")
    expect(second.code).to_have_text("sides * 7")
    expect(third.code).to_have_text("1")

    page.goto((site[1] / "alone.html").as_uri())
    assert (page.locator("button").count(), page.locator("pre").count()) == (0, 6)


def test_the_editor_in_a_chapter_on_a_phone(open_page, book_url):
    page = open_page(f"{book_url}chapters/50-push-over.html", 360, 740, has_touch=True)
    cell = CellDriver(page, 0)
    built = cell.output.inner_text()
    number = cell.code.get_by_text("50", exact=True)
    number.tap(position={"x": number.bounding_box()["width"] - 1, "y": 5})
    expect(cell.root.locator(".cm-content")).to_be_focused()
    page.keyboard.type("//2")
    expect(cell.code).to_contain_text("Random(50//2)")
    page.keyboard.press("Tab")
    expect(cell.root.get_by_role("button", name="Run")).to_be_focused()
    assert float(cell.run()) != float(built)
    cell.press("Reset")
    assert cell.output.inner_text() == built

    assert "line 1" in cell.run("import pandas")
    expect(cell.output.get_by_role("link")).to_have_attribute("href", "../notebooks/50-push-over.ipynb")
    assert page.evaluate(pages.OVERFLOW) <= 0
    cell.write("def f(x):  # twice\n    return 2 * x or 'no'")
    accessibility.check_both_looks(page, "[data-cell]")
