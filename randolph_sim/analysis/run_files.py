"""A run's rows on disk, as CSV or Parquet, such that a run that is killed at any moment can go on.

Rows are appended to a CSV file. After each chunk a note beside it, `FILE.run.json`, records the set-up, the counts,
and the length and checksum of the rows that they cover. Parquet cannot be appended to, so it is made from such a file.
"""

import csv
import io
import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from randolph_sim.analysis.fingerprint import bots_fingerprint, fingerprint
from randolph_sim.analysis.simulation import Summary, columns, rows_of
from randolph_sim.bots.guests import given_bots
from randolph_sim.bots.table import Played
from randolph_sim.engine.game import Game
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.writing import remove_scratch, replacing, scratch_beside, write_whole

FORMAT = 1
BLOCK_BYTES = 1 << 20
ROWS_A_BATCH = 20_000
ADVICE = "It was left as it is. Choose another name, or delete it."


class RunFile:
    def __init__(self, name: str | os.PathLike[str], game: Game, bots: list[str], seed: int) -> None:
        self.path = Path(name).expanduser()
        self.shown = repr(str(name))
        self.is_parquet = self.path.suffix.lower() == ".parquet"
        if not self.is_parquet and self.path.suffix.lower() != ".csv":
            raise RandolphError(f"The file's name must end in .csv or .parquet, not {quoted(str(name))}.")
        if self.is_parquet:
            need_pyarrow()
        self.rows = self._beside(".partial.csv") if self.is_parquet else self.path
        self.note = self._beside(".run.json")
        self.columns = columns(game)
        self.setup = json.loads(json.dumps(setup_of(game, bots, seed)))
        self.setup["own_bots"] = bots_fingerprint(given_bots(game))
        self.size = self.checksum = self.resumed = 0

    @contextmanager
    def opened(self, summary: Summary) -> Iterator[None]:
        """Ready to append. `summary` gets the counts of the games that the file already holds."""
        with sole_writer(self.path, self.shown):
            for path in (self.path, self.rows, self.note):
                remove_scratch(path)
            self._start(summary)
            try:
                yield
            finally:
                self._cut_to_note()
                if self.is_parquet:
                    self._write_parquet()
                    self.rows.unlink()

    def append(self, played: list[Played], summary: Summary) -> None:
        self._write(rows_of(played))
        self._write_note(summary)

    def _beside(self, suffix: str) -> Path:
        return self.path.with_name(self.path.name + suffix)

    def _start(self, summary: Summary) -> None:
        if has_content(self.path) or has_content(self.rows):
            note = self._read_note()
            if note["bytes"]:
                self._resume(note)
                summary.restore(note["counts"])
                self.resumed = summary.games
                return
            if not self._is_unbegun():
                raise self._changed()
        elif has_content(self.note) and self._sound_note() is None:
            raise RandolphError(f"The run needs the name {self.note.name} for its note, and it is taken. {ADVICE}")
        self._write_note(summary)  # first, so that there are never rows without a note
        self.rows.write_bytes(b"")
        self._write([self.columns])
        self._write_note(summary)

    def _is_unbegun(self) -> bool:
        """Whether there is no more than a run's heading."""
        if self.is_parquet and has_content(self.path):
            return False
        heading = _as_csv([self.columns])
        with self.rows.open("rb") as file:
            return heading.startswith(file.read(len(heading) + 1))

    def _changed(self) -> RandolphError:
        return RandolphError(f"{self.shown} has been changed since the run wrote it. {ADVICE}")

    def _sound_note(self) -> dict[str, Any] | None:
        try:
            note: dict[str, Any] = json.loads(self.note.read_bytes())
            return note if note.pop("seal") == _seal(note) and note["format"] == FORMAT else None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return None

    def _read_note(self) -> dict[str, Any]:
        if not self.note.is_file():
            found = self.shown if has_content(self.path) else repr(str(self.rows))
            raise RandolphError(f"{found} exists, and has no {self.note.name} to say what run it is. {ADVICE}")
        note = self._sound_note()
        if note is None:
            raise RandolphError(f"{self.shown} cannot be resumed, because {self.note.name} is damaged. {ADVICE}")
        for name, value in self.setup.items():
            if note["setup"].get(name) != value:
                if name == "code":
                    raise RandolphError(f"{self.shown} holds a run of these rules before they were edited. {ADVICE}")
                if name == "own_bots":
                    other = "whose code, weights or arguments were not the same"
                    raise RandolphError(f"{self.shown} holds a run of bots {other}. {ADVICE}")
                theirs = quoted(note["setup"][name])
                raise RandolphError(f"{self.shown} holds a run with {name} {theirs}, not {quoted(value)}. {ADVICE}")
        return note

    def _resume(self, note: dict[str, Any]) -> None:
        if self.is_parquet and has_content(self.path):
            self._take_up_parquet(note)
        elif not self._fits(self.rows, note):
            raise self._changed()
        self.size, self.checksum = note["bytes"], note["crc32"]
        self._cut_to_note()

    def _take_up_parquet(self, note: dict[str, Any]) -> None:
        """After a kill, the Parquet file is that of an earlier stop, and holds only the first of the rows."""
        with scratch_beside(self.rows) as unpacked:
            self._read_parquet(unpacked)
            rows = self.rows if self.rows.exists() else unpacked
            if not (self._fits(rows, note) and _begins_with(rows, unpacked)):
                raise self._changed()
            rows.replace(self.rows)

    def _fits(self, rows: Path, note: dict[str, Any]) -> bool:
        """Whether the noted rows are there, followed at most by the start of the next ones."""
        checksum, left = 0, note["bytes"]
        with rows.open("rb") as file:
            while left and (block := file.read(min(left, BLOCK_BYTES))):
                checksum, left = zlib.crc32(block, checksum), left - len(block)
            next_row = f"{note['counts']['games']},".encode()
            return not left and checksum == note["crc32"] and next_row.startswith(file.read(len(next_row)))

    def _write(self, rows: Iterable[Iterable[Any]]) -> None:
        data = _as_csv(rows)
        with self.rows.open("ab") as file:
            file.write(data)
        self.size, self.checksum = self.size + len(data), zlib.crc32(data, self.checksum)

    def _write_note(self, summary: Summary) -> None:
        written = {"counts": summary.counts(), "bytes": self.size, "crc32": self.checksum}
        note = {"format": FORMAT, "setup": self.setup, **written}
        write_whole(self.note, json.dumps({**note, "seal": _seal(note)}) + "\n")

    def _cut_to_note(self) -> None:
        os.truncate(self.rows, json.loads(self.note.read_bytes())["bytes"])

    def _write_parquet(self) -> None:
        import pyarrow
        from pyarrow import csv as arrow_csv
        from pyarrow import parquet

        kinds = ["int64", "int64", "string", *["float64"] * (len(self.columns) - 4), "int64"]
        schema = pyarrow.schema(zip(self.columns, kinds, strict=True))
        types = arrow_csv.ConvertOptions(column_types=schema)
        # Block by block, because pyarrow's own streaming reader reads far ahead.
        with (
            replacing(self.path) as scratch,
            self.rows.open("rb") as rows,
            parquet.ParquetWriter(scratch, schema) as writer,
        ):
            header = rows.readline()
            while block := rows.read(BLOCK_BYTES) + rows.readline():
                writer.write_table(arrow_csv.read_csv(io.BytesIO(header + block), convert_options=types))

    def _read_parquet(self, rows: Path) -> None:
        from pyarrow import ArrowException, parquet

        with rows.open("wb") as file:
            try:
                table = parquet.ParquetFile(self.path)
                file.write(_as_csv([table.schema_arrow.names]))
                for batch in table.iter_batches(ROWS_A_BATCH):
                    file.write(_as_csv(zip(*batch.to_pydict().values(), strict=True)))
            except (ArrowException, OSError):
                file.truncate(0)  # and so fails its checksum


def need_pyarrow() -> None:
    if not find_spec("pyarrow"):
        raise RandolphError("Parquet needs pyarrow: install this package with its extra [parquet].")


def setup_of(game: Game, bots: list[str], seed: int) -> dict[str, Any]:
    """All that a run's games depend on."""
    rules = {"game": game.slug, "rules_version": game.info.rules_version, "variant": game.variant}
    setup = {**rules, "players": game.players, "options": game.options, "bots": bots, "seed": seed}
    if game.spec.source is not None:  # a designer edits rules without raising their version
        setup["code"] = fingerprint(game)
    return setup


@contextmanager
def sole_writer(path: Path, shown: str) -> Iterator[None]:
    """Keeps other runs out, and explains a failure of the disk."""
    try:
        with _locked(path):
            yield
    except Timeout:
        raise RandolphError(f"Another run is writing to {shown}.") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise RandolphError(f"The run cannot be written to {shown}: {error.strerror or error}.") from None


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The lock lies beside the file, where every run that can write the file finds it."""
    real = path.resolve()
    real.parent.stat()  # or the lock would make a mistyped folder
    lock = real.with_name(f".{real.name}.randolph-lock")
    with FileLock(lock, timeout=0):
        try:
            yield
        finally:
            with suppress(PermissionError):  # Windows removes it on release
                lock.unlink(missing_ok=True)


def has_content(path: Path) -> bool:
    return path.exists() and (path.is_dir() or path.stat().st_size > 0)


def _begins_with(whole: Path, start: Path) -> bool:
    with whole.open("rb") as longer, start.open("rb") as shorter:
        while block := shorter.read(BLOCK_BYTES):
            if longer.read(len(block)) != block:
                return False
    return start.stat().st_size > 0


def _as_csv(rows: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def _seal(note: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(note, sort_keys=True).encode())
