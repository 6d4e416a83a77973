"""What a screen may ask of its table. A message `{"type": "sit"}` goes to the method `on_sit`."""

from typing import TYPE_CHECKING

from randolph_sim.engine.options import whole_number
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.games import catalog
from randolph_sim.play import touches, typed
from randolph_sim.play.board_service import DEFAULT_BOT
from randolph_sim.play.frames import Json
from randolph_sim.play.records import Record
from randolph_sim.play.service import fault_in_words
from randolph_sim.tables import limits, sights
from randolph_sim.tables.clock import LATE_SECONDS, SLOW_TICK_SECONDS, Input
from randolph_sim.tables.screen import Screen
from randolph_sim.tables.viewer import SeatViewer

if TYPE_CHECKING:
    from randolph_sim.tables.hall import Hall

SLOW = ("hint", "review", "look")  # a worker answers these, and the table goes on meanwhile
MOST_SLOW_AT_ONCE = 4


class StaleError(RandolphError):
    """A message that answers a position which has gone."""


class Requests:
    def __init__(self, hall: "Hall", screen: Screen) -> None:
        self.hall, self.screen, self.table = hall, screen, screen.table
        self._reactions = limits.Allowance(limits.REACTIONS, self.table.clock.now)
        self._thinking = 0

    async def handle(self, message: Json) -> Json:
        """Never raises: a refusal or a fault comes back as `error`."""
        try:
            handler = getattr(self, f"on_{message.get('type')}", None)
            if handler is None:
                raise RandolphError(f"There is no request {quoted(message.get('type'))}.")
            if message["type"] in SLOW:
                return dict(await handler(message))
            async with self.table.lock:
                return dict(await handler(message) or {})
        except StaleError:
            return {"stale": True}
        except Exception as error:
            return {"error": fault_in_words(error)}

    async def arrive(self) -> None:
        """The last to come to a rematch starts it."""
        if not self.table.seating.started:
            await self.handle({"type": "hidden", "hidden": self.screen.hidden})

    # The seats

    async def on_sit(self, message: Json) -> None:
        self._check_unfinished()
        notes = self.table.draft()
        notes.seating.sit(self.screen.person, message.get("name"))
        if self.screen.seat is None:
            notes.undo, notes.fixed = [], len(self.table.match.table.actions)
        await self.table.revise(notes)
        await self._start_if_full()

    async def on_stand(self, message: Json) -> None:
        await self._vacate(self._own_seat(), to_bot=False)

    async def on_free(self, message: Json) -> None:
        await self._vacate(self._hosts_choice(message), to_bot=False)

    async def on_bot(self, message: Json) -> None:
        await self._vacate(self._hosts_choice(message), to_bot=True)
        await self._start_if_full()

    async def on_players(self, message: Json) -> None:
        self._check_host()
        if self.table.seating.started:
            raise RandolphError("The game has started, so the number of players is settled.")
        notes, match = self.table.draft(), self.table.match
        count = whole_number("The number of players", message.get("count"), 1, max(match.game.info.players))
        game = catalog.assemble(match.game.slug, count, match.game.variant, match.game.options)
        notes.seating.resize(count, DEFAULT_BOT)
        await self.table.revise(notes, Record(game, notes.seating.players, match.table.seed))

    async def on_hints(self, message: Json) -> None:
        self._check_host()
        with self.table.changing():
            self.table.notes.hints = _yes_or_no(message, "allowed")

    async def on_start(self, message: Json) -> None:
        self._check_host()
        if not any(seat.person for seat in self.table.seating.seats):
            raise RandolphError("Nobody has taken a seat yet.")
        await self._start()

    async def on_rematch(self, message: Json) -> Json:
        self._check_host()
        self._check_over()
        if not self.table.notes.rematch:
            rematch = await self.hall.open_rematch(self.table)
            with self.table.changing():
                self.table.notes.rematch = rematch
        return {"table": self.table.notes.rematch}

    async def on_hidden(self, message: Json) -> None:
        self.screen.hidden = _yes_or_no(message, "hidden")
        if self.screen.seat is not None:
            self.table.attendance_changed()
            await self._start_if_full()

    async def on_react(self, message: Json) -> None:
        name = self.table.seating.name_of(self._own_seat())
        number = whole_number("The reaction", message.get("number"), 0, len(sights.REACTIONS) - 1)
        if not self._reactions.take():
            raise limits.LimitError("That is enough for now. Wait a few seconds before the next reaction.")
        for watcher in list(self.table.watchers):
            watcher.tell({"reaction": {"name": name, "text": sights.REACTIONS[number]}})

    async def _start_if_full(self) -> None:
        """Once every seat is settled, and its person has a name and is here."""
        seats = list(enumerate(self.table.seating.seats))
        ready = [bool(seat.name) and self.table.is_present(number) for number, seat in seats if seat.person]
        if ready and all(ready) and not any(seat.is_free for _, seat in seats):
            await self._start()

    # The game

    async def on_move(self, message: Json) -> None:
        viewer = self._mover(message)
        with self.table.changing("move"):
            viewer.move(message.get("action"))
            self.table.notes.paused_by = None

    async def on_enter(self, message: Json) -> Json:
        viewer = self._mover(message)
        try:
            readings = typed.readings(viewer, message.get("text"))
        except RandolphError as error:
            return {"refusal": str(error)}
        if len(readings) > 1:
            return {"choices": typed.choices(readings)}
        with self.table.changing("move"):
            viewer.move_all(readings[0].actions)
            self.table.notes.paused_by = None
        return {}

    async def on_input(self, message: Json) -> None:
        """A choice for the next tick. It is not yet a move, and is neither stored nor shown."""
        table, clock, seat, action = self.table, self.table.clock, self._player(message), message.get("action")
        if action is not None:
            action = whole_number("An action", action, 0, table.match.game.action_count - 1)
        if not (clock.running and table.was_current(message.get("revision"))):
            raise StaleError
        if not (seat in table.on_the_clock() if table.match.live else table.match.state.is_chance_node()):
            raise StaleError
        now = clock.now()
        clock.inputs.add(seat, Input(action, _yes_or_no(message, "held"), now + LATE_SECONDS + 2 * clock.tick_seconds))
        if action is not None and clock.tick_seconds >= SLOW_TICK_SECONDS:  # a bid must not hang for a second
            clock.hurry()
            table.changed.set()

    async def on_call(self, message: Json) -> None:
        with self.table.changing():
            SeatViewer(self.table, seat := self._player(message)).call(seat)

    async def on_pause(self, message: Json) -> None:
        name = self.table.seating.name_of(self._player(message))
        if self.table.on_the_clock() and self.table.notes.paused_by is None:
            with self.table.changing():
                self.table.notes.paused_by = name

    async def on_resume(self, message: Json) -> None:
        self._player(message)
        with self.table.changing():
            self.table.notes.paused_by = None

    async def on_undo(self, message: Json) -> None:
        """Asks for one, or agrees to it. It is done once every person at the table has."""
        table, seat = self.table, self._player(message)
        self._check_current(message)
        if not SeatViewer(table, seat).can_undo:
            raise RandolphError("There is no move that can be taken back.")
        if table.undo_refused_at == table.notes.revision:
            raise RandolphError("Taking this move back has been refused already.")
        notes = table.draft()
        notes.undo += [seat] * (seat not in notes.undo)
        agreed = all(number in notes.undo for number, each in enumerate(notes.seating.seats) if each.person)
        if agreed and notes.paused_by is None:
            notes.paused_by = ""
        await table.revise(notes, table.match.beginning(table.match.kept_by_undo()) if agreed else None)

    async def on_refuse(self, message: Json) -> None:
        """An undo, which its asker may also withdraw."""
        table, seat = self.table, self._player(message)
        asking = table.notes.undo
        with table.changing():
            table.notes.undo = []
        if asking and seat != asking[0]:
            table.undo_refused_at = table.notes.revision
            for watcher in list(table.watchers):
                watcher.tell({"refusedBy": table.seating.name_of(seat)})

    async def on_why(self, message: Json) -> Json:
        if not (self.table.playing and self.table.was_current(message.get("revision"))):
            return {"why": ""}
        return {"why": touches.why_not(SeatViewer(self.table, self.screen.seat), message)}

    async def on_hint(self, message: Json) -> Json:
        viewer = SeatViewer(self.table, self._player(message))
        self._check_current(message)
        if not self.table.notes.hints:
            raise RandolphError("This table plays without hints.")
        if not viewer.can_hint:
            raise RandolphError("There is a hint only when it is your turn.")
        return await self._think("hint", viewer.choosers()[0])

    async def on_review(self, message: Json) -> Json:
        self._check_over()
        return await self._think("review", message.get("known"), self.table.match.time_outs)

    async def on_look(self, message: Json) -> Json:
        self._check_over()
        reply = await self._think("look", message.get("number"))
        if "look" in reply:
            sights.key_pad(self.table, reply["look"])
        return reply

    async def _think(self, kind: str, *arguments: object) -> Json:
        if self._thinking >= MOST_SLOW_AT_ONCE:
            raise limits.LimitError("Wait for the answers to what you have asked already.")
        self._thinking += 1
        try:
            return dict(await self.hall.thinkers.ask(self.table.match, kind, *arguments))
        finally:
            self._thinking -= 1

    async def _start(self) -> None:
        if not self.table.seating.started:
            notes = self.table.draft()
            notes.seating.start()
            await self.table.revise(notes)

    async def _vacate(self, seat: int, to_bot: bool) -> None:
        self._check_unfinished()
        notes = self.table.draft()
        notes.seating.vacate(seat, to_bot)
        notes.undo, notes.fixed = [], len(self.table.match.table.actions)
        await self.table.revise(notes)

    def _hosts_choice(self, message: Json) -> int:
        """The message names whom the host saw there, for someone else may have sat down since."""
        self._check_host()
        seat = whole_number("The seat", message.get("seat"), 0, len(self.table.seating.seats) - 1)
        if message.get("person") != self.table.seating.name_of(seat):
            raise StaleError
        return seat

    def _own_seat(self) -> int:
        if (seat := self.screen.seat) is None:
            raise RandolphError("You are watching, and have no seat at this table.")
        return seat

    def _player(self, message: Json) -> int:
        seat = self._own_seat()
        if message.get("seat", seat) != seat:
            raise RandolphError("That is not your seat.")
        if not self.table.seating.started:
            raise RandolphError("The game has not started yet.")
        if not self.table.playing:
            raise StaleError
        return seat

    def _mover(self, message: Json) -> SeatViewer:
        table, seat = self.table, self._player(message)
        self._check_current(message)
        if table.notes.undo:
            raise RandolphError("Someone has asked to take a move back. Answer that first.")
        if table.on_the_clock() and not table.clock.running:
            raise RandolphError("The clock is stopped.")
        return SeatViewer(table, seat)

    def _check_current(self, message: Json) -> None:
        if message.get("revision") != self.table.notes.revision:
            raise StaleError

    def _check_host(self) -> None:
        if self.screen.person != self.table.seating.host:
            raise RandolphError("Only the host can do that.")

    def _check_unfinished(self) -> None:
        if self.table.match.state.is_terminal():
            raise RandolphError("The game is over.")

    def _check_over(self) -> None:
        if not self.table.match.state.is_terminal():
            raise RandolphError("That has to wait until the game is over.")


def _yes_or_no(message: Json, name: str) -> bool:
    value = message.get(name)
    if not isinstance(value, bool):
        raise RandolphError(f"'{name}' must be true or false, not {quoted(value)}.")
    return value
