"""Work that can be done a little at a time, so that a page stays alive."""

from __future__ import annotations

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Long work yields every millisecond or so, and whoever runs it decides when to take a break.
Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run resumable work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
