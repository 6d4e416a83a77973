"""The games behind Blitz's chapter, its exact count, and its plots."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.games.blitz.field import SEA, SPAN, TOWER
from randolph_sim.games.blitz.rules import CHASING, MOVING, REMOVED, BlitzState
from randolph_sim.games.catalog import load

SLUG = "blitz"
# Between normal bots: the number of games, the players, the variant and the layout
TABLES = {
    "two players": (240, 2, "standard", 1),
    "two, layout 2": (80, 2, "standard", 2),
    "two, layout 3": (80, 2, "standard", 3),
    "two, quick start": (80, 2, "quick", 1),
    "three players": (75, 3, "standard", 1),
    "four players": (140, 4, "standard", 1),
    "four, layout 2": (80, 4, "standard", 2),
}


def observe(table: Table) -> Row:
    end = studies.last_state(table, BlitzState)
    tally: Counter[str] = Counter()
    pioneers: list[int] = []
    for state, action in studies.replay(table, BlitzState):
        field = state.field
        pioneers = pioneers or [seat for seat, built in enumerate(field.built) if built]
        order = end.game.order_of(action) if state.phase in (MOVING, CHASING) else 0
        for cell in field.victims(state.player, order // SPAN, order % SPAN) if order else []:
            tally["captures"] += 1
            tally["against the sea"] += field.cells[2 * cell - order % SPAN] == SEA
            tally["towers captured"] += field.cells[cell] >= TOWER
    counts = {name: tally[name] for name in ("captures", "against the sea", "towers captured")}
    first_tower = float(bool(pioneers) and pioneers[0] in end.winners)
    return {**studies.outcome(table), **counts, "rounds": end.turns / end.game.players, "first tower wins": first_tower}


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    return {
        **studies.ladder(game, [200, 100, 60]),
        "strong against random": studies.duel(game, "strong", "random", 60),
        **{
            name: studies.games(load(SLUG, players, variant, layout=layout), "normal", size, observe)
            for name, (size, players, variant, layout) in TABLES.items()
        },
    }


def loses_two(spread: list[int]) -> bool:
    """Whether one turn of removals can clear an army out of two territories."""
    return sum(sorted(spread)[:2]) <= REMOVED


def chance_of_losing_two(sizes: list[int], men: int) -> Fraction:
    """The same, exactly, for an army on points drawn by lot from territories of these sizes."""
    ways = 0
    for others in product(*(range(size + 1) for size in sizes[1:])):
        spread = [men - sum(others), *others]
        if spread[0] >= 0 and loses_two(spread):
            ways += prod(comb(size, count) for size, count in zip(sizes, spread, strict=True))
    return Fraction(ways, comb(sum(sizes), men))


def seats_plot(study: Study) -> Figure:
    even = {name: study.chance(name, "seat 0 wins") for name, table in TABLES.items() if table[1] != 3}
    return plots.intervals(even, "wins for the side that starts", mark=0.5)
