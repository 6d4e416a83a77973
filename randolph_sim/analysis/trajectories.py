"""The games of a simulation, a row a decision, for programs that learn."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from math import prod

import numpy as np

from randolph_sim.analysis.decision_files import DecisionFile
from randolph_sim.analysis.decisions import KINDS, Array, Decisions, record, row_shapes
from randolph_sim.analysis.run_files import setup_of
from randolph_sim.analysis.runs import Portable, Run, check_executor, cross_checked, play_chunk
from randolph_sim.analysis.workers import check_workers, in_chunks
from randolph_sim.errors import RandolphError

GIGABYTE = 10**9
MOST_BYTES = 2 * GIGABYTE
DOUBT = 8  # the size foretold by n games must pass the limit by DOUBT / n of it, since games differ in length


class Trajectories(Mapping[str, Array]):
    """Six NumPy arrays with a row for each decision, in the order of play. Each is an attribute and a key.

    `rows` is their length, and `fields` says what the columns of `observations` mean. After a run with `out`, an array
    is read from the file when you first ask for it.

    >>> data = rs.trajectories("push-over", games=3, seed=1)
    >>> list(data)
    ['observations', 'masks', 'actions', 'seats', 'games', 'returns']
    >>> data.observations[0, data.fields["dice"].slice].tolist()
    [0, 0]
    """

    def __init__(self, run: Run, workers: int = 1, executor: Executor | None = None, out: object = None) -> None:
        self.game, self.seed, self.bots = run.game, run.seed, run.bots
        self.fields = run.game.observation_fields()
        self._count = run.games
        self._shapes = row_shapes(run.game)
        self._arrays: dict[str, Array] = {}
        self._file = None if out is None else DecisionFile(out, self._shapes)
        with closing(self._play(check_workers(workers), check_executor(executor))) as chunks:
            if self._file is None:
                self._keep(chunks)
            else:
                about = {**setup_of(self.game, self.bots, self.seed), "games": run.games}
                self.rows = self._file.write(chunks, {**about, "fields": self.fields.records()})

    @property
    def observations(self) -> Array:
        """What the acting seat saw before its move, as one row of whole numbers. It holds nobody else's secret."""
        return self["observations"]

    @property
    def masks(self) -> Array:
        """A column for each of the game's actions: true if it was legal."""
        return self["masks"]

    @property
    def actions(self) -> Array:
        """The action that was taken."""
        return self["actions"]

    @property
    def seats(self) -> Array:
        """The seat that acted, from 0."""
        return self["seats"]

    @property
    def games(self) -> Array:
        """The game's number, from 0, as in the column `game` of a simulation's frame."""
        return self["games"]

    @property
    def returns(self) -> Array:
        """What the acting seat got at the end of that game: its entry of `State.returns`, with no discount."""
        return self["returns"]

    def __getitem__(self, name: str) -> Array:
        if name not in self._arrays and self._file is not None:
            self._arrays[name] = self._read(self._file, name)
        return self._arrays[name]

    def __contains__(self, name: object) -> bool:
        return name in KINDS

    def __iter__(self) -> Iterator[str]:
        return iter(KINDS)

    def __len__(self) -> int:
        return len(KINDS)

    def __repr__(self) -> str:
        place = f", in {self._file.shown}" if self._file else ""
        heading = f"{self.game.info.title}: {self.rows:,} decisions of {self._count:,} games, seed {self.seed}{place}"
        lines = [f"{name:13}{np.dtype(kind).name:8}{(self.rows, *self._shapes[name])}" for name, kind in KINDS.items()]
        return "\n".join([heading, *lines])

    def _play(self, workers: int, executor: Executor | None) -> Generator[Decisions, None, None]:
        table = Portable(self.game, executor) if workers > 1 or executor else self.game
        work = partial(record, table, self.bots, self.seed, self.fields.size)
        chunks = (chunk for [chunk] in in_chunks(work, range(self._count), workers, executor))
        again = partial(play_chunk, table, self.bots, self.seed, None)
        yield from cross_checked(chunks, table, again, lambda chunk: chunk.played)

    def _row_bytes(self, name: str) -> int:
        return int(np.dtype(KINDS[name]).itemsize) * prod(self._shapes[name])

    def _empty(self, name: str) -> Array:
        return np.empty((self.rows, *self._shapes[name]), KINDS[name])

    def _keep(self, chunks: Iterable[Decisions]) -> None:
        kept, games, row_bytes = [], 0, sum(map(self._row_bytes, KINDS))
        self.rows = 0
        for chunk in chunks:
            kept.append(chunk)
            for count in chunk.counts:  # game by game, so that a refusal does not depend on the chunks
                games, self.rows = games + 1, self.rows + count
                self._check_room(games, self.rows * row_bytes)
        self._arrays = {name: self._empty(name) for name in KINDS}
        stop = self.rows
        while kept:  # each chunk's memory is given back as the arrays fill
            chunk = kept.pop()
            for name, values in chunk.dense(0, len(chunk)).items():
                self._arrays[name][stop - len(chunk) : stop] = values
            stop -= len(chunk)

    def _check_room(self, games: int, size: int) -> None:
        foretold = size * self._count / games
        if size > MOST_BYTES or foretold > MOST_BYTES * (1 + DOUBT / games):
            raise RandolphError(
                f"The decisions of {self._count:,} games would take about {foretold / GIGABYTE:,.1f} GB of memory, and "
                f"the limit is {MOST_BYTES / GIGABYTE:g} GB. Stream them to a file with out='decisions.parquet', or "
                "play fewer games."
            )

    def _read(self, file: DecisionFile, name: str) -> Array:
        size = self.rows * self._row_bytes(name)
        if size > MOST_BYTES:
            raise RandolphError(
                f"The {name} would take {size / GIGABYTE:,.1f} GB of memory. Read {file.shown} in parts, with "
                "pyarrow.parquet.ParquetFile(…).iter_batches()."
            )
        whole, start = self._empty(name), 0
        for values in file.batches(name):
            whole[start : start + len(values)] = values
            start += len(values)
        return whole[:start]
