"""What one seat, or an onlooker, has seen of a match: the masked position, the last few steps and the log."""

from collections import deque
from typing import Any

from randolph_sim.engine.game import Event, State
from randolph_sim.scene.view import Step, View

RECENT_STEPS = 24


class Journal:
    def __init__(self, view: View[Any], state: State, seat: int) -> None:
        self.view = view
        self.seat = seat
        self.state = state.masked(seat)
        self.recent: deque[Step[Any]] = deque(maxlen=RECENT_STEPS)
        self.log: list[str] = []

    def add(self, event: Event, after: State, timed_out: bool) -> None:
        """`event` is as this seat saw it."""
        step = Step(self.state, event, after.masked(self.seat))
        self.state = step.after
        self.recent.append(step)
        if line := self.view.narrate_time_out(step) if timed_out else self.view.narrate(step):
            self.log.append(line)
