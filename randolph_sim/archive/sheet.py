"""Reads a CSV file, ours or one that a spreadsheet has saved, into rows whose errors name line, column and cause."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from randolph_sim.engine.text import NotTextError, decode
from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.locator import data_dir

LIST_SEPARATOR = "|"  # titles hold commas, and some spreadsheets part their cells with semicolons
DELIMITERS = ",;\t"
LINES_SEARCHED_FOR_HEADER = 20
TRUE = frozenset({"true", "yes", "1", "vero", "wahr", "vrai"})
FALSE = frozenset({"false", "no", "0", "falso", "falsch", "faux"})
# One or two zeros only: "1.000" is a thousand in much of Europe.
WHOLE_NUMBER = re.compile(r"([0-9]{1,9})(?:[.,]00?)?")


class DataError(RandolphError):
    """A data file that cannot be read, or that contradicts itself."""


class Row:
    """One line of a file. Each reader returns a typed value or raises a `DataError` that points at the cell."""

    def __init__(self, path: Path, line: int, cells: dict[str, str]) -> None:
        self.path = path
        self.line = line
        self.cells = cells

    def error(self, column: str, cause: str) -> DataError:
        return DataError(f"{self.path.name}, line {self.line}, column '{column}': {cause}")

    def optional_text(self, column: str) -> str | None:
        return self.cells[column] or None

    def text(self, column: str) -> str:
        if not self.cells[column]:
            raise self.error(column, "it is empty, and every row needs it.")
        return self.cells[column]

    def optional_integer(self, column: str, low: int, high: int) -> int | None:
        return self.integer(column, low, high) if self.cells[column] else None

    def integer(self, column: str, low: int, high: int) -> int:
        match = WHOLE_NUMBER.fullmatch(self.text(column))
        if not match:
            raise self.error(column, f"{quoted(self.cells[column])} is not a whole number in plain digits.")
        value = int(match[1])
        if not low <= value <= high:
            raise self.error(column, f"{value} is not between {low} and {high}.")
        return value

    def optional_flag(self, column: str) -> bool | None:
        word = re.sub(r"(?<=^[01])[.,]00?$", "", self.cells[column].lower())
        if word and word not in TRUE and word not in FALSE:
            raise self.error(column, f"{quoted(self.cells[column])} is neither true nor false.")
        return word in TRUE if word else None

    def items(self, column: str) -> tuple[str, ...]:
        items = [item for part in self.cells[column].split(LIST_SEPARATOR) if (item := part.strip())]
        return tuple(dict.fromkeys(items))

    def choice(self, column: str, allowed: Collection[str]) -> str:
        return self._allowed(column, self.text(column), allowed)

    def optional_choice(self, column: str, allowed: Collection[str]) -> str | None:
        return self.choice(column, allowed) if self.cells[column] else None

    def choices(self, column: str, allowed: Collection[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._allowed(column, item, allowed) for item in self.items(column)))

    def _allowed(self, column: str, value: str, allowed: Collection[str]) -> str:
        word = value.lower().replace("’", "'")  # spreadsheets capitalise and curl what is typed
        if word not in allowed:
            raise self.error(column, f"{quoted(value)} is not an allowed value.{nearest(word, allowed)}")
        return word


def read_rows(name: str, columns: Sequence[str], copy: str | Path | None = None) -> list[Row]:
    """The rows of a file of `data/`, or of a user's copy of it. Any columns beyond `columns` are ignored."""
    path = data_dir() / name if copy is None else Path(copy)
    rows = list(_own_rows(path, columns) if copy is None else parse_rows(read_bytes(path), path, columns))
    if not rows:
        raise DataError(f"{path.name} has no rows under its header.")
    return rows


def _own_rows(path: Path, columns: Sequence[str]) -> Iterator[Row]:
    try:
        reader = csv.DictReader(io.StringIO(read_bytes(path).decode("utf-8-sig"), newline=""), strict=True)
        for cells in reader:
            if None in cells or any(cells.get(column) is None for column in columns):
                raise DataError(f"{path.name}, line {reader.line_num}: it needs {', '.join(columns)}, with commas.")
            yield Row(path, reader.line_num, cells)
    except (UnicodeDecodeError, csv.Error) as error:
        raise DataError(f"{path.name} cannot be read ({error}). Save it as 'CSV UTF-8'.") from None


def parse_rows(raw: bytes, path: Path, columns: Sequence[str]) -> Iterator[Row]:
    """The rows of a user's file, however it was saved. Columns may come in any order."""
    text = _text(raw, path)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    delimiter, header_line, header = _header(path, text, columns)
    for line, cells in _records(path, text, delimiter):
        if line <= header_line or not any(cells):
            continue
        if any(cells[len(header) :]):
            raise DataError(
                f"{path.name}, line {line}: it has more cells than the header's {len(header)}."
                f" Put quotes around any value that contains {delimiter!r}."
            )
        padded = cells + [""] * (len(header) - len(cells))
        yield Row(path, line, dict(zip(header, padded, strict=False)))


def read_bytes(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise DataError(f"Cannot read {path}: {error.strerror}.") from error


def _text(raw: bytes, path: Path) -> str:
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise DataError(f"{path.name} is a workbook, not a CSV file. Save it as 'CSV UTF-8'.")
    try:
        return unicodedata.normalize("NFC", decode(raw))
    except NotTextError:
        raise DataError(f"{path.name} is not a text file. Save it as 'CSV UTF-8'.") from None


def _records(path: Path, text: str, delimiter: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each record's first line and its cells, with white space tidied."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, [" ".join(cell.split()) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise DataError(f"{path.name}, line {line}: not valid CSV ({error}). Look for a stray quote.") from error


def _header(path: Path, text: str, columns: Sequence[str]) -> tuple[str, int, list[str]]:
    """The delimiter, line and names of the record that holds most of `columns`: a title may stand above it."""
    top = "\n".join(re.split(r"\r\n?|\n", text, maxsplit=LINES_SEARCHED_FOR_HEADER)[:LINES_SEARCHED_FOR_HEADER])
    candidates = [
        (delimiter, line, [re.sub(r"[ -]", "_", cell.lower()) for cell in cells])
        for delimiter in DELIMITERS
        for line, cells in _records(path, top, delimiter, strict=False)
    ]
    wanted = set(columns)
    delimiter, line, names = max(candidates, key=lambda found: len(wanted.intersection(found[2])), default=("", 0, []))
    if wanted.isdisjoint(names):
        raise DataError(f"{path.name} has no header. Its first line should name the columns: {', '.join(columns)}.")
    for column in columns:
        if column not in names:
            strangers = [name for name in names if name and name not in wanted]
            hint = f" Columns not recognised: {', '.join(map(quoted, strangers[:5]))}." if strangers else ""
            raise DataError(f"{path.name}, line {line}: the header has no column '{column}'.{hint}")
        if names.count(column) > 1:
            raise DataError(f"{path.name}, line {line}: the header has the column '{column}' twice.")
    return delimiter, line, names
