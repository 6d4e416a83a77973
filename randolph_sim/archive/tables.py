"""The ludography and the glossary as HTML, for their pages at the top of the book."""

import csv
import io
from base64 import b64encode
from collections.abc import Collection, Sequence
from pathlib import Path

from randolph_sim.analysis.tables import write_csv
from randolph_sim.archive import history, markup
from randolph_sim.archive.entries import CLASSIFICATIONS, Entry, entries
from randolph_sim.archive.vocabulary import KINDS, vocabulary
from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.locator import book_dir, data_dir
from randolph_sim.templating import Macros

MAGAZINE = "Il Fogliaccio degli Astratti no. 76, "
COLUMN_OF_KIND = {kind: column for column, kind in CLASSIFICATIONS.items()} | {"fidelity": "fidelity"}
ORIGIN_LABELS = {
    "defined": "defined in the magazine",
    "used": "the magazine’s term, our definition",
    "ours": "our term",
}

_html = Macros("archive/templates/tables.html", markup=markup, MAGAZINE=MAGAZINE, ORIGIN_LABELS=ORIGIN_LABELS)


def chapter_names(folder: Path | None = None) -> set[str]:
    """The chapters that the book has, as `Entry.chapter` names them."""
    return {path.stem for path in (folder or book_dir() / "chapters").glob("*.md")}


def ludography_table(games: Sequence[Entry], chapters: Collection[str]) -> str:
    """All that is known of each game, under an anchor named by its slug."""
    times = {duration.slug: duration for duration in history.durations()}
    return _html.ludography(games, chapters, times, [*history.editions(), *history.related()])


def downloads(*names: str) -> str:
    """Links that hold these files of `data/` themselves, so that they work wherever the page is copied."""
    return download_buttons({name: _file_address(data_dir() / name) for name in names})


def download_buttons(addresses: dict[str, str]) -> str:
    return _html.downloads(addresses)


def csv_address(text: str) -> str:
    return "data:text/csv;base64," + b64encode(text.encode("utf-8-sig")).decode()  # no BOM, and Excel garbles umlauts


def _file_address(path: Path) -> str:
    if path.suffix == ".json":
        return "data:application/json;base64," + b64encode(path.read_bytes()).decode()
    safe = io.StringIO()
    write_csv(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))), safe)
    return csv_address(safe.getvalue())


def glossary_list(kind: str) -> str:
    """The terms of one kind, each with its Italian, its origin and the games that carry it."""
    if kind not in KINDS:
        raise RandolphError(f"The glossary has no kind of term {quoted(kind)}.{nearest(kind, KINDS)}")
    return _html.glossary(vocabulary()[kind].values(), entries(), COLUMN_OF_KIND[kind])
