"""The games behind Foxy's chapter, and its plots."""

from fractions import Fraction
from functools import partial
from math import comb

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.foxy.rules import HOLLOWS, PIECES, SOWING, FoxyState

SLUG = "foxy"
MIRROR_GAMES = {"random": 4000, "easy": 2000, "normal": 500, "strong": 80}
LINE = 4  # hollows on each of the three lines from a corner
DROPS = range(LINE + 1)


def _observe(table: Table) -> Row:
    state = studies.last_state(table, FoxyState)
    return {
        "opener wins": float(state.winners == [0]),
        "capped": float(not state.winners),
        "swapped": float(state.swapped),
        "moves": state.plies,
        "left over": max(state.left),
    }


def _opening_trial(game: Game, _index: int, seed: int) -> Row:
    """Yellow opens with a move drawn by lot, each possible number of drops being as likely, and keeps its colour."""
    table, rng = Table(game, seed, [make_bot(game, "normal")] * 2), KeyedRandom(seed, 9)
    state = studies.last_state(table, FoxyState)
    while state.phase != SOWING:
        table.apply(state.random_action(rng))
    drops = {end: len(state.sown(end)) for end in state.legal_actions()}
    count = pick(rng, sorted(set(drops.values())))
    table.apply(pick(rng, [end for end in drops if drops[end] == count]))
    while not state.is_terminal():
        table.apply(finish(table.decide()))
    return {str(count): float(state.winners == [0])}


def batches() -> dict[str, Batch]:
    game, no_pie = load(SLUG), load(SLUG, pie=False)
    return {
        **studies.ladder(game, [1000, 400, 120]),
        "strong against random": studies.duel(game, "strong", "random", 80),
        **{f"{level} with pie": studies.games(game, level, size, _observe) for level, size in MIRROR_GAMES.items()},
        **{f"{level} without": studies.games(no_pie, level, size, _observe) for level, size in MIRROR_GAMES.items()},
        "must deposit": studies.games(load(SLUG, must_deposit=True), "normal", 500, _observe),
        "openings": Batch(1400, partial(_opening_trial, no_pie)),
    }


def chance_of_a_clear_line() -> Fraction:
    """That scattered greys leave one of a corner's three lines wholly empty, by inclusion and exclusion."""
    ways = sum((-1) ** (k + 1) * comb(3, k) * comb(len(HOLLOWS) - LINE * k, PIECES) for k in (1, 2, 3))
    return Fraction(ways, comb(len(HOLLOWS), PIECES))


def fairness_plot(study: Study) -> Figure:
    rules = {"without the pie rule": "without", "with it": "with pie"}
    series = {
        name: [study.chance(f"{level} {rule}", "opener wins") for level in LEVELS] for name, rule in rules.items()
    }
    figure = plots.trends(series, LEVELS, "both players' level", "the first player wins")
    figure.axes[0].axhline(0.5, color=plots.INK, linestyle="--", linewidth=1)
    return figure


def openings_plot(study: Study) -> Figure:
    estimates = {f"drops {count}": study.chance("openings", str(count)) for count in DROPS}
    return plots.intervals(estimates, "Yellow wins", 0.5)
