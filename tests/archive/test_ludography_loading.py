"""What the loader accepts from a spreadsheet, and what it says about a mistake."""

import csv
import io
import unicodedata
from pathlib import Path

import pytest

from randolph_sim.archive import sheet
from randolph_sim.archive.entries import entries
from randolph_sim.archive.frames import ludography
from randolph_sim.archive.sheet import DataError
from randolph_sim.archive.vocabulary import vocabulary
from randolph_sim.locator import data_dir

TEXT = (data_dir() / "ludography.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))


def written(rows: list[list[str]], delimiter: str = ",") -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\r\n").writerows(rows)
    return out.getvalue()


def saved(folder: Path, content: str | bytes) -> Path:
    path = folder / "mine.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


SAME_CONTENT = {
    "bom, crlf and semicolons": written(ROWS, ";").encode("utf-8-sig"),
    "utf-16 with tabs": written(ROWS, "\t").encode("utf-16"),
    "windows-1252": TEXT.encode("cp1252"),
    "blank rows": written([[], *ROWS[:5], [""] * len(ROWS[0]), [], *ROWS[5:], []]),
    "a title above the header": written([["Randolph, 1977-86"], [], *ROWS], ";"),
    "capitals in header and flags": written(
        [[name.replace("_", " ").title() for name in ROWS[0]], *ROWS[1:]],
    ).replace(",false,", ",FALSE,"),
    "decimal years": TEXT.replace(",1977,", ",1977.0,"),
    "rows and columns reversed": written([row[::-1] for row in [ROWS[0], *ROWS[:0:-1]]]),
    "an extra column": written([[*row, "owned"] for row in ROWS]),
    "decomposed accents": unicodedata.normalize("NFD", TEXT),
}


@pytest.mark.parametrize("form", SAME_CONTENT)
def test_a_trip_through_a_spreadsheet_changes_nothing(tmp_path: Path, form: str) -> None:
    assert entries(saved(tmp_path, SAME_CONTENT[form])) == entries()


def test_the_frame_saved_by_pandas_loads_again(tmp_path: Path) -> None:
    assert entries(saved(tmp_path, ludography().to_csv())) == entries()


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        ("number", "38", "38 is already used on line 2"),
        ("slug", "casablanca", "'casablanca' is already used on line 2"),
        ("slug", "Choo Choo", "'Choo Choo' must be lower-case letters"),
        ("title", "", "it is empty"),
        ("year", "c. 1977", "'c. 1977' is not a whole number"),
        ("year", "77", "77 is not between 1900 and 2100"),
        ("year_inferred", "perhaps", "'perhaps' is neither true nor false"),
        ("year_inferred", "", "it must be true or false, because 'year' is given"),
        ("players_min", "", "it is empty, though 'players_max' is given"),
        ("players_max", "1", "1 is below the minimum of 2"),
        ("family", "dexterty", "'dexterty' is not an allowed value. Did you mean 'dexterity'?"),
        ("mechanisms", "drawing|dice roll", "'dice roll' is not an allowed value. Did you mean 'dice rolling'?"),
        ("fidelity", "good", "'good' is not an allowed value. Choose from: complete, supplemented"),
        ("bgg_id", "17.000", "'17.000' is not a whole number"),
        ("bgg_id", "1185", "1185 is already used on line 2"),
        ("from_catalogue", "publisher", "it names 'publisher', which is empty"),
        ("model_labelled", "year", "'year' is not an allowed value"),
        ("source", "", "it is empty"),
    ],
)
def test_a_bad_cell_is_named_with_its_cause(tmp_path: Path, column: str, value: str, cause: str) -> None:
    rows = [list(row) for row in ROWS[:3]]
    rows[2][rows[0].index(column)] = value
    with pytest.raises(DataError) as refusal:
        entries(saved(tmp_path, written(rows)))
    assert str(refusal.value).startswith(f"mine.csv, line 3, column '{column}': {cause}")


BAD_FILES = {
    "has no header": "",
    "has no rows under its header": written(ROWS[:1]),
    "line 1: the header has no column 'publisher'. Columns not recognised: 'editore'": TEXT.replace(
        "publisher", "editore", 1
    ),
    "line 1: the header has the column 'title' twice": written([[*row, row[2]] for row in ROWS]),
    "line 2: it has more cells than the header's": written([ROWS[0], [*ROWS[1], "more"]]),
    "line 3: not valid CSV": written(ROWS[:2]) + '39,"choo-choo',
    "line 5, column 'slug'": written([ROWS[0], [*ROWS[1][:-1], "two\nlines"], [], ["39"]]),
    "is not a text file": b"\x89PNG\r\n\x1a\n" + bytes(20),
    "is a workbook": b"PK\x03\x04",
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(tmp_path: Path, cause: str) -> None:
    with pytest.raises(DataError) as refusal:
        entries(saved(tmp_path, BAD_FILES[cause]))
    assert cause in str(refusal.value)


def test_a_missing_file_is_named(tmp_path: Path) -> None:
    with pytest.raises(DataError, match=r"Cannot read .*gone\.csv"):
        entries(tmp_path / "gone.csv")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("family,cards,carte,used,Again.", "column 'term': the family 'cards' is defined twice"),
        ("family,race,,used,Run.", "column 'italian'"),
        ("family,race,corsa,ours,Run.", "column 'italian'"),
    ],
)
def test_the_glossary_is_validated_too(tmp_path: Path, row: str, cause: str) -> None:
    text = f"kind,term,italian,origin,definition\nfamily,cards,carte,used,A deck.\n{row}\n"
    with pytest.raises(DataError, match=f"line 3, {cause}"):
        vocabulary(saved(tmp_path, text))


@pytest.mark.parametrize(
    ("content", "cause"), [(b"a;b\n1;2\n", "line 2: it needs a, b, with commas"), (b"a,b\n\xfc,2\n", "CSV UTF-8")]
)
def test_a_file_of_our_own_must_be_plain_csv(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(sheet, "data_dir", lambda: tmp_path)
    (tmp_path / "own.csv").write_bytes(content)
    with pytest.raises(DataError, match=cause):
        sheet.read_rows("own.csv", ["a", "b"])
