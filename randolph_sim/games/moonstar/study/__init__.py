"""The boards and games behind Moonstar's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.games._corona.game import ceiling
from randolph_sim.games._corona.greedy import GRADES, best_greedy_finish, grade
from randolph_sim.games._corona.layout import Format, scattered
from randolph_sim.games._corona.position import STARS
from randolph_sim.games._corona.rules import INTERVAL, CoronaState
from randolph_sim.games._corona.ui.odds import best_score
from randolph_sim.games.catalog import load
from randolph_sim.games.moonstar.rules import LOWEST_BID

SLUG = "moonstar"
# Every total of seven moons that each score 1, 5 or 10.
SCORES = sorted({10 * tens + 5 * fives + 7 - tens - fives for tens in range(8) for fives in range(8 - tens)})
GAPS = range(1, STARS // 2 + 1)
VARIANTS = [
    "more-moons-and-dice",
    "more-moons",
    "more-dice",
    "different-planets",
    "favourite-star",
    "no-planets",
    "advanced-scoring",
    "more-moves",
]


def _rules(variant: str) -> Format:
    return studies.first_state(load(SLUG, variant=variant), CoronaState).game.rules


def _board(rules: Format, in_full: bool, _index: int, seed: int) -> Row:
    layout = scattered(rules, KeyedRandom(seed))
    position = layout.position(rules)
    best, glanced = best_score(position), best_greedy_finish(position).score
    row = {"best": best, "top": int(best == ceiling(rules)), "glance": glanced, "glance is best": int(glanced == best)}
    if in_full:
        apart, level = (layout.planets[0] - layout.planets[1]) % STARS, grade(position)
        gap = min(apart, STARS - apart)
        row |= {f"best is {score}": int(best == score) for score in SCORES}
        row |= {name: int(level == index) for index, name in enumerate(GRADES)}
        row |= {"below 20": int(best < LOWEST_BID), "50 or more": int(best >= 50), f"top at gap {gap}": row["top"]}
    return row


def _auctions(table: Table) -> Row:
    """One round from each game, drawn by lot, so that the intervals count independent games."""
    ends = [state.clone() for state, _ in studies.replay(table, CoronaState) if state.phase == INTERVAL]
    state = pick(KeyedRandom(table.seed), ends)
    bid = state.auction.bid
    return {
        "rounds": len(ends),
        "failed": int(state.position.score < bid),
        "best was bid": int(bid == best_score(state.start)),
        "seconds": state.auction.elapsed,
    }


def batches() -> dict[str, Batch]:
    return {
        **studies.ladder(load(SLUG, players=2), [300, 400, 400]),
        "standard": Batch(30_000, partial(_board, _rules("standard"), True)),
        **{variant: Batch(2000, partial(_board, _rules(variant), False)) for variant in VARIANTS},
        **{
            f"{level} table": studies.games(load(SLUG), level, 200, _auctions) for level in ("easy", "normal", "strong")
        },
    }


def scores_plot(study: Study) -> Figure:
    figure, axes = plots.canvas("best score", "share of boards")
    shares = [study.chance("standard", f"best is {score}") for score in SCORES]
    errors = [[share.value - share.low for share in shares], [share.high - share.value for share in shares]]
    colours = [plots.RED if score == SCORES[-1] else plots.BLUE for score in SCORES]
    axes.bar(SCORES, [share.value for share in shares], 0.9, yerr=errors, color=colours, ecolor=plots.GREY)
    plots.in_percent(axes)
    return figure


def gaps_plot(study: Study) -> Figure:
    return plots.intervals({f"{gap} apart": study.chance("standard", f"top at gap {gap}") for gap in GAPS}, "70 is on")
