"""One table's truth. Every change is stored before any screen hears of it, or else it is taken back."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Protocol

from randolph_sim.bots.table import Table
from randolph_sim.engine.decisions import ASIDE, WINDOW
from randolph_sim.engine.game import SPECTATOR, Game, Timer
from randolph_sim.engine.wordlist import WordList as WordListOption
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.tables import limits
from randolph_sim.tables.clock import LATE_SECONDS, Clock
from randolph_sim.tables.seating import Seat, Seating
from randolph_sim.tables.store import Opening, Row, Store, StoreError, WordList

# A board waits for its pieces to land before the next step. The server cannot see them, so it waits longer.
PAUSE_FACTOR = 1.5
REVISIONS_REMEMBERED = 32
GAMES_SHARED = 256


@dataclass
class Notes:
    """All that is stored of a table besides its record."""

    seating: Seating
    pace: float = 1.0
    hints: bool = False
    paused_by: str | None = ""  # a name; "" until the clock is first started
    fixed: int = 0  # the actions from before the seats last changed hands, which no undo may reach
    sealed: list[tuple[int, int]] = field(default_factory=list)  # seats with their choices in the open window
    callers: list[int] = field(default_factory=list)
    hourglass: tuple[int, float] | None = None
    undo: list[int] = field(default_factory=list)  # the seats that agree to one, the asker's first
    revision: int = 0  # a message that moves names the one that it answers
    rematch: str = ""  # its table's id

    @classmethod
    def read(cls, text: str) -> "Notes":
        content = json.loads(text)
        seating = {**content["seating"], "seats": [Seat(**seat) for seat in content["seating"]["seats"]]}
        return cls(**{**content, "seating": Seating(**seating)})

    def text(self) -> str:
        return json.dumps(self, default=vars)


class Watcher(Protocol):
    person: str
    hidden: bool

    def refresh(self) -> None: ...

    def tell(self, message: dict[str, Any]) -> None: ...


@lru_cache(GAMES_SHARED)
def _shared_game(slug: str, players: int, variant: str, options: str) -> Game:
    """Views remember their backdrops by the game's own objects, so tables with one set-up should have the same."""
    return catalog.assemble(slug, players, variant, json.loads(options))


def match_of(record: Record, notes: Notes) -> Match:
    """It replays the game for each seat, so a long one belongs in a thread."""
    game = record.game
    game = _shared_game(game.slug, game.players, game.variant, json.dumps(game.options))
    match = Match(record._replace(game=game, seats=notes.seating.players), watched=True)
    match.callers = set(notes.callers) & set(match.humans)
    for seat in match.humans:
        match.journal(seat)
    return match


class SharedTable:
    def __init__(
        self,
        table_id: str,
        code: str,
        notes: Notes,
        match: Match,
        store: Store,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.id, self.code, self.notes, self.match, self.store = table_id, code, notes, match, store
        self.clock = Clock(now)
        self.clock.hourglass = notes.hourglass
        self.watchers: list[Watcher] = []
        self.played: str | None = None  # the kind of the last change, if play went on by it
        self.trouble = ""  # why the game cannot go on by itself
        self.undo_refused_at = -1  # a revision
        self.drawn: dict[object, Any] = {}  # what the screens have made of the table as it stands
        self.changed = asyncio.Event()
        self.lock = asyncio.Lock()
        self._stored = len(match.table.actions)
        self._stored_notes = notes.text()
        self._superseded: deque[tuple[int, float]] = deque(maxlen=REVISIONS_REMEMBERED)

    @property
    def seating(self) -> Seating:
        return self.notes.seating

    @property
    def playing(self) -> bool:
        return self.seating.started and not self.match.state.is_terminal()

    def is_present(self, seat: int) -> bool:
        person = self.seating.seats[seat].person
        return any(watcher.person == person and not watcher.hidden for watcher in self.watchers)

    def timer(self) -> Timer | None:
        timer = self.match.state.timer()
        return timer if timer is not None and timer.seat in self.match.humans else None

    def on_the_clock(self) -> list[int]:
        """The people's seats for which time is passing, or would be."""
        if self.match.live:
            return sorted(set(self.match.state.undecided()) & set(self.match.humans))
        return [timer.seat] if (timer := self.timer()) else []

    def window(self) -> list[int]:
        """The seats that choose at once and at leisure, in the order in which the rules take their choices."""
        state = self.match.state
        return (
            state.undecided()
            if state.decision() == WINDOW
            else self.match.view.at_once(self.match.journal(SPECTATOR).state)
        )

    def unsealed(self) -> list[int]:
        """The people among those who have yet to choose."""
        return sorted(set(self.window()) & set(self.match.humans) - {seat for seat, _ in self.notes.sealed})

    def was_current(self, revision: object) -> bool:
        """Now or a moment ago, for in live play every answer is to a picture that has gone."""
        oldest = self.clock.now() - LATE_SECONDS
        recent = [number for number, until in self._superseded if until >= oldest]
        return revision in (self.notes.revision, *recent)

    @contextmanager
    def changing(self, played: str | None = None) -> Iterator[None]:
        """Hold `lock` first. `played` is the change's kind, if it may make a move."""
        match, count = self.match, len(self.match.table.actions)
        try:
            yield
            moved = self.match is not match or len(match.table.actions) != count
            if moved:
                self.notes.revision += 1
                self.notes.undo = []
            self.save(opening=self.match.game is not match.game)
        except Exception:
            self.notes = Notes.read(self._stored_notes)
            self.match = match if len(match.table.actions) == count else match_of(match.beginning(count), self.notes)
            self.match.callers = set(self.notes.callers)
            self._set_clock()
            raise
        if moved:
            self._moved_on(played)
        self.drawn.clear()
        if not (played == "step" and self._between_asides()):
            self.announce()

    async def revise(self, notes: Notes, record: Record | None = None) -> None:
        """Takes up an edited `draft`, and another game or an earlier position if one is given. Hold `lock` first."""
        match, whole = self.match, self.match.beginning(len(self.match.table.actions))
        if record is not None:
            notes.sealed, notes.callers = [], []
        elif notes.seating.players != match.seats:
            record = whole
            notes.sealed = [choice for choice in notes.sealed if notes.seating.players[choice[0]] == HUMAN]
        if record is not None:
            match = await asyncio.to_thread(match_of, record, notes)
        with self.changing():
            self.notes, self.match = notes, match

    def draft(self) -> Notes:
        return Notes.read(self.notes.text())

    def attendance_changed(self) -> None:
        """Someone has come, gone or looked away. That counts as use, and may stop the hourglass."""
        with suppress(StoreError):
            self.save()
        self.announce()

    def announce(self) -> None:
        for watcher in list(self.watchers):
            watcher.refresh()
        self.changed.set()

    def save(self, opening: bool = False) -> None:
        match, actions, notes = self.match, self.match.table.actions, self.notes
        self._set_clock()
        notes.callers, notes.hourglass = sorted(match.callers), self.clock.hourglass
        kept, text = min(self._stored, len(actions)), notes.text()
        moves = [(match.game.action_name(actions[n]), n in match.time_outs) for n in range(kept, len(actions))]
        lasts = limits.KEPT_SECONDS if self.seating.started else limits.KEPT_UNSTARTED_SECONDS
        self.store.save(Row(self.id, self.code, text, lasts), kept, moves, self._opening() if opening else None)
        self._stored, self._stored_notes = len(actions), text

    def _between_asides(self) -> bool:
        """One seat has let its word out of turn pass, and the next will be asked at once. That is nothing to show."""
        match = self.match
        follows = match.can_step and match.state.decision() == ASIDE and self.clock.due <= self.clock.now()
        return follows and match.table.actions[-1] == match.game.wait

    def _opening(self) -> Opening:
        game = self.match.game
        record = records.write(Table(game, self.match.table.seed, [None] * game.players), self.match.seats)
        lists = [
            WordList(fingerprint, option.portable(fingerprint))
            for option in game.info.options
            if isinstance(option, WordListOption) and (fingerprint := game.options[option.name])
        ]
        return Opening(record, lists[0] if lists else None)

    def _set_clock(self) -> None:
        match, notes = self.match, self.notes
        attended = all(notes.paused_by is None and self.is_present(seat) for seat in self.on_the_clock())
        tick_seconds = match.state.tick_ms() * max(1, notes.pace) / 1000 if match.live else 0
        may_run = self.playing and attended and not notes.undo
        self.clock.set(may_run, self.timer(), tick_seconds, match.view.counts_in)

    def _moved_on(self, played: str | None) -> None:
        match, now = self.match, self.clock.now()
        self.played, self.trouble = played, ""
        self._superseded.append((self.notes.revision - 1, now))
        if not match.live:
            recent = match.journal(SPECTATOR).recent  # so that the length of a pause gives nothing away
            self.clock.due = (
                now + (match.view.pause_ms(recent[-1]) if recent else 0) * PAUSE_FACTOR * self.notes.pace / 1000
            )
            if not match.state.is_chance_node():
                self.clock.inputs.clear()
