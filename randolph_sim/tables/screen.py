"""One connection to a table: it is sent what has changed for its person, and nothing else."""

from collections.abc import Callable
from weakref import ref

import orjson

from randolph_sim.engine.game import SPECTATOR
from randolph_sim.play.frames import Json
from randolph_sim.tables import limits, sights
from randolph_sim.tables.patches import patch
from randolph_sim.tables.seating import new_token, person_of
from randolph_sim.tables.table import SharedTable


class Screen:
    """A `token` that the table does not know is replaced by a new one, so that nobody chooses a weak one."""

    def __init__(self, table: SharedTable, token: object, hidden: bool, send: Callable[[bytes], None]) -> None:
        known = isinstance(token, str) and table.seating.knows(person_of(token))
        self.token = str(token) if known else new_token()
        self.person = person_of(self.token)
        self.table, self.hidden, self._send = table, hidden, send
        self._shown: Json | None = None
        self._log_of: tuple[object, int] | None = None
        self._log_length = 0

    @property
    def seat(self) -> int | None:
        return self.table.seating.seat_of(self.person)

    def check_room(self) -> None:
        """Onlookers never keep a player out."""
        same = [watcher for watcher in self.table.watchers if watcher.person == self.person]
        if len(same) >= limits.MOST_OF_A_PERSON:
            raise limits.LimitError(f"You have this table open in {len(same)} tabs. Close one.")
        if len(self.table.watchers) >= limits.MOST_AT_A_TABLE and not self.table.seating.knows(self.person):
            raise limits.LimitError(f"This table has {limits.MOST_AT_A_TABLE} screens, which is its limit.")

    def open(self) -> None:
        self.tell({"token": self.token})
        self.table.watchers.append(self)
        self.table.attendance_changed()

    def close(self) -> None:
        self.table.watchers.remove(self)
        self.table.attendance_changed()

    def tell(self, message: Json) -> None:
        self._send(orjson.dumps(message, default=list))  # for a named tuple

    def refresh(self) -> None:
        shown = sights.shown_to(self.table, self.person)
        changes, log = patch(self._shown, shown), self._log()
        self._shown = shown
        if changes or log:
            self.tell({"patch": changes, "log": log})

    def _log(self) -> Json | None:
        """The lines that the screen lacks."""
        match, seat = self.table.match, SPECTATOR if self.seat is None else self.seat
        lines, same = match.journal(seat).log, self._log_of == (ref(match), seat)
        start, self._log_of, self._log_length = self._log_length * same, (ref(match), seat), len(lines)
        return None if same and start == len(lines) else {"start": start, "lines": lines[start:]}
