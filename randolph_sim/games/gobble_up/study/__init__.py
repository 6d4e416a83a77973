"""The games behind Gobble-Up's chapter, and its plots."""

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.games.catalog import load
from randolph_sim.games.gobble_up.rules import GobbleUpState

SLUG = "gobble-up"
MIRROR_GAMES = {"random": 300, "easy": 150, "normal": 50}
VARIANTS = {"free": "free chains", "longest": "longest chain"}


def closing(table: Table) -> Row:
    """A game is turned if the pieces left over gave it to the player who had captured fewer."""
    state = studies.last_state(table, GobbleUpState)
    heir = state.heir()
    turned = state.ending == "leftovers" and state.captured(heir) < state.captured(1 - heir)
    return {
        "closed": float(heir >= 0),
        "turned": float(turned),
        "draw": float(state.ending == "draw"),
        "first wins": float(state.winners == [0]),
        **({"left": state.left(), "gap": abs(state.captured(0) - state.captured(1))} if heir >= 0 else {}),
    }


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    return {
        **studies.ladder(game, [100, 70, 80]),
        "strong against random": studies.duel(game, "strong", "random", 40),
        **{
            f"{level}, {variant}": studies.games(load(SLUG, variant=variant), level, size, closing)
            for variant in VARIANTS
            for level, size in MIRROR_GAMES.items()
        },
    }


def closing_plot(study: Study) -> Figure:
    series = {
        f"{verb}, {words}": [study.chance(f"{level}, {variant}", measure) for level in MIRROR_GAMES]
        for measure, verb in (("closed", "ends it"), ("turned", "turns it"))
        for variant, words in VARIANTS.items()
    }
    return plots.trends(series, list(MIRROR_GAMES), "both players' level", "share of games")
