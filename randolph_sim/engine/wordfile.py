"""Finds the words in a list's text, which is already in plain capitals: one a line, or one column of a table."""

from __future__ import annotations

import csv
import re
from collections import Counter
from typing import Final

from randolph_sim.errors import RandolphError, quoted

DELIMITERS: Final = "\t;,|"
LINES_SAMPLED: Final = 1000
MOST_COLUMNS_NAMED: Final = 6
# Best first: a frequency list may have both a word and its lemma.
HEADINGS: Final = (
    *("WORD", "WORDS", "PAROLA", "PAROLE", "MOT", "MOTS", "WORT", "WORTER", "PALABRA", "PALABRAS"),
    *("PALAVRA", "WOORD", "SLOWO", "HEADWORD", "TERM", "LEMMA"),
)
NO_NUMBER: Final = ("NA", "N/A", "NAN", "NULL", "INF", "INFINITY")
COMMENT: Final = re.compile(r"#.*")
NUMBER: Final = re.compile(r"[-+]?[0-9][0-9.,' E%+-]*")
# A word, perhaps in quotes, after a rank, or before a count or Hunspell's flags and fields ("CHAT/S. PO:NOM").
ENTRY: Final = r'[ \t"]*+(?:[0-9]++[.)]? ++)?([A-Z]{2,}+)(?:/.*+|(?: ++(?:[0-9.]++|[A-Z]{2}:\S*+))*+[ "]*+)'
CELL: Final = re.compile(ENTRY)
LINE: Final = re.compile(f"^[{DELIMITERS} ]*+{ENTRY}(?=[{DELIMITERS}]|$)", re.MULTILINE)
ANY_DELIMITER: Final = re.compile(f"[{DELIMITERS}\n]")


def words_in(text: str) -> list[str]:
    text = COMMENT.sub("", text).strip()
    if text.startswith("[") and text.endswith("]") and '"' in text:  # a list in JSON
        return _words(ANY_DELIMITER.split(text[1:-1]))
    lines = [line for line in text.splitlines() if line.strip(DELIMITERS + ' "')]
    if not lines:
        return []
    sample = [line.strip(DELIMITERS + " ") for line in lines[:: len(lines) // LINES_SAMPLED + 1]]
    holding = {mark: len([line for line in sample if mark in line]) for mark in DELIMITERS}
    delimiter = max(DELIMITERS, key=lambda mark: holding[mark])
    is_hunspell = lines[0].strip().isdigit()  # which begins with its number of words
    if is_hunspell or 2 * holding[delimiter] <= len(sample):
        found: list[str] = LINE.findall("\n".join(lines))
        return found
    if len(lines) == 1 or _runs_on(lines, delimiter):
        return _words(ANY_DELIMITER.split("\n".join(lines)))
    return _column_of_words(_rows(lines, delimiter))


def _words(cells: list[str]) -> list[str]:
    matches = [CELL.fullmatch(cell) for cell in cells]
    return [match.group(1) for match in matches if match]


def _runs_on(lines: list[str], delimiter: str) -> bool:
    """Whether this is one long enumeration that was broken into lines, and no table."""
    goes_on = [line.rstrip(" ").endswith(delimiter) for line in lines]
    return f"{delimiter} " in lines[0] and all(goes_on[:-1]) and not goes_on[-1]


def _rows(lines: list[str], delimiter: str) -> list[list[str]]:
    try:
        # Each line by itself, so that a stray quote cannot swallow the rest.
        return [_cells(line, delimiter) if '"' in line else line.split(delimiter) for line in lines]
    except csv.Error:
        raise RandolphError("The word list has a line that is too long to be a table's row.") from None


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _heading(row: list[str]) -> int | None:
    """The column that this row names as that of the words, if it is a header."""
    names = [cell.strip() for cell in row]
    if len(names) - names.count("") < 2 or any(NUMBER.fullmatch(name) for name in names):
        return None
    known = [names.index(name) for name in HEADINGS if name in names]
    return known[0] if known else None


def _column(rows: list[list[str]], place: int) -> list[str]:
    return [row[place].strip() for row in rows if place < len(row)]


def _column_of_words(rows: list[list[str]]) -> list[str]:
    filled = [len([cell for cell in row if cell.strip()]) for row in rows[:LINES_SAMPLED]]
    usual = Counter(filled).most_common(1)[0][0]
    top = [count >= usual for count in filled].index(True)  # a title may stand above the first full row
    for line in range(top + 1):
        named = _heading(rows[line])
        if named is not None:
            return _words(_column(rows[line + 1 :], named))
    sample = rows[top + 1 :: len(rows) // LINES_SAMPLED + 1] or rows[top:]
    columns = [_column(sample, place) for place in range(max(len(row) for row in sample))]
    wordy = [place for place, cells in enumerate(columns) if 2 * len(_words(cells)) >= len(sample)]
    if len(wordy) > 1:
        tops = ", ".join(quoted(_column(rows[top:], place)[0]) for place in wordy[:MOST_COLUMNS_NAMED])
        raise RandolphError(
            f"The word list has several columns of words, which begin {tops}. Write 'word' in a header above the one "
            "to play with, or save one word a line."
        )
    counts = [place for place, cells in enumerate(columns) if 2 * _numbers(cells) >= len(sample)]
    body = rows[_header_end(rows, counts[0]) :] if counts else rows
    return _words(_column(body, wordy[0] if wordy else 0))


def _numbers(cells: list[str]) -> int:
    return len([cell for cell in cells if NUMBER.fullmatch(cell)])


def _header_end(rows: list[list[str]], counts: int) -> int:
    """A header in any language shows by a name above a column of numbers."""
    end = 0
    for line, row in enumerate(rows[:LINES_SAMPLED], 1):
        cell = _column([row], counts)
        if _numbers(cell):
            break
        if cell and cell[0][:1].isalpha() and cell[0] not in NO_NUMBER:
            end = line
    return end
