"""The observation of a game whose rules give none: its state's own fields, as whole numbers."""

from __future__ import annotations

import operator
import zlib
from collections import deque
from enum import Enum
from typing import Any

from randolph_sim.engine.game import HIDDEN, WIDEST, Game, State, fields_of


def default_features(state: State) -> dict[str, list[int]]:
    return {"mover": [state.mover], **{name: _numbers(value) for name, value in own_fields(state).items()}}


def own_fields(state: State) -> dict[str, Any]:
    """Those that a game's rules have added."""
    common = fields_of(State(state.game))
    return {name: value for name, value in fields_of(state).items() if name not in common}


def _numbers(value: Any) -> list[int]:
    """Any value as whole numbers. Text, and whatever else is not made of them, gives a checksum."""
    if hasattr(value, "tolist"):  # NumPy's
        value = value.tolist()
    if isinstance(value, int):
        return [operator.index(value) + 0]
    if isinstance(value, dict):
        return _numbers(list(value.items()))
    if isinstance(value, (set, frozenset)):
        return _numbers(sorted(_numbers(item) for item in value))
    if isinstance(value, (list, tuple, deque, bytearray)):
        return [number for item in value for number in _numbers(item)]
    if hasattr(value, "__dict__") and not isinstance(value, (Enum, Game, State)):
        return _numbers(list(vars(value).values()))
    return [HIDDEN if value is None else zlib.crc32(repr(value).encode()) & WIDEST]
