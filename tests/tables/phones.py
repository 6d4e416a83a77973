"""People at a table, each with a browser of their own."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from randolph_sim.play import records
from randolph_sim.play.match import Match
from tests.tables.evening import run
from tests.tables.sockets import post

PHONE = {"width": 360, "height": 640}


def take_a_seat(page, name):
    page.locator("[name=name]").fill(name)
    page.get_by_role("button", name="Take a seat").click()
    expect(page.locator("[name=name]")).to_be_hidden()


def hosts_link(url, slug, pace=0.01, **setup):
    _, answer = run(post(url, "open", {"game": slug, "setup": setup, "pace": pace}))
    return f"{url}tables/?table={answer['table']}#token={answer['token']}"


def stored_match(server, page):
    """The game at a page's table, as the server's database has it."""
    table_id = page.url.partition("table=")[2]
    with closing(sqlite3.connect(server.log.parent / "kept" / "tables.sqlite", timeout=60)) as database:
        [(opening,)] = database.execute("SELECT opening FROM games WHERE table_id = ?", [table_id])
        moves = database.execute("SELECT name FROM moves WHERE table_id = ? ORDER BY number", [table_id]).fetchall()
    match = Match(records.read(json.dumps({**json.loads(opening), "moves": [name for (name,) in moves]})))
    match.callers.clear()
    return match


def forgive_breaks(problems):
    """A browser reports each socket that it could not open."""
    problems[:] = [problem for problem in problems if "WebSocket connection to" not in problem]
