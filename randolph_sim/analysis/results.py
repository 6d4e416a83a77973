"""A finished simulation. It shows itself with the standard library, and imports pandas and matplotlib when asked."""

from __future__ import annotations

from concurrent.futures import Executor
from functools import cached_property
from typing import TYPE_CHECKING

from randolph_sim.analysis.runs import Run
from randolph_sim.analysis.simulation import columns, rows_of
from randolph_sim.stats.display import Rows, written
from randolph_sim.stats.intervals import Estimate

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

MOST_BARS = 30


class Simulation:
    """What `rs.simulate` gives. `rows` works anywhere; `frame`, `summary` and `plot` need a notebook or a program."""

    def __init__(self, run: Run, workers: int = 1, executor: Executor | None = None) -> None:
        self.game, self.seed, self.bots = run.game, run.seed, run.bots
        self._summary, self._file = run.summary, run.file
        self._rows = []
        for played in run.chunks(workers, executor):
            if run.file is None:
                self._rows += rows_of(played)

    def rows(self) -> dict[str, Estimate]:
        """Each seat's share of wins, the mean length and each ending's share, by name.

        >>> list(rs.simulate("push-over", games=10, players=2).rows())[:3]
        ['seat 0 (random) wins', 'seat 1 (random) wins', 'length']
        """
        return self._summary.estimates()

    @cached_property
    def frame(self) -> DataFrame:
        """A row a game: `game`, `length`, `outcome`, `return_0`, … and the `seed` that replays it."""
        import pandas as pd

        if self._file is None:
            return pd.DataFrame(self._rows, columns=columns(self.game))
        if self._file.is_parquet:
            return pd.read_parquet(self._file.path)
        return pd.read_csv(self._file.path)

    def summary(self) -> DataFrame:
        """Each seat's share of wins, the mean length and each ending's share, with 95% intervals."""
        import pandas as pd

        return pd.DataFrame(self._summary.rows()).set_index("name")

    def plot(self) -> Figure:
        """The seats' wins and the games' lengths, drawn by matplotlib."""
        from randolph_sim.analysis import plots

        figure = plots.NotebookFigure(figsize=(9, 3), layout="constrained")
        wins, lengths = figure.subplots(1, 2)
        shares = [self._summary.share(count) for count in self._summary.wins]
        errors = [[share.value - share.low for share in shares], [share.high - share.value for share in shares]]
        seats = [f"seat {seat}\n{bot}" for seat, bot in enumerate(self.bots)]
        wins.bar(seats, [share.value for share in shares], yerr=errors, capsize=4, color=plots.RED)
        wins.set_ylabel("wins, with 95% interval")
        plots.in_percent(wins)
        lengths.hist(self.frame["length"], bins=min(MOST_BARS, self.frame["length"].nunique()), color=plots.BLUE)
        lengths.set(xlabel="moves in a game", ylabel="games")
        figure.suptitle(f"{self.game.info.title}: {len(self.frame):,} games, seed {self.seed}")
        return figure

    def _table(self) -> Rows:
        summary, endings = self._summary, self.game.info.endings
        wins = zip(self.bots, summary.wins, strict=True)
        shown = [(f"Seat {seat} ({bot}) wins", summary.share(won), True) for seat, (bot, won) in enumerate(wins)]
        if sum(summary.wins) > summary.games:
            shown = [(f"{label}, alone or not", share, True) for label, share, _ in shown]
        shown.append(("Moves in a game", self.rows()["length"], False))
        shown += [(endings[ending], summary.share(count), True) for ending, count in summary.endings.items() if count]
        rows = []
        for label, found, is_share in shown:
            value, interval = written(found, percent=is_share)
            rows.append({"result": label, "estimate": value, "95% interval": interval.strip("()")})
        return Rows(rows, f"{self.game.info.title}, seed {self.seed}, games: {self._summary.games:,}")

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()

    def __repr__(self) -> str:
        return repr(self._table())
