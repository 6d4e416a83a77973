"""Scraps of English that both the views and the hints need."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

SEAT_NAMES: Final = ["Red", "Blue", "Yellow", "Green", "Purple", "Orange"]


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def in_words(items: Sequence[str]) -> str:
    """As in "Red, Blue and Green"."""
    return " and ".join(items) if len(items) < 3 else f"{', '.join(items[:-1])} and {items[-1]}"
