"""The races behind the snails' chapter, and its plots."""

from matplotlib.figure import Figure

from randolph_sim.analysis import panels, plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.games.catalog import load
from randolph_sim.games.tempo_kleine_schnecke.prospects import beats
from randolph_sim.games.tempo_kleine_schnecke.rules import FIRST_AND_LAST, INFO, SNAILS, TempoState
from randolph_sim.games.tempo_kleine_schnecke.ui import odds

TRACK = INFO.option("track").default
TRACKS = [2, 5, TRACK, 12]
RACES = 10_000
LENGTHS = odds.race_lengths(TRACK)


def _race(table: Table) -> Row:
    state = studies.last_state(table, TempoState)
    lengths = LENGTHS if state.game.track == TRACK and not state.game.last_wins else {}
    ends = {f"ends on {throw}": float(state.throws() == throw) for throw in lengths}
    return {"throws": state.throws(), "red wins": float(0 in state.winners), **ends}


def batches() -> dict[str, Batch]:
    games = {f"track {track}": load(INFO.slug, SNAILS, track=track) for track in TRACKS}
    games[FIRST_AND_LAST] = load(INFO.slug, SNAILS, FIRST_AND_LAST)
    return {name: studies.games(game, "random", RACES, _race) for name, game in games.items()}


def lengths_plot(study: Study) -> Figure:
    rows = {
        str(throw): panels.Comparison("", chance, study.chance(f"track {TRACK}", f"ends on {throw}"))
        for throw, chance in LENGTHS.items()
    }
    figure = panels.chance_bars(rows, "Throws until the first snail is home")
    figure.set_size_inches(plots.WIDTH_INCHES, 3)
    return figure


def lead_plot() -> Figure:
    figure, axes = plots.canvas("the leader's lead, in steps", "chance that the leader is first")
    for index, pack in enumerate((TRACK, 5, 3)):
        chances = [float(beats(pack - lead, (pack,) * (SNAILS - 1))) for lead in range(pack)]
        axes.plot(chances, marker=plots.MARKERS[index], color=plots.COLOURS[index], label=f"the rest need {pack}")
    axes.set_ylim(0, 1.03)
    plots.in_percent(axes)
    plots.legend(axes, 2)
    return figure
