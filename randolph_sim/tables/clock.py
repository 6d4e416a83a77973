"""A table's time: the count-in, the next tick or step, the hourglass, and what people have chosen for a tick."""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any, NamedTuple

from randolph_sim.engine.game import Timer

COUNT_FROM = 3
COUNT_SECONDS = 0.6
SLOW_TICK_SECONDS = 1.0  # an auction's
LATE_SECONDS = 0.6  # how old a picture may be, and still be answered in live play
GRACE_SECONDS = 0.3  # for a move that was on its way as the sand ran out
MOST_QUEUED = 3


class Input(NamedTuple):
    action: int | None  # None lets go of what was held
    held: bool  # it counts for every tick until the next one
    expires: float


class Inputs:
    """One input a tick is played, so that two which the network has bunched together both count."""

    def __init__(self) -> None:
        self._queued: dict[int, deque[Input]] = defaultdict(lambda: deque(maxlen=MOST_QUEUED))
        self._held: dict[int, int | None] = {}

    def add(self, seat: int, given: Input) -> None:
        self._queued[seat].append(given)

    def take(self, seat: int, now: float) -> int | None:
        queued = self._queued[seat]
        while queued:
            given = queued.popleft()
            if given.held:
                self._held[seat] = given.action
            if now <= given.expires:
                return given.action
        return self._held.get(seat)

    def let_go(self) -> None:
        self._held.clear()

    def clear(self) -> None:
        self._queued.clear()
        self.let_go()


class Clock:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.running = False
        self.count = 0  # the number that a count-in has reached
        self.tick_seconds = 0.0  # while the game is live
        self.due = 0.0  # of the next count, tick or step
        self._lead = 0.0  # by which the next tick has been brought forward
        self.inputs = Inputs()
        self.hourglass: tuple[int, float] | None = None  # a timer's key, and its seconds left when last read
        self._read_at = now()

    def set(self, may_run: bool, timer: Timer | None, tick_seconds: float, counts_in: bool) -> None:
        """After any change to the table. A clock that has stood still always counts in."""
        self._pour()
        if timer is None or self.hourglass is None or self.hourglass[0] != timer.key:
            self.hourglass = (timer.key, timer.seconds) if timer else None
        was_going = self.running or self.count > 0
        if not may_run:
            self.inputs.clear()
        if not (may_run and tick_seconds):
            self.count = 0
            self.inputs.let_go()
        elif not (was_going and self.tick_seconds):
            self.count = COUNT_FROM * (not was_going or (counts_in and tick_seconds < SLOW_TICK_SECONDS))
            self.due, self._lead = self.now() + (COUNT_SECONDS if self.count else tick_seconds), 0
        self.running, self.tick_seconds = may_run and not self.count, tick_seconds

    def count_down(self) -> None:
        self.count -= 1
        self.running = not self.count
        self.due = self.now() + (COUNT_SECONDS if self.count else self.tick_seconds)

    def hurry(self) -> None:
        """Makes the next tick due now, and the one after it that much later, so the clock keeps time."""
        lead = self.due - self.now()
        if 0 < lead <= self.tick_seconds:
            self.due, self._lead = self.now(), lead

    def ticked(self) -> None:
        """A late tick is not made up for: a busy server slows the game."""
        self.due = max(self.due + self._lead, self.now() - self.tick_seconds / 2) + self.tick_seconds
        self._lead = 0

    def until_time_out(self) -> float | None:
        self._pour()
        return self.hourglass[1] + GRACE_SECONDS if self.hourglass and self.running else None

    def shown(self) -> dict[str, Any]:
        self._pour()
        left_ms = self.hourglass and max(0, round(1000 * self.hourglass[1]))
        return {"running": self.running, "count": self.count, "leftMs": left_ms}

    def _pour(self) -> None:
        now = self.now()
        if self.hourglass and self.running:
            self.hourglass = (self.hourglass[0], self.hourglass[1] - (now - self._read_at))
        self._read_at = now
