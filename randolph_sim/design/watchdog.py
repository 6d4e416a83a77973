"""Stops a designer's code that never returns. Windows and browsers have no timer for that."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from randolph_sim.errors import OWN_MODULES, GameError, own_fault

SECONDS = 10.0  # of processor time, so that a busy machine fails nobody
LOOKS = 10
HAS_TIMER = hasattr(signal, "setitimer") and sys.platform != "emscripten"


class HangError(GameError):
    """One call of a designer's code ran for too long."""


class _Stop(BaseException):
    """No `Exception`, which the loop itself might catch."""


def _own_call(frame: FrameType | None) -> FrameType | None:
    """The outermost of the designer's frames within the checks, which a script of theirs may have called."""
    call = None
    while frame is not None and (name := frame.f_globals.get("__name__")) != f"{__package__}.checks":
        call = frame if name in OWN_MODULES else call
        frame = frame.f_back
    return call


@contextmanager
def watched() -> Iterator[None]:
    """Within this, one call of a designer's code that lasts `SECONDS` raises `HangError`. Many may take longer."""
    if not (OWN_MODULES and HAS_TIMER and threading.current_thread() is threading.main_thread()):
        yield
        return
    last: FrameType | None = None
    looks = 0

    def look(_signal: int, frame: FrameType | None) -> None:
        nonlocal last, looks
        call = _own_call(frame)
        last, looks = call, looks + 1 if call is not None and call is last else 0
        if looks >= LOOKS:
            raise _Stop

    handler = signal.signal(signal.SIGVTALRM, look)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS / LOOKS, SECONDS / LOOKS)
    try:
        yield
    except _Stop as stop:
        what = f"One call was still running here after {SECONDS:g} seconds. Does a loop never end?"
        raise HangError(str(own_fault(stop, what))) from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, handler)
