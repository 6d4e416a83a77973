"""A progress bar on standard error, for a command that has run for a while."""

import sys
import threading
import time
from typing import Any

SECONDS_BETWEEN_REPORTS = 5  # where standard error is not a terminal


class Progress:
    """Call it with what is being counted, how many are done and how many there are. A bar ends at its total."""

    def __init__(self) -> None:
        self.on_terminal = sys.stderr.isatty()
        self.due = time.monotonic() + (1 if self.on_terminal else SECONDS_BETWEEN_REPORTS)
        self.bar: Any = None

    def __call__(self, what: str, done: int, total: int) -> None:
        if self.bar is None:
            if done < total and time.monotonic() >= self.due:
                self.bar = self._start(what, done, total)
            return
        self.bar.total = total  # a run to a precision revises it
        self.bar.update(done - self.bar.n)
        if done >= total:
            self.bar.close()
            self.bar = None

    def _start(self, what: str, done: int, total: int) -> Any:
        from tqdm import tqdm  # here, so that a short command never waits for it

        tqdm.set_lock(threading.RLock())  # its own is a semaphore, which an interrupted run would leak
        interval = 0.2 if self.on_terminal else SECONDS_BETWEEN_REPORTS
        return tqdm(desc=what, initial=done, total=total, unit="", mininterval=interval, miniters=1)
