"""The deals and games behind Biene Maja's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import panels, plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games._pairs.deck import CARDS
from randolph_sim.games._pairs.reflexes import PILE
from randolph_sim.games._pairs.study import ladders
from randolph_sim.games._pairs.ui import odds
from randolph_sim.games.biene_maja.rules import INFO
from randolph_sim.games.catalog import load

SHUFFLES = 50_000
ROUNDS = 5_000
LENGTHS = range(2, PILE + 1)
ALERTNESS = [20, 40, 60, 80, 100]  # in percent


def _rows(_index: int, seed: int) -> Row:
    deck = odds.shuffled(KeyedRandom(seed))
    return {f"quiet {length}": float(odds.is_quiet(deck[:length])) for length in LENGTHS}


def _round(alertness: int, _index: int, seed: int) -> Row:
    rng = KeyedRandom(seed)
    return {"share": odds.captains_cards(odds.shuffled(rng), alertness / 100, rng) / CARDS}


def batches() -> dict[str, Batch]:
    return {
        "shuffles": Batch(SHUFFLES, _rows),
        **{f"alertness {level}": Batch(ROUNDS, partial(_round, level)) for level in ALERTNESS},
        **ladders(INFO.slug, 8_000, 60),
        "strong meets random": studies.duel(load(INFO.slug), "strong", "random", 4_000),
    }


def quiet_plot(study: Study) -> Figure:
    rows = {
        str(length): panels.Comparison("", odds.no_match(length), study.chance("shuffles", f"quiet {length}"))
        for length in LENGTHS
    }
    figure = panels.chance_bars(rows, "Cards in a row with no matching neighbours")
    figure.set_size_inches(plots.WIDTH_INCHES, 2.8)
    return figure


def captain_plot(study: Study) -> Figure:
    shares = {"the Captain": [study.mean(f"alertness {level}", "share") for level in ALERTNESS]}
    figure = plots.trends(shares, [f"{level}%" for level in ALERTNESS], "matches that are called", "share of the deck")
    axes = figure.axes[0]
    for players in (2, 3, 4):
        axes.axhline(1 / players, color=plots.GREY, linestyle="--", linewidth=1)
        axes.text(-0.1, 1 / players + 0.008, f"an equal share among {players}", color=plots.INK, fontsize=9)
    axes.set_ylim(0, 0.85)
    return figure
