"""A game's own outside format for Save and Load, such as SGF."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from randolph_sim.engine.game import Game


class Notation:
    """`encoding` gives the one that a file declares, if any, and `read` a game with the names of its moves."""

    def __init__(
        self,
        name: str,
        suffix: str,
        encoding: Callable[[bytes], str | None],
        recognises: Callable[[str], bool],
        read: Callable[[str], tuple[Game, list[str]]],
        write: Callable[[Any, list[int]], str],
    ) -> None:
        self.name = name
        self.suffix = suffix
        self.encoding = encoding
        self.recognises = recognises
        self.read = read
        self.write = write
