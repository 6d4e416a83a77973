"""The games behind Mäusefieber's chapter, and its plot."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.engine.game import Game
from randolph_sim.games._tabletop.hand import TICKS_A_SECOND
from randolph_sim.games.catalog import load
from randolph_sim.games.mausefieber.bots import HIGHEST, NEAREST, REFLEXES, THRIFTY, Forager
from randolph_sim.games.mausefieber.rules import MiceState

SLUG = "mausefieber"
MATCHES = [(HIGHEST, NEAREST), (THRIFTY, NEAREST), (THRIFTY, HIGHEST)]
GAMES = 200


def _match(game: Game, tastes: tuple[str, str], index: int, seed: int) -> Row:
    seat = index % 2
    state = studies.last_state(play(game, tastes[::-1] if seat else tastes, seed), MiceState)
    return {
        "wins": float(seat in state.winners),
        "loses": float(1 - seat in state.winners),
        "lead in pips": state.score(seat) - state.score(1 - seat),
        "lead in cubes": len(state.hoards[seat]) - len(state.hoards[1 - seat]),
        "seconds": state.ticks / TICKS_A_SECOND,
    }


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    for taste in (NEAREST, HIGHEST, THRIFTY):
        game.bot_makers[taste] = partial(Forager, reflex=REFLEXES["strong"], taste=taste)
    return {
        **studies.ladder(game, [40, 100, 100]),
        **{" v. ".join(tastes): Batch(GAMES, partial(_match, game, tastes)) for tastes in MATCHES},
        "seats": studies.games(game, "normal", 300),
    }


def leads_plot(study: Study) -> Figure:
    leads = {"\nv. ".join(tastes): study.mean(" v. ".join(tastes), "lead in pips") for tastes in MATCHES}
    figure = plots.intervals(leads, "mean lead of the first, in pips", mark=0, shares=False)
    figure.set_figheight(2.3)
    return figure
