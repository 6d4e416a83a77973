"""The games behind Indiscretion's chapter, and its plot."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.games.catalog import load
from randolph_sim.games.indiscretion import bots
from randolph_sim.games.indiscretion.rules import INFO, IndiscretionState

SHARE = 5  # the bots work with their budgets divided by this
GAMES = {variant.name: variant.label for variant in INFO.variants}
DEALS = {("bonus-malus", 2): 200, ("bonus-malus", 4): 200, ("dump", 4): 300}
MATCHES = 50


def _game(variant: str, players: int, **options: object) -> Game:
    game = load(INFO.slug, players, variant, **options)
    game.bot_makers["normal"] = partial(bots.normal, budget=bots.NORMAL_BUDGET // SHARE)
    game.bot_makers["strong"] = partial(bots.strong, budget=bots.STRONG_BUDGET // SHARE)
    game.bot_makers["counter"] = partial(bots.strong, budget=bots.NORMAL_BUDGET // SHARE)
    return game


def _seeing_trial(games: list[Game], _index: int, seed: int) -> Row:
    """One deal is played twice, with each side in turn the one that sees, so that the luck of the cards cancels."""
    margin = 0
    for side, game in enumerate(games):
        taken = studies.last_state(play(game, "counter", seed), IndiscretionState).last_taken
        margin += taken[side] - taken[1 - side]
    return {"above half": margin / 4}


def _match(table: Table) -> Row:
    return {**studies.outcome(table), "hands": studies.last_state(table, IndiscretionState).match.rounds}


def seeing(variant: str, players: int) -> str:
    return f"seeing the suits in {GAMES[variant]} for {players}"


def matches(variant: str, players: int) -> str:
    return f"{GAMES[variant]} for {players}"


def batches() -> dict[str, Batch]:
    duet, dump = _game("bonus-malus", 2), _game("dump", 2)
    plan = {
        **studies.ladder(duet, [200, 60, 120]),
        "strong against random": studies.duel(duet, "strong", "random", 100),
        "strong against normal in Dump": studies.duel(dump, "strong", "normal", 40),
        "strong against random in Dump": studies.duel(dump, "strong", "random", 40),
    }
    for (variant, players), size in DEALS.items():
        sides = ("the first side", "the other sides")
        pair = [_game(variant, players, suits_seen_by=side, max_hands=1) for side in sides]
        plan[seeing(variant, players)] = Batch(size, partial(_seeing_trial, pair))
    for variant in GAMES:
        for players in INFO.players:
            plan[matches(variant, players)] = studies.games(_game(variant, players), "normal", MATCHES, _match)
    return plan


def seeing_plot(study: Study) -> Figure:
    gains = {matches(*setup): study.mean(seeing(*setup), "above half") for setup in DEALS}
    return plots.intervals(gains, "points a hand for seeing the suits", mark=0, shares=False)
