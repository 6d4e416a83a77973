"""The games behind the chapter on twin planets, and its plot."""

from functools import partial
from itertools import pairwise

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import LEVELS
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games.catalog import load
from randolph_sim.games.twin_planets.bots import take_turn
from randolph_sim.games.twin_planets.rules import DRAW, INFO, LEISURE, TwinState
from randolph_sim.games.twin_planets.tactics import COUNTING, PLAIN, SIGNALLING, Tactics

DEALS = 1000
WAYS = "ways of playing"
OPEN_HANDS = -1
PARTNERSHIPS = {
    "no counting": (PLAIN, PLAIN),
    "counting": (COUNTING, COUNTING),
    "only one signals": (SIGNALLING, COUNTING),
    "the convention": (SIGNALLING, SIGNALLING),
    "hands face up": (OPEN_HANDS, OPEN_HANDS),
}
RUNGS = dict(zip(pairwise(LEVELS), [200, 200, 200], strict=True)) | {("random", "strong"): 200}


def _points(dealt: TwinState, styles: tuple[int, int], rng: KeyedRandom) -> int:
    state = dealt.clone()
    while not state.is_terminal():
        seat = state.player
        if styles[seat] == OPEN_HANDS:
            state.act(seat, DRAW)
            state.act(seat, Tactics(state, seat, COUNTING).best(rng))
        else:
            take_turn(state, seat, styles[seat], rng)
        state.go_on()
    return state.points(0)


def _ways_trial(game: Game, _index: int, seed: int) -> Row:
    """Every partnership plays the same deal, so that its luck cancels in their differences."""
    state, rng = studies.first_state(game, TwinState), KeyedRandom(seed)
    while state.is_chance_node():
        state.apply_trusted(state.random_action(rng))
    points = {name: _points(state, styles, rng) for name, styles in PARTNERSHIPS.items()}
    return {**points, **{gain(name): total - points["counting"] for name, total in points.items()}}


def _pairs_trial(game: Game, upper: str, lower: str, index: int, seed: int) -> Row:
    """A pair of one level against a pair of another. A tie is not won."""
    pair = index % 2
    table = play(game, [upper if seat // 2 == pair else lower for seat in range(game.players)], seed)
    state = studies.last_state(table, TwinState)
    return {"wins": float(2 * pair in state.winners), "points": state.points(pair), "rivals": state.points(1 - pair)}


def gain(partnership: str) -> str:
    return f"{partnership}, over counting"


def batches() -> dict[str, Batch]:
    live = load(INFO.slug, 4)
    return {
        WAYS: Batch(DEALS, partial(_ways_trial, load(INFO.slug, 2, LEISURE))),
        **{
            f"{upper} against {lower}": Batch(size, partial(_pairs_trial, live, upper, lower))
            for (lower, upper), size in RUNGS.items()
        },
    }


def ways_plot(study: Study) -> Figure:
    return plots.intervals({name: study.mean(WAYS, name) for name in PARTNERSHIPS}, "points", shares=False)
