"""What the board's and the lab's services share: one reply to every message, and long work done in slices."""

import os
import time
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from randolph_sim.engine.game import Game
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.plain import check_plain
from randolph_sim.engine.rng import MAX_SEED
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError, own_fault, quoted
from randolph_sim.play.frames import Json
from randolph_sim.play.labels import game_from_form
from randolph_sim.play.uploads import Upload, missing_list

T = TypeVar("T")

SLICE_SECONDS = 0.03


def run_slice(work: Work[T], enough: Callable[[], bool] = bool) -> tuple[bool, T | None]:
    """Whether the work is finished, and if so its result."""
    deadline = time.perf_counter() + SLICE_SECONDS
    try:
        next(work)
        while time.perf_counter() < deadline and not enough():
            next(work)
    except StopIteration as done:
        return True, done.value
    return False, None


def seed_from(value: object) -> int:
    if value is None or value == "":
        return int.from_bytes(os.urandom(4))
    return whole_number("The seed", value, 0, MAX_SEED)


def game_from(slug: str, setup: Mapping[str, Any]) -> Game:
    """The game that a page's form asks for."""
    options = setup.get("options") or {}
    if not isinstance(options, dict):
        raise RandolphError(f"The options must be names with values, not {quoted(options)}.")
    return game_from_form(slug, setup.get("players"), setup.get("variant"), options)


def fault_in_words(error: Exception) -> str:
    if isinstance(error, RandolphError):
        return str(error)
    return str(own_fault(error) or f"Something went wrong inside Randolph ({type(error).__name__}: {error}).")


class Service:
    """A message `{"type": "undo"}` goes to the method `on_undo`."""

    upload: Upload | None = None

    def handle(self, message: object) -> Json:
        """Never raises: a refusal or a fault comes back as `error`, for the page to show."""
        fields = message if isinstance(message, dict) else {}
        reply: Json = {"client": None}
        try:
            check_plain("The message's sender", fields.get("client"))
            reply["client"] = fields.get("client")
            check_plain("The message's type", fields.get("type"))
            handler = getattr(self, f"on_{fields.get('type')}", None)
            if handler is None:
                raise RandolphError(f"There is no request {quoted(fields.get('type'))}.")
            try:
                check_plain("What was sent", fields)
                reply |= handler(fields)
            except RandolphError as error:
                reply["error"] = str(error)
                if fingerprint := missing_list(error):
                    reply["missingList"] = fingerprint
            reply |= self.present(fields, reply)
        except Exception as error:  # a fault of ours must not take the reader's game with it
            reply["error"] = fault_in_words(error)
        return reply

    def on_list(self, message: Json) -> Json:
        self.upload = self.upload or Upload()
        return self.upload.word_list(message)

    def on_file(self, message: Json) -> Json:
        self.upload = self.upload or Upload()
        return self.upload.text_file(message)

    def present(self, message: Json, reply: Json) -> Json:
        """What goes with every reply, a refusal included."""
        return {}
