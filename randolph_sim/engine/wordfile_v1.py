"""How release 0.1.0 read a word list. Its records name a hash of exactly these words, so this must never change.

It serves only to find the list that such a record names. No new game is read this way.
"""

from __future__ import annotations

import re
from typing import Final

COMMENT: Final = re.compile(r"#[^\r\n]*")
WORD: Final = re.compile(r"""(?<![^\r\n,;\t])[ "]*([A-Z]{2,})(?:/\w+| +[0-9.]+)?[ "\x1a]*(?![^\r\n,;\t])""")


def text_of(data: bytes) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-32" if data[2:4] == b"\0\0" else "utf-16", "replace")
    return "\n".join([_line(line) for line in data.splitlines()])


def _line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def words_in(text: str) -> list[str]:
    found: list[str] = WORD.findall(COMMENT.sub("", text))
    return found
