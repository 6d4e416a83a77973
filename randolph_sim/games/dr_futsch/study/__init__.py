"""The rounds behind Dr. Futsch's chapter, and its plot."""

from collections import defaultdict
from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.dr_futsch.bots import CLUES_HEEDED
from randolph_sim.games.dr_futsch.deck import DECK
from randolph_sim.games.dr_futsch.questioning import BEST
from randolph_sim.games.dr_futsch.rules import CARDS
from randolph_sim.games.dr_futsch.ui.odds import lone_round

SLUG = "dr-futsch"
LADDER_ROUNDS = 6
METHODS = {
    "the best tree": 0,
    "any card that fits every clue": CARDS,
    "any that fits the last three": CLUES_HEEDED["normal"],
    "any that fits the last two": CLUES_HEEDED["easy"],
}
TABLES = [3, 4, 6]


def _lone_trial(heeded: int, _index: int, seed: int) -> Row:
    return {"cards": finish(lone_round(heeded, seed))[0]}


def batches() -> dict[str, Batch]:
    return {
        **studies.ladder(load(SLUG, 2, rounds=LADDER_ROUNDS), [300, 1000, 1000]),
        **{name: Batch(20_000, partial(_lone_trial, heeded)) for name, heeded in METHODS.items()},
        **{f"{players} players": studies.games(load(SLUG, players, rounds=1), "strong", 5000) for players in TABLES},
    }


def _strongs_lengths(clues: list[tuple[int, int]], known: dict[int, dict[int, float]]) -> dict[int, float]:
    """The expected number of suspects that take each number of further cards, when best cards are chosen by lot."""
    suspects = DECK.suspects(clues)
    if suspects not in known:
        found: dict[int, float] = defaultdict(float)
        cards = finish(BEST.best_cards(clues)) if clues else [0]  # all first cards are alike
        for card in cards:
            found[1] += (suspects >> card & 1) / len(cards)
            for branch in BEST.branches(clues, card):
                for length, count in _strongs_lengths(branch, known).items():
                    found[length + 1] += count / len(cards)
        known[suspects] = found
    return known[suspects]


def first_askers_chance(players: int) -> float:
    """Exactly, between strong bots: nobody else may need fewer cards."""
    shares = {length: count / CARDS for length, count in _strongs_lengths([], {}).items()}
    return sum(
        share * sum(shares[other] for other in shares if other >= own) ** (players - 2) for own, share in shares.items()
    )


def lengths_plot() -> Figure:
    lengths = finish(BEST.lengths([]))
    counts = range(1, max(lengths) + 1)
    figure, axes = plots.canvas("cards shown, the exact one included", "disguises")
    axes.bar_label(axes.bar(counts, [lengths.count(count) for count in counts], color=plots.RED), color=plots.INK)
    return figure
