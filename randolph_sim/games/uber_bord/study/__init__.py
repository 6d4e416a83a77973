"""The games behind Über Bord's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import Bot, Sight
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work, finish
from randolph_sim.games.catalog import load
from randolph_sim.games.uber_bord.bots import Searcher
from randolph_sim.games.uber_bord.rules import COLOURS, LAKESIDE, MOVE_FIRST, RED, TAKE, UberBordState

SLUG = "uber-bord"
QUICK_BUDGET, QUICK_DEPTH, QUICK_MARGIN = 600, 3, 40
ENDING = 10  # pieces
LAKESIDE_GAMES = 300
PIE_GAMES = 300
STARTS = {
    "no pie": "moves first, colours by lot",
    "first move": "moves first, the other picks",
    "pie": "chooses freely",
}


class QuickBot(Bot):
    """Loose at first, or a fixed set-up would give one game over and over; exact in the ending, or few would end."""

    def think(self, sight: Sight[UberBordState], rng: Rng) -> Work[int]:
        margin = QUICK_MARGIN if sight.state.placed() > ENDING else 2
        return Searcher(self.game, QUICK_BUDGET, QUICK_DEPTH, margin, eager=True).think(sight, rng)


def colours_alike(variant: str) -> bool:
    """Whether mirroring the pattern top to bottom just exchanges the colours."""
    rows = LAKESIDE[variant].split("/")
    return "/".join(reversed(rows)).translate(str.maketrans("WR", "RW")) == LAKESIDE[variant]


def openings() -> dict[str, tuple[str, str]]:
    """By name, each different way to start a Lakeside game: its variant and the colour that begins."""
    return {
        f"Set-up {variant[-1]}" + ("" if colours_alike(variant) else f", {colour} starts"): (variant, colour.lower())
        for variant in LAKESIDE
        for colour in COLOURS[: 1 if colours_alike(variant) else 2]
    }


def _result(table: Table) -> dict[str, float]:
    table.play_out()
    winners = table.state.winners
    return {"capped": float(not winners), "length": table.length, **({"wins": float(0 in winners)} if winners else {})}


def _lakeside_trial(game: Game, _index: int, seed: int) -> Row:
    return _result(Table(game, seed, [QuickBot(game)] * 2))


def _pie_trial(game: Game, start: str, _index: int, seed: int) -> Row:
    table = Table(game, seed, [QuickBot(game)] * 2)
    while table.state.is_chance_node():
        table.apply(finish(table.decide()))
    choice = finish(table.decide()) if start == "pie" else MOVE_FIRST
    table.apply(choice)
    if start == "no pie":
        table.apply(TAKE.action(RED))  # on a drawn raft, one colour is as good as a lot
    return {**_result(table), "moves first": float(choice == MOVE_FIRST)}


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    return {
        **studies.ladder(game, [400, 120, 120]),
        "strong against random": studies.duel(game, "strong", "random", 60),
        **{start: Batch(PIE_GAMES, partial(_pie_trial, game, start)) for start in STARTS},
        **{
            name: Batch(LAKESIDE_GAMES, partial(_lakeside_trial, load(SLUG, variant=variant, opener=colour)))
            for name, (variant, colour) in openings().items()
        },
    }


def lakeside_plot(study: Study) -> Figure:
    shares = {name: study.chance(name) for name in openings()}
    return plots.intervals(shares, "decided games won by the starter", mark=0.5)


def pie_plot(study: Study) -> Figure:
    shares = {words: study.chance(start) for start, words in STARTS.items()}
    return plots.intervals(shares, "games won by the starter", mark=0.5)
