"""Matches a BoardGameGeek collection export against the ludography."""

import re
from pathlib import Path
from typing import NamedTuple

from randolph_sim.archive.entries import entries
from randolph_sim.archive.sheet import DataError, parse_rows, read_bytes

MOST_BYTES = 50_000_000
LARGEST_ID = 999_999_999
# An id has no fraction, so "1.185" is 1185. But "938.000" could be either.
GROUPED = re.compile(r"[0-9]{1,3}[., '](?!000)[0-9]{3}")


class Holding(NamedTuple):
    slug: str
    bgg_id: int
    owned: bool
    title: str


def match_file(path: Path) -> list[Holding]:
    return match(read_bytes(path, MOST_BYTES + 1), path)


def check_size(size: int, path: Path) -> None:
    if size > MOST_BYTES:
        raise DataError(f"{path.name} is larger than {MOST_BYTES // 10**6} MB, so it was not opened.")


def match(raw: bytes, path: Path) -> list[Holding]:
    """The games that the export lists, in the magazine's order. One that is listed twice is owned if either copy is."""
    check_size(len(raw), path)
    owned: dict[int, bool] = {}
    for row in parse_rows(raw, path, ["objectid", "own"]):
        if GROUPED.fullmatch(row.cells["objectid"]):
            row.cells["objectid"] = re.sub(r"\D", "", row.cells["objectid"])
        bgg_id = row.integer("objectid", 1, LARGEST_ID)
        row.text("own")
        owned[bgg_id] = bool(row.optional_flag("own")) or owned.get(bgg_id, False)
    return [
        Holding(game.slug, game.bgg_id, owned[game.bgg_id], game.title) for game in entries() if game.bgg_id in owned
    ]
