"""The games behind Drachenfels's chapter, and its plot."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import Bot, Sight
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.games._trails.study import tables
from randolph_sim.games.catalog import load
from randolph_sim.games.drachenfels.bots import normal
from randolph_sim.games.drachenfels.hands import CARD_NAMES, KINDS, RAINBOW
from randolph_sim.games.drachenfels.planner import Planner
from randolph_sim.games.drachenfels.plays import BANISH, EXCHANGE, STEAL
from randolph_sim.games.drachenfels.rules import OPENING, DrachenfelsState

SLUG = "drachenfels"
TABLES = {2: 2000, 3: 400, 4: 400}
VOWS = {"rainbow": 100, "bridge": 100, "dragon": 100, "swap": 400, "cloud": 400}
MAGIC = CARD_NAMES[RAINBOW:]
COUNTED = {**dict(zip(range(RAINBOW, KINDS), MAGIC, strict=True)), EXCHANGE: "exchange", STEAL: "theft", BANISH: "duel"}


class Sworn(Bot):
    """The normal bot, under a vow never to play one kind of card."""

    def __init__(self, game: Game, card: int) -> None:
        super().__init__(game)
        self.card = card

    def choose(self, sight: Sight[DrachenfelsState], rng: Rng) -> int:
        model = normal(self.game)
        planner = Planner(sight, model.spite, model.infers)
        worths = planner.worths([act for act in sight.legal_actions() if planner.plays.all[act].kind != self.card])
        return max(worths, key=lambda action: worths[action] + model.whim * rng.random())


def _under_a_vow(game: Game, card: int, index: int, seed: int) -> Row:
    seat = index % 2
    table = Table(game, seed, [Sworn(game, card) if other == seat else normal(game) for other in range(2)])
    table.play_out()
    return {"wins": float(seat in table.state.winners)}


def _observe(table: Table) -> Row:
    """The deal is a lottery, so the wins of whoever alone was dealt a kind of card measure what it does."""
    last = studies.last_state(table, DrachenfelsState)
    row = {**studies.outcome(table), "rounds": last.turns // table.game.players + 1}
    kinds = [last.game.plays.all[action].kind for action in table.actions]
    row |= {name: kinds.count(kind) for kind, name in COUNTED.items()}
    dealt = next(state for state, _ in studies.replay(table, DrachenfelsState) if state.phase == OPENING)
    for card in range(RAINBOW, KINDS):
        holders = [seat for seat in range(table.game.players) if dealt.hands.held[seat][card]]
        if len(holders) == 1:
            row[f"alone with a {CARD_NAMES[card]}"] = float(holders == last.winners)
    return row


def batches() -> dict[str, Batch]:
    game = load(SLUG, 2)
    return {
        **studies.ladder(game, [100, 300, 400]),
        "strong against random": studies.duel(game, "strong", "random", 200),
        **{f"no {name}": Batch(n, partial(_under_a_vow, game, CARD_NAMES.index(name))) for name, n in VOWS.items()},
        **tables(SLUG, TABLES, _observe),
    }


def worth_plot(study: Study) -> Figure:
    estimates = {name: study.chance(f"no {name}") for name in MAGIC}
    return plots.intervals(estimates, "wins of a knight who never plays the card", 0.5)
