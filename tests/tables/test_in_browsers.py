"""Tables in real browsers, one context a person."""

import json
import re
import signal
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.build import tables
from randolph_sim.build.book import build_book
from randolph_sim.games.code_777.tiles import CODE_OF, code_name
from randolph_sim.play.viewer import Viewer
from tests import browser as web
from tests.board.driver import HIDE, BoardDriver, chapter_of
from tests.board.layout import Layout
from tests.relay import Relay
from tests.site import accessibility, tiny
from tests.tables.evening import NAMES
from tests.tables.phones import PHONE, forgive_breaks, hosts_link, stored_match, take_a_seat
from tests.tables.sockets import tables_server

pytestmark = pytest.mark.slow

SEEDED = "import itertools; from randolph_sim.tables import setups; setups.new_seed = itertools.count({}).__next__; "


def join(open_page, host, count):
    """Everyone's board, the host's first. The last to sit down starts the game."""
    link = host.locator("[data-invitation]").get_attribute("data-invitation")
    pages = [host, *(open_page(link, **PHONE) for _ in range(count - 1))]
    for page, name in zip(pages, NAMES, strict=False):
        take_a_seat(page, name)
    return [BoardDriver(page) for page in pages]


def between_bots(slug, seed):
    game = rs.load(slug, players=4)
    table = Table(game, seed, [make_bot(game, "easy") for _ in range(4)])
    table.play_out(150)
    return table


def like_a_bot(match):
    return between_bots(match.game.slug, match.table.seed).actions[len(match.table.actions)]


def by_peeking(match):
    """Code 777: the last seat names its own code, which only the test can see, and the others read cards."""
    state = match.state
    wanted = f"declare {code_name(CODE_OF[state.rack(state.player)])}"
    return state.string_to_action(wanted if state.player == 3 and state.may_declare(3) else "read")


def awaited_match(server, page, after):
    """Once it has gone past so many actions, and waits for a person or is over."""
    found = []

    def is_ready():
        found[:] = [stored_match(server, page)]
        return len(found[0].table.actions) > after and not found[0].can_step

    web.wait_until(is_ready, "a person has the move")
    return found[0]


@pytest.mark.parametrize(("slug", "choose"), [("code-777", by_peeking), ("casablanca", like_a_bot)])
def test_four_friends_finish_a_game_through_a_reload_and_a_killed_server(
    slug, choose, built_book, open_page, page_problems, tmp_path
):
    seed = min(range(50), key=lambda seed: between_bots(slug, seed).plies)  # for a short game

    def start(port):
        command = [
            *web.RANDOLPH[:2],
            SEEDED.format(seed) + web.RANDOLPH[2],
            "serve",
            "--no-browser",
            "--port",
            str(port),
        ]
        return servers.enter_context(web.Server(tmp_path / "log", command))

    with ExitStack() as servers:
        (server := start(0)).wait_for_book()
        own = BoardDriver(open_page(server.url + chapter_of(built_book, slug)))
        own.panel("Set-up", "players").select_option("4")
        own.panel("Set-up", "pace").select_option(label="Instant")
        own.tool("Play with friends").dblclick()
        boards = join(open_page, own.page, 4)
        assert "token" not in own.page.url

        moves, count = 0, -1
        while not (match := awaited_match(server, own.page, count)).state.is_terminal():
            seat, count, moves = match.state.player, len(match.table.actions), moves + 1
            if moves == 3:
                boards[seat] = boards[seat].reload()
            if moves == 6:
                server.process.send_signal(signal.SIGKILL)
                expect(boards[seat].root).to_contain_text("The connection is lost")
                server = start(urlsplit(server.url).port)
            boards[seat].wait_for_ply(match.ply)
            expect(boards[seat].page).to_have_title(re.compile("Your turn"))
            boards[seat].click_action(Viewer(match, [seat]), choose(match))
        assert moves > 6

        for board in boards:
            expect(board.status).to_contain_text(match.view.verdict(match.state))
        guest = boards[2]
        guest.tool("Review the game").click()
        guest.tool("Previous move").click()
        expect(guest.status).not_to_contain_text(match.view.verdict(match.state))
        assert json.loads(match.record())["moves"] == guest.save()["moves"]
        server.wait_for_book()
        guest.page.goto(f"{server.url}my-games.html")
        expect(guest.page.locator("[data-saved-game]")).to_contain_text(match.view.verdict(match.state))
        expect(guest.page.locator("[data-saved-game]")).to_contain_text(re.compile("Anna .* Bruno .* You .* Dario"))

        boards[0].tool("Offer a rematch").click()
        boards[1].tool("Go to the rematch").click()
        expect(boards[1].page.locator(".rnd-chairs b")).to_have_text([*NAMES[1:4], NAMES[0]])
        for board in boards:
            board.page.close()
    forgive_breaks(page_problems)
    assert "Traceback" not in server.log.read_text()


def test_a_guests_page_is_light_fits_every_screen_and_keeps_names_as_text(server, open_page):
    host = open_page(hosts_link(server.url, "due-secoli-di-guerre", players=4))
    link = host.locator("[data-invitation]").get_attribute("data-invitation")
    guest, asked, sizes = open_page(**PHONE), [], []
    guest.on("request", lambda request: asked.append(request))
    guest.on("websocket", lambda socket: socket.on("framereceived", lambda text: sizes.append(len(text))))
    guest.goto(link)
    guest.locator("[name=name]").fill("host")
    guest.keyboard.press("Enter")
    expect(guest.get_by_text("Someone here is called")).to_be_visible()
    take_a_seat(guest, name := "<img src=x onerror>")
    expect(host.locator(".rnd-chairs")).to_contain_text(name)
    accessibility.check_both_looks(host)
    host.locator("[name=name]").fill("Anna")
    host.get_by_role("button", name="Start the game").click()
    board = BoardDriver(guest)
    expect(guest.locator(".rnd-seats i").first).to_have_text("Anna")
    assert [request.url for request in asked] == [link]
    assert asked[0].sizes()["responseBodySize"] + sum(sizes) < 400_000

    board.tool("Menu").click()
    board.tool("Oh no!").click()
    expect(host.locator(".rnd-toast")).to_have_text(f"{name}: Oh no!")
    assert not host.locator("img").count() and not guest.locator("img").count()
    (layout := Layout(guest)).check("at the start")
    assert not layout.faults
    BoardDriver(host).tool("Players").click()
    accessibility.check_both_looks(host)

    host.get_by_role("button", name=re.compile("Free the seat")).first.click()
    expect(board.notice).to_contain_text("You no longer have a seat")
    late = open_page(link, **PHONE)
    take_a_seat(late, "Carla")
    expect(host.locator(".rnd-chairs b").nth(1)).to_have_text("Carla")
    late.goto(link.partition("?")[0])
    accessibility.check_both_looks(late)
    late.get_by_role("link", name="Due Secoli di Guerre").click()
    expect(late.locator(".rnd-seats i").nth(1)).to_have_text("You")


def test_an_undo_is_asked_for_and_a_dropped_network_comes_back_to_its_seat(server, open_page, page_problems):
    relay = Relay(server.url)
    anna, bruno = join(open_page, open_page(hosts_link(relay.url, "ketten-go"), **PHONE), 2)
    expect(anna.tool("Hint")).to_be_disabled()
    anna.root.locator("[data-target]").first.click()
    anna.tool("Undo").click()
    expect(anna.root).to_contain_text("Waiting for Bruno to agree")
    bruno.play("agree")
    anna.wait_for_ply(0)

    relay.cut()
    expect(anna.root).to_contain_text("The connection is lost")
    assert not anna.root.locator("[data-target]").count()
    relay.mend()
    anna.root.locator("[data-target]").first.click()
    bruno.page.evaluate(HIDE, True)
    expect(anna.status).to_have_text("Waiting for Bruno, who is away.")
    expect(bruno.page).to_have_title("● Your turn: Ketten Go — Randolph")
    expect(anna.page).to_have_title("Ketten Go — Randolph")
    for board in (anna, bruno):
        board.page.close()
    relay.close()
    forgive_breaks(page_problems)


def test_a_race_is_steered_over_a_round_trip_of_100_ms(server, open_page):
    relay = Relay(server.url, delay=0.05)
    anna, bruno = join(open_page, open_page(hosts_link(relay.url, "parallel-slalom"), **PHONE), 2)
    bruno.play("start")
    for board, key in [(anna, "ArrowLeft"), (bruno, "ArrowRight")]:
        board.root.locator(".rnd-zone").first.wait_for()
        board.root.focus()
        board.page.keyboard.down(key)
    anna.page.wait_for_function("document.querySelector('[data-randolph]').dataset.ply > 20")
    bruno.page.evaluate(HIDE, True)
    expect(anna.root).to_contain_text("Waiting for Bruno, who is away.")
    match = stored_match(server, anna.page)
    state, leant = match.game.new_state(), [set(), set()]
    for action in match.table.actions:
        leant[state.player] |= {move.lean[0] for move in match.view.moves(state, state.player) if move.action == action}
        state.apply_action(action)
    assert max(leant[0], default=-1) < 0 < min(leant[1], default=1) and any(leant)
    for board in (anna, bruno):
        board.page.close()
    relay.close()


def test_a_static_book_uses_the_server_that_it_names_or_else_says_how_to_host(open_page, tmp_path, monkeypatch):
    monkeypatch.setenv("RANDOLPH_CACHE", str(tiny.new_cache(tmp_path / "cache")))
    board = tiny.notebook("# Foxy", "import randolph_sim as rs\nrs.play('foxy')")
    root, out = tiny.write_book(tmp_path / "root", {"chapters/01-board.md": board}), tmp_path / "out"
    out.mkdir()
    with (
        web.file_server(out) as url,
        tables_server(tmp_path, base_url="/club/", origins=[url.removesuffix(web.SUB_PATH)]) as server,
    ):
        build_book(out, root=root, tables_url=server.url.rstrip("/"))
        own = BoardDriver(open_page(f"{url}chapters/01-board.html"))
        own.page.evaluate("window.named = randolphTables; delete window.randolphTables")
        own.tool("Play with friends").click()
        expect(own.root.locator(".rnd-panel p")).to_contain_text(["randolph serve --lan", "scan a code"])
        own.page.evaluate("window.randolphTables = named")
        own.tool("Play with friends").click()
        anna, bruno = join(open_page, own.page, 2)
        assert bruno.page.url.startswith(f"{url}tables/?table=")
        anna.wait_for_turn()
        for board in (anna, bruno):
            board.page.close()


@pytest.mark.parametrize("url", ["example.org", "https://me:secret@example.org", "https://example.org/?a=1"])
def test_a_bad_tables_url_is_refused(url):
    with pytest.raises(rs.RandolphError, match="--tables-url"):
        tables.checked_url(url)
