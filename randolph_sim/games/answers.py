"""What `rs.odds` and `rs.solve` give, and the commands of those names print."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from randolph_sim.engine.game import Game
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.rng import MAX_SEED
from randolph_sim.engine.work import Work
from randolph_sim.games import exact
from randolph_sim.stats.display import Row, Rows, table
from randolph_sim.stats.experiments import measured, odds_row
from randolph_sim.stats.turns import MAX_TRIALS


class OddsTable(Rows):
    """What `rs.odds` gives: a dict for each question, with `name`, `exact`, `estimate`, `low`, `high` and `trials`."""

    def __init__(
        self, game: Game, trials: object, seed: object, progress: Callable[[str, int, int], None] | None = None
    ) -> None:
        super().__init__(title=f"{game.info.title}: exact and simulated")
        experiments = exact.odds_for(game).experiments(game)
        count = whole_number("The number of trials", trials, 1, MAX_TRIALS)
        first = whole_number("The seed", seed, 0, MAX_SEED)
        self._labels: dict[str, Row] = {}
        self._written: dict[str, Row] = {}
        for done, experiment in enumerate(experiments, 1):
            for measure, estimate in measured(experiment, count, first + done):
                row = odds_row(experiment, measure, estimate)
                self.append({**row, "exact": measure.exact})
                question = f"{experiment.label or experiment.name}: {measure.label or measure.name}"
                self._labels[row["name"]] = {"question": question, "exact": measure.exact, "simulated": estimate}
                self._written[row["name"]] = row
            if progress:
                progress("questions", done, len(experiments))

    def as_text(self) -> list[Row]:
        """The same rows with each exact value written out, as a file can hold them."""
        return [self._written[row["name"]] for row in self]

    def _shown(self) -> Sequence[Row]:
        return [self._labels.get(row.get("name", ""), row) for row in self]


class Solution(dict[str, Any]):
    """What `rs.solve` gives: a dict with the `value`, a `line` of best play, and whatever else the solver found."""

    title = ""

    def as_text(self) -> dict[str, Any]:
        """The same with each fraction written out, as a file can hold it."""
        return {name: str(value) if isinstance(value, Fraction) else value for name, value in self.items()}

    def _repr_html_(self) -> str:
        return table(self, self.title)._repr_html_()

    def __repr__(self) -> str:
        return repr(table(self, self.title))


def solving(game: Game) -> Work[Solution]:
    solution = Solution((yield from exact.solver_for(game).solve(game)))
    solution.title = f"{game.info.title}, solved"
    if "exact" in solution:
        solution["exact"] = Fraction(solution["exact"])
    return solution
