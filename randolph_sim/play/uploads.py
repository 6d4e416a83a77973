"""A file on its way from a page. It comes in pieces, because a kernel refuses a large message."""

import base64
import json
from collections.abc import Callable
from typing import Any

from randolph_sim.errors import MissingListError, RandolphError, quoted
from randolph_sim.play import records

LARGEST_MESSAGE = 10_100_000  # a WebSocket closes on one of over 10 MiB


class Upload:
    def __init__(self) -> None:
        self.received = bytearray()

    def text_file(self, message: dict[str, Any]) -> dict[str, Any]:
        """After the last piece: the text of a record or a map."""
        what = f"file {quoted(message.get('name'))}"
        content = self._add(message, lambda size: records.check_size(size, what))
        if content is None:
            return {}
        text = records.decode(content, what)
        if len(json.dumps(text, ensure_ascii=False).encode(errors="replace")) > LARGEST_MESSAGE:  # it will come back
            raise RandolphError(f"The {what} holds too much text, so it was not opened.")
        return {"text": text}

    def word_list(self, message: dict[str, Any]) -> dict[str, Any]:
        """After the last piece: the list's fingerprint, and what it gave. `wanted` is the one that a record names."""
        from randolph_sim.engine import wordlist  # most pages never need it

        content = self._add(message, wordlist.check_size)
        if content is None:
            return {}
        fingerprint = message.get("wanted")
        if isinstance(fingerprint, str):
            wordlist.supply(content)
            if not wordlist.is_known(fingerprint):
                raise RandolphError("That is not the word list that this game was played with. Choose that one.")
        else:
            fingerprint = wordlist.remember(content)
        return {"list": {"fingerprint": fingerprint, "summary": wordlist.summary(fingerprint)}}

    def _add(self, message: dict[str, Any], check_size: Callable[[int], None]) -> bytes | None:
        if message.get("offset") == 0:
            self.received = bytearray()
        try:
            piece = base64.b64decode(message.get("data", ""), validate=True)
        except (TypeError, ValueError):
            piece = None
        if piece is None or message.get("offset") != len(self.received):
            raise RandolphError("The file did not arrive whole. Choose it again.")
        check_size(len(self.received) + len(piece))
        self.received += piece
        if not message.get("last"):
            return None
        content, self.received = bytes(self.received), bytearray()
        return content


def missing_list(error: BaseException | None) -> str | None:
    """The fingerprint of the list whose absence led to an error, however that has been reworded since."""
    while error is not None and not isinstance(error, MissingListError):
        error = error.__context__
    return None if error is None else error.fingerprint
