"""The book as an app: kept by a visit or by its button, played with the site out of reach, and updated."""

import os
import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from randolph_sim.build.book import build_book
from randolph_sim.widgets.board import Board
from tests import browser as web
from tests.board.driver import BoardDriver
from tests.cells.driver import CellDriver, cells_html
from tests.site import accessibility, tiny
from tests.site.hosting import Host

pytestmark = pytest.mark.slow

FOXY, PUSH_OVER = "chapters/40-foxy.html", "chapters/50-push-over.html"
GAMES = {"first": "foxy,push-over", "second": "derby,foxy,push-over"}  # so that the runtime changes too
COUNT_GAMES = "import randolph_sim as rs\nlen(rs.games())"
FOR_THE_SHEET = "\n## Rules\n\nTake turns.\n\n## Sources and rulings\n\nNone.\n"
UPDATE_IS_WAITING = """async () => {
  const book = await navigator.serviceWorker.getRegistration();
  if (!book.installing && !book.waiting) await book.update();
  const waiting = book.waiting;
  if (waiting) await new Promise((go) => setTimeout(go, 3000));
  return waiting?.state === "installed";
}"""
KEPT = """async () => {
  const names = (await caches.keys()).filter((name) => !name.startsWith("randolph python"));
  const lists = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return lists.flat().map(({ url }) => url);
}"""


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """A folder with the sources of two editions of a small book, the cache that built them, and the books."""
    folder = tmp_path_factory.mktemp("editions")
    cache = tiny.new_cache(folder / "cache")
    for edition, games in GAMES.items():
        pages = {}
        for name in (FOXY, PUSH_OVER):
            source, slug = name.replace(".html", ".md"), name[12:-5]
            widgets = Board(slug, seats=["human", "human"]).html() + cells_html(COUNT_GAMES)
            pages[source] = f"# Of {slug}\n\nThe {edition} edition.\n\n```{{raw}} html\n{widgets}\n```\n{FOR_THE_SHEET}"
        root = tiny.write_book(folder / f"{edition}-sources", pages)
        with (root / "book" / "_static" / "book.css").open("a") as style:
            style.write(f"html {{ --edition: {edition}; }}")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("RANDOLPH_CACHE", str(cache))
            patch.setenv("RANDOLPH_ONLY", games)
            build_book(folder / edition, root=root)
    return folder


@pytest.fixture
def host(editions):
    with Host(editions / "first") as host:
        yield host


@pytest.fixture
def page(open_page, page_problems):
    yield open_page(service_workers="allow", reduced_motion="reduce")
    of_the_network = re.compile("load resource|fetching the script")
    page_problems[:] = [problem for problem in page_problems if not of_the_network.search(problem)]


def visit(page, url, state="offered"):
    page.goto(url)
    expect(page.locator(f"[data-keep={state}]")).to_be_attached()


def edition_of(page):
    """By its text and by its style."""
    style = page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--edition')")
    assert f"The {style} edition." in page.inner_text("article")
    return style


def throw(page):
    board = BoardDriver(page)
    before = board.ply
    board.play("throw")
    page.wait_for_function("(ply) => document.querySelector('[data-randolph]').dataset.ply >= ply", arg=before + 2)
    board.wait_for_turn()
    return board.ply


def go_offline(page, host):
    """With the browser's own cache emptied, so that only what the book has kept can answer."""
    host.cut()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_one_visit_keeps_a_page_and_the_button_keeps_the_rest_through_failures(page, host, editions):
    visit(page, host.url + PUSH_OVER)
    browser = page.context.new_cdp_session(page)
    app = browser.send("Page.getAppManifest")
    assert (app["errors"], app["manifest"]["scope"], app["manifest"]["startUrl"]) == ([], host.url, host.url)
    assert all(page.request.get(icon["url"]).ok for icon in app["manifest"]["icons"])
    ply = throw(page)

    go_offline(page, host)
    page.reload()
    BoardDriver(page).wait_for_ply(ply)
    throw(page)
    page.goto(host.url + FOXY)
    expect(page.locator("main")).to_contain_text("“Of foxy” is not on this device yet")
    accessibility.check(page)
    page.get_by_role("link", name="Of push-over").click()

    keep = page.locator(".randolph-keep")
    button = keep.get_by_role("button", name="Keep the book offline")
    expect(keep).to_contain_text("It needs a download of")
    promised = float(re.search(r"([\d.]+) MB", keep.inner_text())[1])
    host.mend()
    host.take_sent()
    used = browser.send("Storage.getUsageAndQuota", {"origin": host.origin})["usage"]
    browser.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": used + 500_000})
    button.click()
    expect(keep).to_contain_text("no room")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    host.is_cut = lambda path: "/print/" in path
    button.click()
    expect(keep).to_contain_text("The connection was lost")
    host.mend()
    visit(page, host.url, "kept")  # it goes on by itself
    sent = host.take_sent()
    assert not any(path.endswith(".wasm") for path in sent)
    assert sum(sent.values()) / 1e6 == pytest.approx(promised, abs=0.15)

    go_offline(page, host)
    visit(page, host.url + FOXY, "kept")
    BoardDriver(page).wait_for_turn()
    assert CellDriver(page, 0).run("import randolph_sim as rs\nrs.load('push-over').slug") == "'push-over'"
    page.goto(f"{host.url}search.html?q=edition")
    expect(page.locator("#search-results")).to_contain_text("The first edition")
    page.goto(f"{host.url}print/foxy.html")
    expect(page.get_by_role("link", name="Back to the chapter")).to_be_visible()


def test_an_update_comes_whole_and_spares_open_pages_saved_games_and_other_books(page, host, editions, tmp_path):
    other = f"{web.SUB_PATH}other/"
    host.books[other] = editions / "first"
    visit(page, host.url + PUSH_OVER)
    assert CellDriver(page, 0).run() == "2"
    visit(page, host.origin + other)
    visit(page, host.url + PUSH_OVER)
    ply = throw(page)
    page.evaluate("window.isUntouched = true")
    others = sorted(url for url in page.evaluate(KEPT) if other in url)
    host.take_sent()

    # An upload that is not finished: this edition cannot take over.
    half = host.books[web.SUB_PATH] = shutil.copytree(editions / "second", tmp_path / "half")
    next(half.glob("_static/randolph/cells.*.xz")).unlink()
    outcome = """async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      while (!/redundant|activated/.test(installing.state)) await new Promise((go) => (installing.onstatechange = go));
      return installing.state;
    }"""
    assert page.evaluate(outcome) == "redundant"
    tab = page.context.new_page()
    host.cut()
    visit(tab, host.url + PUSH_OVER)
    assert edition_of(tab) == "first"
    BoardDriver(tab).wait_for_turn()

    host.mend()
    host.books[web.SUB_PATH] = editions / "second"
    tab.goto(host.url + FOXY)
    assert edition_of(tab) == "second"
    BoardDriver(tab).wait_for_turn()
    devtools = tab.context.new_cdp_session(tab)
    devtools.send("ServiceWorker.enable")

    def has_taken_over():
        if tab.evaluate(UPDATE_IS_WAITING):  # a worker that a test is attached to is never stopped for being idle
            devtools.send("ServiceWorker.stopAllWorkers")
        return any(FOXY in url for url in tab.evaluate(KEPT))

    web.wait_until(has_taken_over, "the new edition has kept its page")
    visit(tab, host.url + FOXY)
    assert not [path for path in host.take_sent() if re.search("pyodide|library|/core", path)]

    go_offline(page, host)
    assert (page.evaluate("isUntouched"), edition_of(page), CellDriver(page, 0).run()) == (True, "first", "2")
    page.reload()
    BoardDriver(page).wait_for_ply(ply)
    assert (edition_of(page), CellDriver(page, 0).run()) == ("second", "3")

    def strays():
        paths = [urlsplit(url).path for url in page.evaluate(KEPT) if other not in url]
        return [path for path in paths if not host.find(path).is_file()] + paths * (len(set(paths)) < len(paths))

    tab.close()
    visit(page, host.url + FOXY)
    web.wait_until(lambda: not strays(), "the first edition's files are deleted")
    assert sorted(url for url in page.evaluate(KEPT) if other in url) == others
    visit(page, host.origin + other)


def test_an_author_sees_each_rebuild_and_the_servers_own_pages_are_never_kept(page, editions, tmp_path):
    def serve(root, edition, port=0):
        env = {**os.environ, "RANDOLPH_CACHE": str(editions / "cache"), "RANDOLPH_ONLY": GAMES[edition]}
        return web.Server(tmp_path / "log", tiny.serve_command(root, port), env)

    with serve(editions / "first-sources", "first") as server:
        server.wait_for_book()
        visit(page, server.url)
        for path in ("live/", "_server/progress"):
            page.goto(server.url + path)
        visit(page, server.url + FOXY)
        expect(page.get_by_role("link", name="Dashboards")).to_be_visible()
        assert not [url for url in page.evaluate(KEPT) if re.search("/live|/_server|served", url)]
    port = urlsplit(server.url).port

    page.reload()
    assert (edition_of(page), page.get_by_role("link", name="Dashboards").count()) == ("first", 0)
    with serve(tmp_path, "second", port):
        web.wait_until(lambda: server.progress()["failure"], "the build fails")
        # A server that is silent for three seconds, as on a busy machine, is taken to be out of reach.
        web.wait_until(lambda: "sources are incomplete" in page.reload().text(), "the failure is shown")
    with serve(editions / "second-sources", "second", port) as server:
        server.wait_for_book()
        web.wait_until(lambda: page.goto(server.url + FOXY) and edition_of(page) == "second", "the edit is shown")
