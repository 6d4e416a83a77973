"""The tables' database. What `save` has returned from outlives the end of the process, however that comes."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from randolph_sim.errors import RandolphError

FILE_NAME = "tables.sqlite"
VERSION = 1
FLUSH_SECONDS = 1
MOST_LOG_PAGES = 20_000  # on a busy server the flushing thread never quite catches up, so the log would only grow
LOCKED_SECONDS = 0.2  # the wait for another program that is writing to it, which stalls every table
SCHEMA = f"""
BEGIN;
CREATE TABLE tables (id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, notes TEXT NOT NULL, expires REAL NOT NULL);
CREATE TABLE games (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, opening TEXT NOT NULL, word_list TEXT
);
CREATE TABLE moves (
    table_id TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER, name TEXT NOT NULL, timed_out INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE word_lists (fingerprint TEXT PRIMARY KEY, words TEXT NOT NULL);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class StoreError(RandolphError):
    """The database cannot be read or written."""


class WordList(NamedTuple):
    fingerprint: str
    words: str


class Opening(NamedTuple):
    record: str  # with no moves
    word_list: WordList | None


class Row(NamedTuple):
    id: str
    code: str
    notes: str
    lasts: float  # seconds from now


class Stored(NamedTuple):
    code: str
    notes: str
    record: dict[str, Any]
    words: str | None


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        self._lock = FileLock(folder / "tables.lock", timeout=0, thread_local=False)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            path.touch(mode=0o600)  # it holds every game's secrets
            self._database = sqlite3.connect(path, timeout=LOCKED_SECONDS)
            self._prepare()
        except Timeout:
            raise StoreError(
                "Another randolph serve holds the tables. Stop it, or give this one its own RANDOLPH_DATA."
            ) from None
        except (OSError, sqlite3.Error) as error:
            self._lock.release()
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(f"The server cannot open {FILE_NAME} in its data folder: {cause}.") from None
        self._closing = threading.Event()
        self._flusher = threading.Thread(target=self._flush, args=(path,), daemon=True)
        self._flusher.start()

    def _prepare(self) -> None:
        (version,) = self._database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise sqlite3.DatabaseError(f"it has version {version}, and this release reads version {VERSION}")
        self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")
        self._database.execute(f"PRAGMA wal_autocheckpoint = {MOST_LOG_PAGES}")
        if version == 0:
            self._database.executescript(SCHEMA)

    def _flush(self, path: Path) -> None:
        """Waits for the disk here, where that stalls no table. So a power cut can lose about a second of moves."""
        with closing(sqlite3.connect(path)) as database:
            while not self._closing.wait(FLUSH_SECONDS):
                with suppress(sqlite3.Error):  # a move that meets the same fault reports it
                    database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def close(self) -> None:
        self._closing.set()
        self._flusher.join()
        self._database.close()
        self._lock.release()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._database as database:
                yield database
        except sqlite3.Error as error:
            raise StoreError(f"The server cannot use its database ({error}), so nothing has changed.") from None

    def _row(self, query: str, *values: object) -> Any:
        with self._transaction() as database:
            return database.execute(query, values).fetchone()

    def count(self) -> int:
        return int(self._row("SELECT count(*) FROM tables")[0])

    def id_of(self, code: str) -> str | None:
        row = self._row("SELECT id FROM tables WHERE code = ?", code)
        return str(row[0]) if row else None

    def read(self, table_id: str) -> Stored | None:
        row = self._row(
            "SELECT code, notes, opening, words FROM tables JOIN games ON id = table_id "
            "LEFT JOIN word_lists ON fingerprint = word_list WHERE id = ?",
            table_id,
        )
        if row is None:
            return None
        with self._transaction() as database:
            query = "SELECT name, timed_out FROM moves WHERE table_id = ? ORDER BY number"
            moves = database.execute(query, [table_id]).fetchall()
        time_outs = [number for number, (_, timed_out) in enumerate(moves) if timed_out]
        record = {**json.loads(row[2]), "moves": [name for name, _ in moves], "time_outs": time_outs}
        return Stored(row[0], row[1], record, row[3])

    def save(self, row: Row, kept: int, moves: Sequence[tuple[str, bool]], opening: Opening | None) -> None:
        """`moves`, each with whether a timer played it, follow the first `kept` of those that are stored."""
        with self._transaction() as database:
            database.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?) "
                "ON CONFLICT (id) DO UPDATE SET notes = excluded.notes, expires = excluded.expires",
                [row.id, row.code, row.notes, time.time() + row.lasts],
            )
            if opening:
                listed = opening.word_list
                database.executemany("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", [listed] if listed else [])
                values = [row.id, opening.record, listed and listed.fingerprint]
                database.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", values)
            database.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", [row.id, kept])
            rows = [(row.id, number, *move) for number, move in enumerate(moves, kept)]
            database.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)

    def expire(self, in_use: Sequence[str]) -> None:
        with self._transaction() as database:
            database.execute(
                "DELETE FROM tables WHERE expires < ? AND id NOT IN (SELECT value FROM json_each(?))",
                [time.time(), json.dumps(in_use)],
            )
            database.execute(
                "DELETE FROM word_lists WHERE NOT EXISTS (SELECT 1 FROM games WHERE word_list = fingerprint)"
            )
