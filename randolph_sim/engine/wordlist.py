"""A user's word list as an option: its words, and the fingerprint that stands for them in a record."""

from __future__ import annotations

import os
import re
import unicodedata
from typing import Any, Final

from randolph_sim.engine import wordfile, wordfile_v1
from randolph_sim.engine.files import read_limited
from randolph_sim.engine.options import Option
from randolph_sim.engine.text import NotTextError, decode
from randolph_sim.errors import MissingListError, OptionError, RandolphError, quoted

MAX_BYTES: Final = 20_000_000
FINGERPRINT: Final = re.compile(r"sha256:[0-9a-f]{64}")
# Letters that Unicode does not take apart into a plain letter and an accent.
SPELT_OUT: Final = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "ẞ": "SS"}
UNSEEN: Final = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
END_OF_FILE: Final = b"\x1a"  # as DOS marked it
WORDS_SHOWN: Final = 5
FILES_KEPT: Final = 4

_known: Final[dict[str, str]] = {}  # by fingerprint: the words in order, one a line
_files: Final[list[bytes | str]] = []  # the last ones given, in case a record of release 0.1.0 names one


def plain(text: str) -> str:
    """In capitals and without accents, as tiles spell it."""
    if text.isascii():
        return text.upper()
    text = UNSEEN.sub("", unicodedata.normalize("NFKD", text).upper())
    for letter, letters in SPELT_OUT.items():
        text = text.replace(letter, letters)
    return text


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RandolphError(f"The word list is larger than {MAX_BYTES // 10**6} MB, so it was not opened.")


def read_words(content: bytes | str) -> list[str]:
    """The different words of a list as any editor may have saved it, in order. Phrases and the like are left out."""
    check_size(len(content))
    try:
        text = decode(content.removesuffix(END_OF_FILE)) if isinstance(content, bytes) else content
    except NotTextError:
        raise RandolphError("The word list is not a text file. Save it as plain text, with one word a line.") from None
    spelt = plain(text)
    if not spelt.strip():
        raise RandolphError("The word list is empty.")
    words = sorted(set(wordfile.words_in(spelt)))
    if not words:
        raise RandolphError(
            "The word list has no word that can be played. It needs one word a line, of two or more letters from A "
            f"to Z (accents do not matter), but it begins {quoted(text.strip()[:40])}."
        )
    return words


def _keep(words: list[str]) -> str:
    from hashlib import sha256  # slow to import in a browser, and only needed for a user's own list

    text = "\n".join(words) + "\n"
    fingerprint = "sha256:" + sha256(text.encode()).hexdigest()
    _known[fingerprint] = text
    return fingerprint


def remember(content: bytes | str) -> str:
    """Keep a list for as long as this process runs. Its fingerprint depends on its words, not on how it was saved."""
    if isinstance(content, str):
        # A worker process is sent the same list again with each piece of work.
        for fingerprint, known in _known.items():
            if known == content:
                return fingerprint
    check_size(len(content))
    _files[:] = [*_files[1 - FILES_KEPT :], content]
    return _keep(read_words(content))


def _v1_words(content: bytes | str) -> list[str]:
    text = wordfile_v1.text_of(content) if isinstance(content, bytes) else content
    return sorted(set(wordfile_v1.words_in(plain(text))))


def is_known(fingerprint: str) -> bool:
    while fingerprint not in _known and _files:
        _keep(_v1_words(_files.pop()))
    return fingerprint in _known


def supply(content: bytes | str) -> None:
    """Hand over the list that a record names. Release 0.1.0 played with some files that a new game refuses."""
    check_size(len(content))
    try:
        remember(content)
    except RandolphError:
        if not _v1_words(content):
            raise


def read_file(name: Any) -> bytes:
    return read_limited(name, MAX_BYTES, "word list")


def remember_file(name: Any) -> str:
    return remember(read_file(name))


def words_of(fingerprint: str) -> list[str]:
    return _known[fingerprint].split()


def summary(fingerprint: str) -> str:
    """How many words a list gave, and a few from all over it, by which its owner can tell a misreading."""
    words = words_of(fingerprint)
    count = len(words)
    if count <= WORDS_SHOWN:
        return f"{count} word{'' if count == 1 else 's'}: {', '.join(words)}"
    shown = [words[(2 * part + 1) * count // (2 * WORDS_SHOWN)] for part in range(WORDS_SHOWN)]
    return f"{count:,} words, such as {', '.join(shown)}"


def _content(value: Any) -> bytes | str | None:
    if isinstance(value, os.PathLike):
        return read_file(value)
    if isinstance(value, (list, tuple, set, frozenset)) and all(isinstance(word, str) for word in value):
        return "\n".join(value)
    return value if isinstance(value, bytes) or (isinstance(value, str) and "\n" in value) else None


class WordList(Option[Any]):
    """Takes a `Path`, a file's content or a list of words. The value is a fingerprint, or None for the game's own.

    Text is never taken for a file's name, because it may have come from a record.
    """

    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, label, None)

    def check(self, value: Any) -> Any:
        if value is None:
            return None
        content = _content(value)
        if content is not None:
            return remember(content)
        if not isinstance(value, str) or not FINGERPRINT.fullmatch(value):
            raise OptionError(
                "{option} must be a pathlib.Path, a list of words or a file's content, not {}.",
                quoted(value),
                option=self.name,
            )
        if not is_known(value):
            raise MissingListError(
                f"The game needs its player's own word list, and a record holds only that list's fingerprint "
                f"({value[:19]}…). Choose the same list on the board, or give it with --set {self.name}=FILE.",
                value,
            )
        return value

    def supply(self, value: Any) -> None:
        content = _content(value)
        if content is None:
            self.check(value)
        else:
            supply(content)

    def portable(self, value: Any) -> Any:
        return None if value is None else _known[value]

    def _limits(self) -> dict[str, Any]:
        return {"kind": "words"}
