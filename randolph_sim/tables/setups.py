"""The set-up with which a board opens a table."""

import base64
import json
import secrets
from typing import Any

from randolph_sim.engine import wordlist
from randolph_sim.engine.rng import MAX_SEED
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.play.board_service import DEFAULT_BOT, new_record
from randolph_sim.play.frames import Json
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.tables import limits
from randolph_sim.tables.seating import Seat, Seating
from randolph_sim.tables.table import Notes

PACES = (0.01, 2)  # the least and the most


def new_seed() -> int:
    """Of the full width: a board's own 32 bits could be found by search, from the first few throws."""
    return secrets.randbelow(MAX_SEED + 1)


def read(request: Json, host: str) -> tuple[Record, Notes]:
    """The host has the first person's seat. Every other is free, and has a bot in case nobody comes."""
    setup, pace = request.get("setup"), request.get("pace", 1)
    if not isinstance(setup, dict):
        raise RandolphError(f"A set-up is an object, not {quoted(setup)}.")
    if setup.get("seed") not in (None, ""):
        raise RandolphError("A table draws its own seed, so that nobody can foresee the game. Leave the seed empty.")
    if type(pace) not in (int, float) or not PACES[0] <= pace <= PACES[1]:
        raise RandolphError(f"The pace must be a number from {PACES[0]} to {PACES[1]}, not {quoted(pace)}.")
    if len(json.dumps(setup)) > limits.OPTIONS_BYTES:
        raise RandolphError(f"A table's set-up, with its map, may have {limits.OPTIONS_BYTES // 1000} kB at most.")
    record = new_record(request.get("game", ""), {**setup, "seed": new_seed()}, from_form=True)
    seats = [Seat(DEFAULT_BOT if name == HUMAN else name) for name in record.seats]
    own = seats[record.seats.index(HUMAN) if HUMAN in record.seats else 0]
    own.person, own.is_free = host, False
    return record, Notes(Seating(host, seats), pace)


def supply_words(pieces: Any) -> None:
    """A word list comes as pieces of base64."""
    try:
        content = b"".join(base64.b64decode(piece, validate=True) for piece in pieces)
    except (TypeError, ValueError):
        raise RandolphError("The word list did not arrive whole. Try again.") from None
    if len(content) > limits.WORD_LIST_BYTES:
        raise RandolphError(f"A table's word list may have {limits.WORD_LIST_BYTES // 10**6} MB at most.")
    wordlist.supply(content)
