"""The built book in Firefox and in WebKit. One module, so that each browser starts once."""

import json
import re
import shutil

import pytest
from selenium.webdriver import Keys

import randolph_sim as rs
from randolph_sim.engine.work import finish
from randolph_sim.play import records
from randolph_sim.play.match import Match
from tests.board.driver import chapter_of
from tests.browser import file_server, wait_until
from tests.other_browsers.browsers import Firefox, WebKit
from tests.other_browsers.table import Table
from tests.support import lacking
from tests.tables.phones import hosts_link
from tests.tables.sockets import tables_server

pytestmark = pytest.mark.slow

PHONE, SIDEWAYS, LAPTOP = (360, 640), (640, 360), (1280, 720)


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def started(request, tmp_path_factory):
    for program in request.param.PROGRAMS:
        shutil.which(program) or lacking(program)
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        yield browser


@pytest.fixture
def window(started):
    started.resize(*PHONE)
    yield started
    assert started.take_problems() == []


@pytest.fixture
def open_table(built_book, book_url, window):
    def open_(slug, match=None, book=book_url):
        link = records.to_link(match.record()) if match else ""
        return Table(window, book + chapter_of(built_book, slug) + link)

    return open_


def new_match(slug, *seats):
    return Match(records.Record(rs.load(slug, players=len(seats)), list(seats), seed=1))


def names(record):
    return [record.game.action_name(action) for action in record.actions]


def test_only_this_computer_is_reached_and_errors_are_noticed(window, tmp_path):
    assert {address.ip for address in window.listening()} == {"127.0.0.1"}
    elsewhere = "location.href.replace('127.0.0.1', 'localhost')"  # the same server, by a name that is not let through
    script = f"fetch({elsewhere}, {{ mode: 'no-cors' }}).finally(() => (document.title = 'done')); missing()"
    (tmp_path / "index.html").write_text(f'<!DOCTYPE html><button onclick="{script}">Go</button>')
    with file_server(tmp_path) as url:
        window.go(url)
        window.run("document.querySelector('button').click()")
        wait_until(lambda: window.run("return document.title"), "the request is answered")
    problems = window.take_problems()
    assert f"outside request: GET {url.replace('127.0.0.1', 'localhost')} HTTP/1.1" in problems
    assert any(re.match("page error: .*missing", problem) for problem in problems)


def test_a_turn_based_game_goes_as_it_does_natively_and_on_after_a_reload_offline(open_table, built_book):
    match = new_match("push-over", "human", "strong")

    def both_play(move):
        match.move(match.state.string_to_action(move))
        while match.can_step:
            finish(match.step())
        table.wait_for_ply(match.ply)

    with file_server(built_book) as book:
        table = open_table("push-over", match, book)
        table.play("throw")
        both_play("throw")
        table.play("landing")
        both_play("stop")
        table.resize(*LAPTOP)
        assert table.faults() == []
        assert table.ask(".ra a[href*=glossary]", "getComputedStyle(node).textDecorationLine") == "underline"
        assert table.ask(".rnd button", "getComputedStyle(node).webkitUserSelect") == "none"
        keeping = "return document.querySelector('[data-keep]').dataset.keep"
        wait_until(lambda: table.browser.run(keeping) != "waiting", "it is kept")
        assert table.browser.run(keeping) == "offered"
    picture = table.picture
    table.reload()
    assert (table.ply, table.picture) == (match.ply, picture)
    table.ask('[data-target="throw"]', "node.focus()")
    table.press(Keys.ENTER)
    both_play("throw")
    assert names(table.record()) == json.loads(match.record())["moves"]

    table.resize(*PHONE)
    table.tools("Learn to play")
    table.wait_for("[data-lesson=running] .rnd-pointers .rnd-pointed")
    assert table.faults() == []


def test_two_people_keep_their_secrets_behind_the_curtain_through_a_reload(open_table):
    def jekylls():
        return set(re.findall(r"(\w+) Jekyll (\w\d)", table.picture))

    def lift_curtain(name):
        table.wait_for(".rnd-overlay", f"Only {name} may look now.")
        assert not re.search(r"(Jekyll|Hyde) \w\d", table.picture)
        table.play("curtain")
        table.wait_for(".rnd-spot[data-target]")

    chosen = {"Red": ["b1", "c2", "d2", "e1"], "Blue": ["b5", "c6", "d6", "e5"]}
    table = open_table("jekyll-hyde", new_match("jekyll-hyde", "human", "human"))
    for name, squares in chosen.items():
        lift_curtain(name)
        table.play(*squares)
    lift_curtain("Red")
    assert jekylls() == {("Red", square) for square in chosen["Red"]}

    # A drag, close up: the piece must stay under the pointer.
    square = table.width_of("c2")
    table.press("+")
    x, y = table.aim('[data-target="c2"]')
    assert table.width_of("c2") == pytest.approx(1.4 * square, abs=1)
    ahead = x, y - 1.4 * square
    table.mouse((x, y), "down", (x, y - 20), ahead)
    wait_until(lambda: table.middle_of(".rnd-ghost") == pytest.approx(ahead, abs=3), "the piece follows the pointer")
    table.mouse("up")
    table.wait_for_ply(3)

    table.reload()
    lift_curtain("Blue")
    assert jekylls() == {("Blue", square) for square in chosen["Blue"]}
    assert "Red piece c3" in table.picture
    table.play("d5", "to-d4")
    table.wait_for_ply(4)
    assert names(table.record())[2:] == ["c2-c3", "d5-d4"]


def test_a_live_game_ticks_is_steered_pauses_and_comes_back_after_a_reload(open_table):
    def let_it_tick():
        ply = table.ply
        wait_until(lambda: table.ply >= ply + 8, "the game ticks")

    table = open_table("parallel-slalom", new_match("parallel-slalom", "human", "human"))
    table.resize(*SIDEWAYS)
    assert table.faults() == []
    table.play("start")
    table.wait_for(".rnd-zone")
    table.keys(("down", "a"), ("down", Keys.ARROW_RIGHT))
    let_it_tick()
    table.keys(("up", "a"), ("up", Keys.ARROW_RIGHT))
    table.tools("Pause")
    table.wait_for(".rnd-overlay", "The clock is stopped.")
    record, ply = table.record(), table.ply
    state, leans = record.game.new_state(), set()
    for action, name in zip(record.actions, names(record), strict=True):
        leans.add((state.player, name))
        state.apply_action(action)
    assert leans - {(0, "wait"), (1, "wait")} == {(0, "W"), (1, "E")}
    assert Match(record).ply == ply
    picture = table.picture

    table.reload()
    table.wait_for(".rnd-overlay", "The clock is stopped.")
    assert (table.ply, table.picture) == (ply, picture)
    table.play("start")
    table.mouse(table.aim(".rnd-zone"), "down")
    let_it_tick()
    table.mouse("up")


def test_a_table_on_a_server_is_started_and_played_through_a_reload(window, tmp_path):
    with tables_server(tmp_path) as server:
        window.go(hosts_link(server.url, "push-over"))
        wait_until(lambda: window.run("return document.querySelector('.rnd-qr svg')"), "the invitation is shown")
        window.run("document.querySelector('.rnd-starting button').click()")
        wait_until(lambda: window.run("return document.querySelector('[data-ply]')"), "the game starts")
        table = Table(window, window.run("return location.href"))
        table.play("throw")
        table.wait_for_ply(2)
        assert table.faults() == []
        window.go("about:blank")
