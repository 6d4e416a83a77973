"""The one place where a user's bytes become text."""

from __future__ import annotations

from typing import Final

from randolph_sim.errors import RandolphError, quoted

# What editors and Go programs write today. Among all that chardet knows, a few Italian words pass for Latvian.
ENCODINGS: Final = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1250", "iso8859-2", "cp1251", "koi8-r", "cp1253", "cp1254", "cp1257"),
    *("cp932", "euc-jp", "gb18030", "big5", "cp949"),
)


class NotTextError(RandolphError):
    """A picture, an archive or the like, where text was expected."""


def decode(data: bytes, declared: str | None = None) -> str:
    """The text of a file, without a byte order mark. `declared` is the encoding that the file itself names."""
    import chardet  # a page fetches it when its reader opens a file

    encoding = declared or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise NotTextError("It is not a text file.")
    try:
        return data.decode(encoding, "replace").removeprefix("\ufeff")
    except (LookupError, ValueError):
        raise RandolphError(f"It names an encoding that is not known: {quoted(encoding)}.") from None
