"""Moves a table on when no person has to: chance, bots, ticks, a full window and the end of an hourglass."""

import asyncio
from contextlib import suppress

from randolph_sim.engine.work import finish
from randolph_sim.play.service import fault_in_words
from randolph_sim.tables.table import SharedTable
from randolph_sim.tables.thinkers import Thinkers

RETRY_SECONDS = 5


class Timekeeper:
    def __init__(self, table: SharedTable, thinkers: Thinkers) -> None:
        self.table = table
        self.thinkers = thinkers

    async def run(self) -> None:
        table = self.table
        while True:
            table.changed.clear()
            wait = self.seconds_to_wait()
            if wait is None or wait > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await table.changed.wait()
                continue
            try:
                await self.act()
            except Exception as error:
                table.trouble = fault_in_words(error)
                table.announce()
                await asyncio.sleep(RETRY_SECONDS)
            await asyncio.sleep(0)  # a run of instant steps must let other tables in

    def seconds_to_wait(self) -> float | None:
        """None if the game is waiting for a person."""
        table = self.table
        match, clock = table.match, table.clock
        if not table.playing or table.notes.undo:
            return None
        if match.live:
            goes_on = clock.running or clock.count > 0
        elif table.window():
            goes_on = not table.unsealed()
        elif not (goes_on := match.can_step):
            timer = table.timer()
            return clock.until_time_out() if timer and timer.seat == match.state.player else None
        return clock.due - clock.now() if goes_on else None

    async def act(self) -> None:
        """Does what is due. Bots think without the lock, and their answer is dropped if the game has moved on."""
        table = self.table
        match, revision = table.match, table.notes.revision
        if table.clock.count:
            table.clock.count_down()
            table.announce()
            return
        actions = await self._choices()
        async with table.lock:
            if table.match is not match or table.notes.revision != revision or self.seconds_to_wait() is None:
                return
            if actions:
                with table.changing("tick" if match.live else "step"):
                    table.notes.sealed = []
                    for action in actions:
                        match.move(action)
            elif match.can_step:
                with table.changing("step"):
                    finish(match.step())
            else:
                with table.changing("timeout"):
                    match.time_out()

    async def _choices(self) -> list[int]:
        """Those of a window, or a bot's. Nothing where chance, a passing person or a timer is to act."""
        table, match = self.table, self.table.match
        state, seats = match.state, match.state.undecided() if match.live else table.window()
        if not seats:
            is_bots = state.player >= 0 and state.player not in match.humans and match.can_step
            return list(await self.thinkers.ask(match, "turn")) if is_bots else []
        chosen = self._inputs() if match.live else dict(table.notes.sealed)
        if set(seats) <= set(chosen):
            return [chosen[seat] for seat in seats]
        return list(await self.thinkers.ask(match, "window", seats, chosen))

    def _inputs(self) -> dict[int, int]:
        """One that is no longer legal counts as a wait."""
        match, clock = self.table.match, self.table.clock
        clock.ticked()
        taken = {seat: clock.inputs.take(seat, clock.now()) for seat in self.table.on_the_clock()}
        return {
            seat: action if action is not None and action in match.state.actions_of(seat) else match.game.wait
            for seat, action in taken.items()
        }
