"""The races behind Parallel Slalom's chapter, and its plot."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import Bot, Sight
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.games._tabletop.hand import TICKS_A_SECOND, WAIT
from randolph_sim.games.catalog import load
from randolph_sim.games.parallel_slalom.bots import REFLEXES, SPEEDS, Skier
from randolph_sim.games.parallel_slalom.course import SIZES
from randolph_sim.games.parallel_slalom.rules import SlalomState

SLUG = "parallel-slalom"
SLOWER = [0, 3, 6, 9, 12]  # percent by which the beginner aims below the normal bot's speed
RUNS, RACES = 200, 300


class Idle(Bot):
    def choose(self, sight: Sight, rng: Rng) -> int:
        return WAIT


def _run(table: Table) -> Row:
    state = studies.last_state(table, SlalomState)
    return {"seconds": state.ticks / TICKS_A_SECOND, "falls": state.marbles[0].falls, "home": float(0 in state.home)}


def _race(red_marble: str, slower: int = 0) -> Game:
    """One race, in which Blue has the small marble."""
    game = load(SLUG, variant="small", red_marble=red_marble, races=1)
    speed = SPEEDS["normal"] * (100 - slower) // 100
    game.bot_makers.update(idle=Idle, beginner=partial(Skier, reflex=REFLEXES["normal"], speed=speed))
    return game


def batches() -> dict[str, Batch]:
    alone = {
        f"{level} alone, {size}": studies.games(_race(size), [level, "idle"], RUNS, _run)
        for level in REFLEXES
        for size in SIZES
    }
    handicaps = {
        f"{size}, {slower}% slower": studies.games(_race(size, slower), ["beginner", "normal"], RACES)
        for size in SIZES
        for slower in SLOWER
    }
    return {**studies.ladder(load(SLUG), [100, 100, 100]), **alone, **handicaps}


def handicap_plot(study: Study) -> Figure:
    series = {
        f"with the {size} marble": [study.chance(f"{size}, {slower}% slower", "seat 0 wins") for slower in SLOWER]
        for size in reversed(SIZES)
    }
    return plots.trends(series, [f"{slower}%" for slower in SLOWER], "how much slower the beginner goes", "races won")
