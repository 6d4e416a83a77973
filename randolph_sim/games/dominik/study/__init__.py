"""The deals and games behind Dominik's chapter, and its plot."""

from matplotlib.figure import Figure

from randolph_sim.analysis import panels, plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.games._pairs.deck import DRAW
from randolph_sim.games._pairs.details import HAND_SIZES
from randolph_sim.games._pairs.study import ladders
from randolph_sim.games._pairs.ui import odds
from randolph_sim.games.catalog import load
from randolph_sim.games.dominik.rules import INFO

GAMES = 10_000


def _opening(table: Table) -> Row:
    players = table.game.players
    first_move = table.actions[HAND_SIZES[players] * players + 1]
    return {**studies.outcome(table), "must draw": float(first_move == DRAW)}


def batches() -> dict[str, Batch]:
    tables = {
        f"{count} players": studies.games(load(INFO.slug, count), "random", GAMES, _opening) for count in HAND_SIZES
    }
    return {**tables, **ladders(INFO.slug, 8_000, 60)}


def drawing_plot(study: Study) -> Figure:
    rows = {
        f"{size} ({players} players)": panels.Comparison(
            "", odds.must_draw(size), study.chance(f"{players} players", "must draw")
        )
        for players, size in HAND_SIZES.items()
    }
    figure = panels.chance_bars(rows, "Cards in the hand")
    figure.set_size_inches(plots.WIDTH_INCHES, 2.8)
    return figure
