"""The races behind Derby's chapter, and its plot."""

from functools import cache

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row
from randolph_sim.bots.table import Table
from randolph_sim.engine.info import Setup
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.derby.rules import INFO, RECYCLING, Derby, DerbyState
from randolph_sim.games.derby.ui import odds

TRACK = INFO.option("track").default
SHORT = 2
RACES = 10_000


def _race(table: Table) -> Row:
    state = studies.last_state(table, DerbyState)
    alone = {f"seat {seat} alone": float(state.winners == [seat]) for seat in range(table.game.players)}
    return {**alone, "tie": float(len(state.winners) > 1), "throws": state.throws()}


def batches() -> dict[str, Batch]:
    games = {
        **{f"{players} players": load(INFO.slug, players) for players in INFO.players},
        "short": load(INFO.slug, 2, track=SHORT),
        **{variant: load(INFO.slug, 2, variant) for variant in ("long", RECYCLING)},
    }
    return {name: studies.games(game, "random", RACES, _race) for name, game in games.items()}


@cache
def exact(players: int, track: int = TRACK) -> list[float]:
    """Each seat's chance of winning alone, and then that of a tie."""
    game = Derby(Setup(INFO, players, None, {"track": track}))
    return finish(odds.opening_chances(game))[: players + 1]


def edge(track: int) -> float:
    """By how much the first of two players is likelier to win than the second."""
    return exact(2, track)[0] - exact(2, track)[1]


def edge_plot() -> Figure:
    figure, axes = plots.canvas("squares on the track", "gap between the two chances")
    tracks = range(SHORT, TRACK + 1)
    axes.plot(tracks, [abs(edge(track)) for track in tracks], color=plots.GREY, linewidth=1)
    for seat, name in enumerate(["first player ahead", "second player ahead"]):
        ahead = [track for track in tracks if (edge(track) < 0) == seat]
        gaps = [abs(edge(track)) for track in ahead]
        axes.plot(ahead, gaps, plots.MARKERS[seat], color=plots.COLOURS[seat], label=name)
    axes.set_yscale("log")
    axes.yaxis.set_major_formatter(lambda gap, _: f"1 in {round(1 / gap):,}")
    axes.minorticks_off()
    plots.legend(axes)
    return figure
