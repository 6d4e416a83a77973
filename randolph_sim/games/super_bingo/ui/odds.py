"""The exact number of draws to a first line and to a full card, for cards dealt independently.

All cards hear the same balls, so they do not finish independently. They are independent, though, once it is known how
many balls of each column are out. So the sums for several cards run over those counts.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, combinations_with_replacement, product
from math import comb, perm, prod
from operator import mul

from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import plural
from randolph_sim.engine.work import Work
from randolph_sim.games.super_bingo.cards import FREE, LAYOUTS, Layout, draws_to_cover, random_times
from randolph_sim.games.super_bingo.rules import MOST_PLAYERS, SuperBingo
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

Counts = tuple[int, ...]

_line_means: dict[Layout, list[float]] = {}
LABELS = {"numbers": "Draw from {balls} numbers, for {cards}", "pictures": "Draw from {balls} pictures, for {cards}"}


def _unions(layout: Layout, lines: list[list[int]]) -> Iterator[tuple[int, set[int]]]:
    """For inclusion and exclusion: each set of the lines as its sign, and the cells that it needs balls for."""
    for size in range(len(lines) + 1):
        for chosen in combinations(lines, size):
            yield (-1) ** size, {cell for line in chosen for cell in line if layout.blank[cell] != FREE}


def _heights(layout: Layout) -> list[int]:
    """How many balls a card has in each column."""
    return [sum(layout.blank[cell] != FREE for cell in column) for column in layout.columns]


@cache
def no_line_yet(layout: Layout) -> list[Fraction]:
    """By the number of balls drawn: the chance that one card has no line."""
    signs: Counter[int] = Counter()
    for sign, cells in _unions(layout, layout.lines):
        signs[len(cells)] += sign
    return [
        sum((Fraction(sign * perm(drawn, size), perm(layout.balls, size)) for size, sign in signs.items()), Fraction(0))
        for drawn in range(layout.balls + 1)
    ]


def _unfilled(layout: Layout, heights: Counts, cells: Counts, out: Counts) -> float:
    """The chance that in each of some columns so many given cells are covered, but not the whole column."""
    size = layout.column_balls
    return prod(
        perm(count, given) / perm(size, given) - perm(count, height) / perm(size, height)
        for height, given, count in zip(heights, cells, out, strict=True)
    )


def line_means(layout: Layout) -> Work[list[float]]:
    """The mean draws to the first line among one card, two, and so on. For cards three or five columns wide.

    The chance of no line is a sum of products over the columns, so the inner pair is tabulated once for all the rest.
    """
    if layout in _line_means:
        return _line_means[layout]
    side, size, heights = layout.side, layout.column_balls, _heights(layout)
    outer, inner = (0, side - 1, side // 2), (1, side - 2) if side > 3 else ()
    outer_heights, inner_heights = tuple(heights[c] for c in outer), tuple(heights[c] for c in inner)
    terms: dict[Counts, Counter[Counts]] = {}
    for sign, cells in _unions(layout, layout.crossing):
        used = Counter(cell // side for cell in cells)
        if all(used[column] < heights[column] for column in range(side)):
            terms.setdefault(tuple(used[c] for c in inner), Counter())[tuple(used[c] for c in outer)] += sign
    # Two mirror-image columns can trade their counts, so each pair stands for both orders.
    pairs = combinations_with_replacement(range(size + 1), 2)
    mirrored: list[tuple[Counts, int]] = [((a, b), comb(size, a) * comb(size, b) * (1 + (a != b))) for a, b in pairs]
    inner_counts = mirrored if inner else [((), 1)]
    table = [[_unfilled(layout, inner_heights, cells, out) for cells in terms] for out, _ in inner_counts]
    shares = [
        [ways / comb(layout.balls, drawn + sum(out)) for out, ways in inner_counts]
        for drawn in range(len(outer) * size + 1)
    ]
    means = [0.0] * MOST_PLAYERS
    for (edges, ways), centre in product(mirrored, range(size + 1)):
        out = (*edges, centre)
        factors = [
            sum(sign * _unfilled(layout, outer_heights, cells, out) for cells, sign in signs.items())
            for signs in terms.values()
        ]
        no_line, weighted = [sum(map(mul, factors, row)) for row in table], shares[sum(out)]
        for cards in range(MOST_PLAYERS):
            weighted = list(map(mul, weighted, no_line))
            means[cards] += ways * comb(size, centre) * sum(weighted)
        yield
    _line_means[layout] = means
    return means


def _all_full(layout: Layout, cards: int) -> list[Fraction]:
    """By the number of balls drawn: the chance that all of so many cards are full."""
    size, ways, scale = layout.column_balls, [1], 1
    for height in _heights(layout):
        longer = [0] * (len(ways) + size)
        for (drawn, count), out in product(enumerate(ways), range(height, size + 1)):
            longer[drawn + out] += count * comb(size, out) * comb(out, height) ** cards
        ways, scale = longer, scale * comb(size, height) ** cards
    return [Fraction(count, scale * comb(layout.balls, drawn)) for drawn, count in enumerate(ways)]


def none_full_yet(layout: Layout, cards: int) -> list[Fraction]:
    """By the number of balls drawn: the chance that none of the cards is full."""
    chances = [Fraction(1)] * (layout.balls + 1)
    for full in range(1, cards + 1):
        sign = (-1) ** full * comb(cards, full)
        chances = [sum_so_far + sign * each for sum_so_far, each in zip(chances, _all_full(layout, full), strict=True)]
    return chances


def mean_draws(layout: Layout, cards: int) -> Work[Sequence[Fraction | float]]:
    """To the first line, and to the first full card."""
    line = sum(no_line_yet(layout), Fraction(0)) if cards == 1 else (yield from line_means(layout))[cards - 1]
    return [line, sum(none_full_yet(layout, cards), Fraction(0))]


def _trial(layout: Layout, cards: int, rng: Rng) -> Sequence[float]:
    times = random_times(list(range(layout.balls)), layout.balls, rng)
    dealt = [layout.random_card(rng) for _ in range(cards)]
    return [min(draws_to_cover(card, patterns, times) for card in dealt) for patterns in (layout.lines, layout.whole)]


def _experiment(kind: str, cards: int) -> Experiment:
    layout = LAYOUTS[kind]
    measures = [
        Measure("mean draws to a first line", False, label="Mean draws to a first line"),
        Measure("mean draws to a full card", False, label="Mean draws to a full card"),
    ]
    name = f"{layout.balls} {kind}, {plural(cards, 'card')}"
    label = LABELS[kind].format(balls=layout.balls, cards=plural(cards, "card"))
    return Experiment(
        name, measures, quick(partial(_trial, layout, cards)), partial(mean_draws, layout, cards), label=label
    )


def experiments(game: SuperBingo) -> list[Experiment]:
    return [_experiment(kind, cards) for kind in LAYOUTS for cards in (1, game.players)]


def more_experiments(game: SuperBingo) -> list[Experiment]:
    return [_experiment(kind, cards) for kind in LAYOUTS for cards in range(1, MOST_PLAYERS + 1)]


ODDS = Odds(experiments, more=more_experiments, unaffected_by=["goal", "by_hand"])
