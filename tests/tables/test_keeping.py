"""The tables' database: what it keeps, for how long, and what happens when it fails."""

import base64
import sqlite3
import time
from contextlib import closing

import pytest

import randolph_sim as rs
from randolph_sim import locator
from randolph_sim.engine import wordlist
from randolph_sim.tables import limits, store
from randolph_sim.tables.table import _shared_game
from tests.tables.evening import in_a_loop

DAY = 24 * 3600


def stored_moves(evening):
    with closing(sqlite3.connect(evening.folder / "tables.sqlite")) as database:
        return [name for (name,) in database.execute("SELECT name FROM moves ORDER BY number")]


@in_a_loop
async def test_a_move_is_in_the_database_before_any_screen_is_told(evening):
    _, anna, bruno = await evening.start("push-over")
    found = []
    for guest in (anna, bruno):
        guest.screen._send = lambda text: found.append(stored_moves(evening))
    await anna.play("throw")
    assert found == [["throw"], ["throw"]]
    assert (evening.folder / "tables.sqlite").stat().st_mode & 0o077 == 0


@in_a_loop
async def test_a_move_that_cannot_be_stored_is_refused_and_taken_back(evening):
    table, anna, bruno = await evening.start("push-over")
    told = len(bruno.texts)
    with closing(sqlite3.connect(evening.folder / "tables.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        for reply in [await anna.ask("move", action=anna.actions[0]), await anna.ask("free", seat=1, person="Bruno")]:
            assert reply == {
                "error": "The server cannot use its database (database is locked), so nothing has changed."
            }
    assert not table.match.table.actions and len(bruno.texts) == told and bruno.screen.seat == 1
    await anna.play("throw")
    assert stored_moves(evening) == ["throw"]


@in_a_loop
async def test_a_table_expires_when_it_has_not_been_used_for_the_stated_time(evening, monkeypatch):
    unstarted, (played, *guests), (watched, *_) = (
        await evening.open("foxy"),
        await evening.start("foxy"),
        await evening.start("foxy"),
    )
    await evening.play_on(played, guests, 2)
    for guest in (unstarted, *guests):
        guest.leave()
    now, tables = time.time(), [unstarted.table, played, watched]
    for days, kept in [(0.9, 3), (1.1, 2), (29.9, 2), (30.1, 1)]:
        monkeypatch.setattr(store.time, "time", lambda days=days: now + days * DAY)
        evening.hall.tidy()
        evening.hall.tidy()
        assert [table for table in tables if evening.hall.store.read(table.id)] == tables[3 - kept :]
    assert not stored_moves(evening) and list(evening.hall.tables) == [watched.id]
    with pytest.raises(rs.RandolphError, match=r"no such table.*30 days"):
        await evening.visit(played.id)


@in_a_loop
async def test_a_short_code_is_found_however_it_is_typed_and_the_tables_have_a_limit(evening, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABLES", 1)
    table = (await evening.open("foxy")).table
    assert evening.hall.find(f" {table.code[:3].lower()} - {table.code[3:]}\n") == table.id
    with pytest.raises(rs.RandolphError, match="No table has the code"):
        evening.hall.find("' OR 1=1 --")
    with pytest.raises(rs.RandolphError, match="all that it keeps"):
        await evening.open("foxy")


@in_a_loop
async def test_a_word_list_is_asked_for_and_outlives_a_restart(evening):
    words = b"tavola\namici\nserata\n"
    fingerprint = wordlist.remember(words)

    def forget():
        del wordlist._known[fingerprint]
        wordlist._files.clear()
        _shared_game.cache_clear()

    forget()
    request = {"game": "iago", "setup": {"options": {"words": fingerprint}}}
    with pytest.raises(rs.RandolphError, match="own word list"):
        await evening.hall.open(request)
    table_id, token = await evening.hall.open({**request, "words": [base64.b64encode(words).decode()]})
    evening.restart()
    forget()
    await evening.visit(table_id, token)
    assert wordlist.words_of(fingerprint) == ["AMICI", "SERATA", "TAVOLA"]


@in_a_loop
async def test_a_database_of_version_1_opens(evening):
    evening.folder.mkdir()
    with closing(sqlite3.connect(evening.folder / "tables.sqlite")) as database:
        database.executescript((locator.root() / "tests/tables/version_1.sql").read_text())
    bruno = await evening.visit(evening.hall.find("BBBBBB"), "bruno")
    assert (bruno.seat, bruno.frame["ply"], bruno.frame["status"]) == (1, 2, "Anna (Red) is playing…")


def test_a_newer_or_damaged_database_and_a_second_server_are_refused_by_name(tmp_path):
    first = store.Store(tmp_path)
    with pytest.raises(rs.RandolphError, match="Another randolph serve holds the tables"):
        store.Store(tmp_path)
    first.close()
    path = tmp_path / "tables.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    for content, cause in [(path.read_bytes(), "version 2, and this release reads"), (b"x" * 999, "not a database")]:
        path.write_bytes(content)
        with pytest.raises(rs.RandolphError, match=cause):
            store.Store(tmp_path)
        assert path.read_bytes() == content


def test_the_tables_are_not_in_the_cache(monkeypatch):
    monkeypatch.delenv("RANDOLPH_DATA", raising=False)
    monkeypatch.delenv("RANDOLPH_CACHE", raising=False)
    assert not locator.user_data_dir().is_relative_to(locator.cache_dir())
