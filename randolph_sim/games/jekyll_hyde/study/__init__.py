"""The games behind Jekyll & Hyde's chapter, and its plots."""

from collections.abc import Callable
from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.jekyll_hyde.rules import EACH_KIND, JEKYLL, SETUPS

SLUG = "jekyll-hyde"
MIRROR_GAMES = {"random": 10_000, "easy": 2000, "normal": 800, "strong": 120}
WINS = {"escape": "a Jekyll escapes", "jekylls-captured": "four Jekylls caught", "hydes-captured": "four Hydes taken"}
ZONES = {"front row": [0, 1, 2, 3], "outer files": [0, 3, 4, 7]}
COUNTS = range(EACH_KIND + 1)


def jekylls_in(zone: str, kinds: list[int]) -> int:
    return sum(kinds[piece] == JEKYLL for piece in ZONES[zone])


def _setup_trial(game: Game, count_of: Callable[[list[int]], int], index: int, seed: int) -> Row:
    """Every count is tried equally often, in both seats, against a set-up drawn by lot."""
    count, seat = index // 2 % len(COUNTS), index % 2
    setup = pick(KeyedRandom(seed), [action for action, kinds in enumerate(SETUPS) if count_of(kinds) == count])
    table = Table(game, seed, [make_bot(game, "normal")] * 2)
    for mover in range(2):
        table.apply(setup if mover == seat else finish(table.decide()))
    table.play_out()
    return {str(count): float(seat in table.state.winners)}


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    return {
        **studies.ladder(game, [1000, 600, 300]),
        **{level: studies.games(game, level, size) for level, size in MIRROR_GAMES.items()},
        **{zone: Batch(2000, partial(_setup_trial, game, partial(jekylls_in, zone))) for zone in ZONES},
    }


def endings_plot(study: Study) -> Figure:
    series = {words: [study.chance(level, ending) for level in LEVELS] for ending, words in WINS.items()}
    return plots.trends(series, LEVELS, "both players' level", "share of games")


def setups_plot(study: Study) -> Figure:
    series = {f"in the {zone}": [study.chance(zone, str(count)) for count in COUNTS] for zone in ZONES}
    return plots.trends(series, [str(count) for count in COUNTS], "Jekylls", "wins")
