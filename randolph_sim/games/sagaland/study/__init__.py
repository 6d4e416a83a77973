"""The games behind Sagaland's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.games._trails.study import tables
from randolph_sim.games.catalog import load
from randolph_sim.games.sagaland.bots import Habits, Seeker

SLUG = "sagaland"
PATIENCES = [3, 5, 7, 9, 11, 12]
FORGETTING = [0.05, 0.1, 0.2]
TABLES = {2: 300, 3: 200, 4: 200, 5: 200, 6: 200}


def _honest(patience: int = 0, forgets: float = 0.0) -> Habits:
    """The strong bot, but never bluffing."""
    return Habits(forgets, patience, spite=1.0, watches=True)


def _against_haste(game: Game, habits: Habits, index: int, seed: int) -> Row:
    seat = index % 2
    table = Table(game, seed, [Seeker(game, habits if other == seat else _honest()) for other in range(2)])
    table.play_out()
    return {"wins": float(seat in table.state.winners)}


def _observe(table: Table) -> Row:
    return {**studies.outcome(table), "rounds": table.state.turns // table.game.players + 1}


def batches() -> dict[str, Batch]:
    game = load(SLUG, 2)
    return {
        **studies.ladder(game, [150, 250, 500]),
        "strong against random": studies.duel(game, "strong", "random", 300),
        **{f"waits for {k}": Batch(700, partial(_against_haste, game, _honest(k))) for k in PATIENCES},
        **{f"forgets {rate}": Batch(250, partial(_against_haste, game, _honest(0, rate))) for rate in FORGETTING},
        **tables(SLUG, TABLES, _observe),
    }


def patience_plot(study: Study) -> Figure:
    estimates = {f"{k} trees": study.chance(f"waits for {k}") for k in PATIENCES}
    return plots.intervals(estimates, "wins against one who runs at once", 0.5)
