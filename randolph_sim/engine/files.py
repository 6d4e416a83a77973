"""Reads a user's file, but never more of it than a limit."""

from __future__ import annotations

import os

from randolph_sim.errors import RandolphError, quoted


def read_limited(path: str | os.PathLike[str], most_bytes: int, noun: str) -> bytes:
    """`noun` is what a refusal calls the file, as in "word list"."""
    subject = f"The {noun} {quoted(os.fspath(path))}"
    try:
        with open(os.path.expanduser(path), "rb") as file:  # noqa: PTH111, PTH123 - pathlib would slow a page's start
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise RandolphError(f"{subject} cannot be read: {error.strerror}.") from None
    if len(content) > most_bytes:
        raise RandolphError(f"{subject} is larger than {most_bytes // 10**6} MB, so it was not opened.")
    return content
