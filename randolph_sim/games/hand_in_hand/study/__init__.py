"""The games behind Hand in Hand's chapter, and its plot."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games.catalog import load
from randolph_sim.games.hand_in_hand.rules import INFO, PUZZLE, RACE, RING, HandState
from randolph_sim.games.hand_in_hand.tiles import BACKS, CARDS, GIRL_AND_BOY, MIXED, two_sided
from randolph_sim.games.hand_in_hand.ui import odds

RACES = 12_000
CROSSINGS = 10_000
RINGS = 1000
PUZZLES = 40
COMPARED = [CARDS.index("girl"), CARDS.index("hat")]


def _race(table: Table) -> Row:
    state = studies.last_state(table, HandState)
    cards = {CARDS[card]: float(seat in state.winners) for seat, card in enumerate(state.cards)}
    return {**cards, "first player": float(0 in state.winners)}


def _crossings(tiles: list[int], _index: int, seed: int) -> Row:
    return {CARDS[card]: odds.cross(tiles, card, KeyedRandom(seed, card)) for card in COMPARED}


def batches() -> dict[str, Batch]:
    races = {backs: load(INFO.slug, 2, RACE, backs=backs) for backs in (MIXED, GIRL_AND_BOY)}
    puzzle = load(INFO.slug, 1, PUZZLE)
    return {
        **{f"race, {backs}": studies.games(game, "random", RACES, _race) for backs, game in races.items()},
        **{f"alone, {backs}": Batch(CROSSINGS, partial(_crossings, two_sided(backs))) for backs in BACKS},
        **{f"ring of {seats}": studies.games(load(INFO.slug, seats, RING), "strong", RINGS) for seats in (2, 3, 4)},
        **{f"puzzle, {level}": studies.games(puzzle, level, PUZZLES) for level in ("random", "easy", "strong")},
        **studies.ladder(load(INFO.slug, 2, RING), [RINGS] * 3),
    }


def cards_plot(study: Study, backs: str) -> Figure:
    shares = {card: study.chance(f"race, {backs}", card) for card in CARDS}
    figure = plots.intervals(shares, "races of two won by the card's holder", mark=0.5)
    figure.axes[0].set_xlim(0.3, 0.8)
    return figure
