"""The games behind Super Bingo's chapter, and its plot."""

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row
from randolph_sim.bots.table import Table
from randolph_sim.games.catalog import load
from randolph_sim.games.super_bingo.cards import LAYOUTS, NUMBERS
from randolph_sim.games.super_bingo.rules import FULL_CARD, INFO, LINE, BingoState
from randolph_sim.games.super_bingo.ui import odds

GAMES = 2000
TABLES = [2, 4, 6]


def _game(table: Table) -> Row:
    return {**studies.outcome(table), "draws": len(studies.last_state(table, BingoState).drawn)}


def batches() -> dict[str, Batch]:
    return {
        f"{kind}, {goal}, {cards} cards": studies.games(
            load(INFO.slug, cards, kind, goal=goal, by_hand=False), "random", GAMES, _game
        )
        for kind in LAYOUTS
        for goal in (LINE, FULL_CARD)
        for cards in TABLES
    }


def waiting_plot() -> Figure:
    figure, axes = plots.canvas("balls drawn", "chance for one number card")
    curves = {"a line": odds.no_line_yet(NUMBERS), "a full card": odds.none_full_yet(NUMBERS, 1)}
    for index, (name, not_yet) in enumerate(curves.items()):
        chances = [float(1 - chance) for chance in not_yet]
        axes.plot(chances, ("-", "--")[index], color=plots.COLOURS[index], linewidth=2, label=name)
    plots.in_percent(axes)
    plots.legend(axes)
    return figure
