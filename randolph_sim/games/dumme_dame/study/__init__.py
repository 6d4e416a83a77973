"""The games behind Dumme Dame's chapter, and its maps of the openings."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.dumme_dame.rules import DummeDame, DummeDameState, Mark
from randolph_sim.games.dumme_dame.solver import winning_moves
from randolph_sim.games.dumme_dame.ui import art
from randolph_sim.scene.scene import Scene, Sprite
from randolph_sim.scene.svg import Svg, circle, join, stroke, text

SLUG = "dumme-dame"
MIRROR_GAMES = {"random": 10_000, "easy": 2000, "normal": 600, "strong": 100}


def sheet_of(size: int) -> DummeDame:
    return studies.first_state(load(SLUG, size=size), DummeDameState).game


def move_id(number: int) -> str:
    return f"move {number}"


def _stay_ahead(game: DummeDame, _index: int, seed: int) -> Row:
    """A first player who never errs meets a random one. At each of its turns, what share of its moves would win?"""
    table, rng = Table(game, seed, [make_bot(game, "strong"), make_bot(game, "random")]), KeyedRandom(seed)
    table.apply(finish(table.decide()))
    shares = {}
    while not table.state.is_terminal():
        if table.state.player == 1:
            table.apply(finish(table.decide()))
            continue
        winning = finish(winning_moves(studies.last_state(table, DummeDameState))) or []
        shares[move_id(table.length + 1)] = len(winning) / len(table.state.legal_actions())
        table.apply(pick(rng, winning))
    return shares


def batches() -> dict[str, Batch]:
    game = sheet_of(4)
    return {
        **studies.ladder(game, [1000, 600, 400]),
        "strong against random": studies.duel(game, "strong", "random", 400),
        **studies.thrown_wins(game, winning_moves, 300),
        **{level: studies.games(game, level, size) for level, size in MIRROR_GAMES.items()},
        "staying ahead": Batch(400, partial(_stay_ahead, game)),
        "strong against normal on 5×5": studies.duel(sheet_of(5), "strong", "normal", 100),
    }


def first_player_plot(study: Study) -> Figure:
    wins = {f"{level} against itself": study.chance(level, "seat 0 wins") for level in LEVELS}
    return plots.intervals(wins, "games won by the first player", mark=0.5)


def openings_map(game: DummeDame, winning: list[int]) -> Svg:
    """In each circle, how many of its openings win."""
    sprites = []
    for cell, marks in enumerate(game.marks_from):
        count = sum(mark.action in winning for mark in marks)
        label = text(f"{count}/{len(marks)}", 0, 0, 23, art.GRAPHITE)
        sprites.append(Sprite(str(cell), *art.centre(game.size, cell), label))
    return _picture(game, sprites, "The number of winning openings from each circle")


def circle_map(game: DummeDame, winning: list[int], name: str) -> Svg:
    """The openings from one circle: a tick on each target that wins, and a cross on each that loses."""
    cell = game.grid.named(name)
    sprites = [Sprite("start", *art.centre(game.size, cell), art.highlight())]
    for mark in game.marks_from[cell]:
        sprites.append(Sprite(str(mark.end), *art.centre(game.size, mark.end), _result(mark, winning)))
    losing = ", ".join(game.grid.name(mark.end) for mark in game.marks_from[cell] if mark.action not in winning)
    return _picture(game, sprites, f"The openings from {name}. Those that lose point to: {losing or 'none'}.")


def _result(mark: Mark, winning: list[int]) -> Svg:
    if mark.action in winning:
        return stroke("M-16 2L-5 15Q4 -5 18 -17", plots.GREEN, 7)
    return join([circle(0, 0, art.RADIUS - 4, plots.RED), stroke("M-13 -13L13 13M13 -13L-13 13", art.SHEET, 7)])


def _picture(game: DummeDame, sprites: list[Sprite], description: str) -> Svg:
    return Scene(*art.extent(game.size), art.sheet(game.size), sprites, description).svg()
