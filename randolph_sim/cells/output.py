"""What one run of a cell sends to its page, as it happens, and cut before it can flood the page."""

import io
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

MOST_CHARACTERS = 20_000
MOST_LINES = 500
MOST_DISPLAYS = 100
LARGEST_MARKUP = 400_000
MOST_DISPLAYED = 1_000_000  # characters, in all of a run's displays


def shortened(text: str, most: int = MOST_CHARACTERS) -> str:
    kept = "\n".join(text[:most].split("\n")[:MOST_LINES])
    return text if len(kept) == len(text) else f"{kept}… (cut: {len(text):,} characters in all)"


def form_of(value: object) -> Json:
    """The richest form that a value offers, as in a notebook."""
    for kind in ("html", "svg"):
        # Asked of the type, because a class has its instances' methods and cannot use them.
        markup = getattr(value, f"_repr_{kind}_")() if hasattr(type(value), f"_repr_{kind}_") else None
        if isinstance(markup, str):
            if len(markup) > LARGEST_MARKUP:
                return {"kind": "note", "text": f"This is too large to show: {len(markup):,} characters of {kind}."}
            return {"kind": kind, "text": markup}
    return {"kind": "value", "text": shortened(repr(value))}


class Stream(io.TextIOBase):
    """`sys.stdout` and `sys.stderr`. One serves every run, because a logger keeps the stream that it first saw."""

    encoding = "utf-8"

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._show(text)
        return len(text)


class Output:
    def __init__(self, send: Callable[[Json], None]) -> None:
        self.send = send
        self._characters, self._lines = MOST_CHARACTERS, MOST_LINES
        self._displays, self._displayed = MOST_DISPLAYS, MOST_DISPLAYED
        self._printing = self._displaying = True

    def print(self, text: str) -> None:
        if self._printing and text:
            kept = "".join(text[: self._characters].splitlines(keepends=True)[: self._lines])
            self._characters -= len(kept)
            self._lines -= kept.count("\n")
            if kept:
                self.send({"kind": "print", "text": kept})
            if len(kept) < len(text):
                self._printing = False
                self.note(f"Printing is cut here. A run shows {MOST_LINES} lines or {MOST_CHARACTERS:,} characters.")

    def note(self, text: str) -> None:
        self.send({"kind": "note", "text": text})

    def display(self, form: Callable[[], Json]) -> None:
        """`form` is not worked out once there is no room for it."""
        if self._displays > 0 and self._displayed > 0:
            shown = form()
            self._displays -= 1
            self._displayed -= len(shown.get("text", ""))
            self.send(shown)
        elif self._displaying:
            self._displaying = False
            self.note("The displays are cut here, because there are too many to show.")
