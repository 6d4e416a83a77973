"""Decisions in a Parquet file, which is new, and appears whole or not at all."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from randolph_sim.analysis.decisions import KINDS, Array, Decisions
from randolph_sim.analysis.run_files import ADVICE, has_content, need_pyarrow, sole_writer
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.writing import remove_scratch, replacing

FORMAT = 1
METADATA_KEY = "randolph"
VALUES_A_BATCH = 500_000
BYTES_A_GROUP = 8_000_000  # the writer keeps a note of each group to the end, so they must not be small


class DecisionFile:
    def __init__(self, name: object, shapes: dict[str, tuple[int, ...]]) -> None:
        if not isinstance(name, str | os.PathLike) or Path(name).suffix.lower() != ".parquet":
            raise RandolphError(f"The file's name must end in .parquet, not {quoted(str(name))}.")
        need_pyarrow()
        self.path = Path(name).expanduser().absolute()
        self.shown = repr(str(name))
        self.shapes = shapes
        self.rows_a_batch = 1 + VALUES_A_BATCH // sum(sum(shape) for shape in shapes.values())

    def write(self, chunks: Iterable[Decisions], about: dict[str, Any]) -> int:
        """Returns the number of rows."""
        with sole_writer(self.path, self.shown):
            self._check_free()
            remove_scratch(self.path)
            with replacing(self.path) as scratch:
                rows = self._write_to(scratch, chunks, about)
                self._check_free()  # a long run gives another program time to take the name
        return rows

    def batches(self, name: str) -> Iterator[Array]:
        from pyarrow import parquet

        shape = self.shapes[name]
        with parquet.ParquetFile(self.path) as file:
            for batch in file.iter_batches(self.rows_a_batch, columns=[name]):
                values = batch[name].flatten() if shape else batch[name]
                yield values.to_numpy(zero_copy_only=False).reshape(-1, *shape)

    def _check_free(self) -> None:
        if has_content(self.path):
            raise RandolphError(f"{self.shown} exists already. {ADVICE}")

    def _write_to(self, path: Path, chunks: Iterable[Decisions], about: dict[str, Any]) -> int:
        import pyarrow
        from pyarrow import parquet

        empty = _batch({name: np.empty((0, *shape), KINDS[name]) for name, shape in self.shapes.items()})
        schema = empty.schema.with_metadata({METADATA_KEY: json.dumps({"format": FORMAT, **about})})
        rows = 0
        with parquet.ParquetWriter(path, schema, compression="zstd", write_statistics=["games"]) as writer:
            for group in self._groups(chunks):
                table = pyarrow.Table.from_batches(group, schema)
                writer.write_table(table)
                rows += len(table)
        return rows

    def _groups(self, chunks: Iterable[Decisions]) -> Iterator[list[Any]]:
        group, size = [], 0
        for chunk in chunks:
            for start in range(0, len(chunk), self.rows_a_batch):
                group.append(_batch(chunk.dense(start, start + self.rows_a_batch)))
                size += group[-1].nbytes
                if size >= BYTES_A_GROUP:
                    yield group
                    group, size = [], 0
        if group:
            yield group


def _batch(arrays: dict[str, Array]) -> Any:
    import pyarrow

    lists = pyarrow.FixedSizeListArray.from_arrays
    return pyarrow.record_batch(
        {name: lists(rows.ravel(), rows.shape[1]) if rows.ndim > 1 else rows for name, rows in arrays.items()}
    )
