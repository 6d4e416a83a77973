"""All the tables of one server. Only those that somebody is looking at are in memory."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from randolph_sim.engine import wordlist
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.play import frames, records
from randolph_sim.play.frames import Json
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.tables import limits, setups, sights
from randolph_sim.tables.limits import LimitError
from randolph_sim.tables.seating import new_token, person_of
from randolph_sim.tables.store import Store, Stored, StoreError
from randolph_sim.tables.table import Notes, SharedTable, match_of
from randolph_sim.tables.thinkers import Thinkers
from randolph_sim.tables.timekeeper import Timekeeper

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # none is taken for another, and they spell no word
CODE_LENGTH = 6
IDLE_SECONDS = 60


class NoTableError(RandolphError):
    """It has expired, or never was."""


class Hall:
    def __init__(self, folder: Path, now: Callable[[], float] = time.monotonic) -> None:
        self.folder, self.now = folder, now
        self.thinkers = Thinkers()
        self.tables: dict[str, SharedTable] = {}
        self._store: Store | None = None
        self._loading: dict[str, asyncio.Task[SharedTable]] = {}
        self._keeping: dict[str, asyncio.Task[None]] = {}
        self._idle: set[str] = set()
        self._word_lists = 0

    @property
    def store(self) -> Store:
        """Opened at its first use, so that a server which only shows the book writes nothing."""
        if self._store is None:
            self._store = Store(self.folder)
            self._store.expire([])
        return self._store

    async def open(self, request: Json) -> tuple[str, str]:
        """A new table's id, and its host's token."""
        self._check_room()
        if "words" in request:
            if self._word_lists >= limits.MOST_WORD_LISTS:
                raise LimitError(f"This server has taken {limits.MOST_WORD_LISTS} word lists, and takes no more.")
            await asyncio.to_thread(setups.supply_words, request["words"])
            self._word_lists += 1
        token = new_token()
        return await self._add(*await asyncio.to_thread(setups.read, request, person_of(token))), token

    async def open_rematch(self, table: SharedTable) -> str:
        notes = Notes(table.seating.rotated(), table.notes.pace, table.notes.hints)
        return await self._add(Record(table.match.game, notes.seating.players, setups.new_seed()), notes)

    def find(self, typed: str) -> str:
        """The id of the table that has a short code."""
        table_id = self.store.id_of("".join(typed.upper().replace("-", " ").split()))
        if table_id is None:
            raise NoTableError(f"No table has the code {quoted(typed)}. Check it with the host.")
        return table_id

    async def table(self, table_id: str) -> SharedTable:
        self._idle.discard(table_id)
        if table_id in self.tables:
            return self.tables[table_id]
        if table_id not in self._loading:
            self._loading[table_id] = task = asyncio.create_task(self._load(table_id))
            task.add_done_callback(lambda _: self._loading.pop(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def run(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS)
            self.tidy()

    def tidy(self) -> None:
        """Puts away the tables that were empty at the last call too, and deletes those that have expired."""
        empty = {table.id for table in self.tables.values() if not table.watchers and not table.lock.locked()}
        for table_id in empty & self._idle:
            self._keeping.pop(table_id).cancel()
            del self.tables[table_id]
        self._idle = empty - self._idle
        if self._store is not None:
            with suppress(StoreError):
                self._store.expire(list(self.tables))

    async def close(self) -> None:
        for task in self._keeping.values():
            task.cancel()
        await asyncio.gather(*self._keeping.values(), return_exceptions=True)
        await self.thinkers.close()
        if self._store is not None:
            self._store.close()

    def _check_room(self) -> None:
        if self.store.count() >= limits.MOST_TABLES:
            raise LimitError(f"This server has {limits.MOST_TABLES:,} tables, which is all that it keeps. Try later.")

    async def _add(self, record: Record, notes: Notes) -> str:
        match = await asyncio.to_thread(_drawable, record, notes)
        self._check_room()
        while self.store.id_of(code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))):
            pass
        table = SharedTable(secrets.token_urlsafe(12), code, notes, match, self.store, self.now)
        table.save(opening=True)
        return self._keep(table).id

    async def _load(self, table_id: str) -> SharedTable:
        stored = self.store.read(table_id)
        if stored is None:
            days = limits.KEPT_SECONDS // limits.DAY
            raise NoTableError(
                f"There is no such table. Check the link. A table is deleted after {days} days without use, or after "
                "one if its game was never started."
            )
        notes = Notes.read(stored.notes)
        match = await asyncio.to_thread(_reopened, stored, notes)
        return self._keep(SharedTable(table_id, stored.code, notes, match, self.store, self.now))

    def _keep(self, table: SharedTable) -> SharedTable:
        self.tables[table.id] = table
        self._keeping[table.id] = asyncio.create_task(Timekeeper(table, self.thinkers).run())
        return table


def _drawable(record: Record, notes: Notes) -> Match:
    """For a thread. It also fills the caches of a first sight, which would otherwise hold up the other tables."""
    match = match_of(record, notes)
    frames.frame(Viewer(match, []))
    sights.chapters()
    return match


def _reopened(stored: Stored, notes: Notes) -> Match:
    if stored.words is not None:
        wordlist.remember(stored.words)
    return _drawable(records.read(json.dumps(stored.record)), notes)
