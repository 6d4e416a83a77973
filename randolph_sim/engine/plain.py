"""What JSON from outside must be before anything looks into it, so that it can be quoted, saved and sent back."""

from __future__ import annotations

import json
import math

from randolph_sim.errors import OptionError, RandolphError, quoted

DEEPEST = 32


def check_plain(subject: str, content: object) -> None:
    """Refuses what Python reads as JSON and cannot safely write again."""
    if fault := _fault(content):
        raise RandolphError(fault.format(subject=subject))


def check_plain_option(name: str, content: object) -> None:
    if fault := _fault(content):
        raise OptionError(fault, subject=name)


def _fault(content: object) -> str:
    """A sentence with a blank for its subject, or nothing. Level by level, because the content may be very deep."""
    level: list[object] = [content]
    for _ in range(DEEPEST):
        below: list[object] = []
        for value in level:
            if isinstance(value, str):
                if not value.isascii() and not is_whole(value):
                    return "{subject} has a broken character: half of a Unicode pair."
            elif isinstance(value, float):
                if not math.isfinite(value):
                    return f"{{subject}} has a number that is not finite: {value}."
            elif isinstance(value, dict):
                below += [*value.keys(), *value.values()]
            elif isinstance(value, (list, tuple)):
                below += value
        if not below:
            return ""
        level = below
    return "{subject} is nested too deeply."


def is_whole(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def why_unreadable(error: Exception) -> str:
    """The cause of a failure to read or write JSON, without Python's advice to programmers."""
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, json.JSONDecodeError):
        return _fault_in(error)
    return "a number in it has too many digits" if "int_max_str_digits" in str(error) else str(error)


def _fault_in(error: json.JSONDecodeError) -> str:
    whole, rest = error.doc.strip(), error.doc[error.pos :].strip()
    if not whole:
        return "it is empty"
    if not whole.startswith(("{", "[")):
        return f"it begins {quoted(whole[:30])}, and not with a '{{'"
    if not rest or (error.msg.startswith("Unterminated") and not whole.endswith(("}", "]"))):
        return "it ends too early, as if it was cut short"
    return f"line {error.lineno}, column {error.colno} is wrong at or just before {quoted(rest[:20])}"
