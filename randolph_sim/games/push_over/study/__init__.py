"""The games behind Push Over's chapter, and its plots."""

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import Bot, Sight
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom, Rng, pick
from randolph_sim.games.catalog import load
from randolph_sim.games.push_over.rules import NOBODY, OFF, PIPS, ROLL, STOP, THROW, PushOverState
from randolph_sim.games.push_over.ui import odds

SLUG = "push-over"
PUSH_OFFS = [[6, 12], [2, 3], [4, 8], [9, 13], [14, 15]]
DILEMMAS = {(1, 2): "one die: 2", (1, 3): "one die: 3", (2, 2): "two dice: 2", (2, 3): "two dice: 3"}
POTS = ["1", "2", "3", "4 or more"]


class Farthest(Bot):
    """Follows the rule that goes farthest on average, whatever is on the board."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.rule = odds.best_rule()

    def choose(self, sight: Sight[PushOverState], rng: Rng) -> int:
        return THROW if self.rule.throws_again(sight.state.thrown, sight.state.total) else STOP


def _decisions(table: Table) -> Row:
    """One decision of each kind from a game, drawn by lot, so that the intervals count independent games."""
    made: dict[str, list[bool]] = {}
    for state, action in studies.replay(table, PushOverState):
        if state.player >= 0 and (state.thrown, state.total) in DILEMMAS:
            kind = f"{DILEMMAS[state.thrown, state.total]}, pot {POTS[min(state.pot, len(POTS)) - 1]}"
            made.setdefault(kind, []).append(action == THROW)
    rng = KeyedRandom(table.seed)
    return {kind: float(pick(rng, choices)) for kind, choices in made.items()}


def _pushing(table: Table) -> Row:
    pushed = 0
    for state, action in studies.replay(table, PushOverState):
        after = state.clone()
        after.apply_trusted(action)
        if after.turns > state.turns and after.pot <= state.pot:  # a ride, not a bust
            pips = PIPS[ROLL.part(action)] if action in ROLL else 0
            thrown, total = state.thrown + (action in ROLL), state.total + pips
            places = zip(state.riders, state.places, state.ride_places(thrown * total)[-1], strict=True)
            pushed += sum(rider != NOBODY and was != OFF and now == OFF for rider, was, now in places)
    return {**studies.outcome(table), "turns": table.state.turns, "pushed off": pushed}


def batches() -> dict[str, Batch]:
    duet = load(SLUG, players=2)
    duet.bot_makers["farthest"] = Farthest
    return {
        **studies.ladder(duet, [2000, 4000, 4000]),
        "strong against the farthest rule": studies.duel(duet, "strong", "farthest", 3000),
        "decisions": studies.games(duet, "strong", 1500, _decisions),
        **{f"{count} players": studies.games(load(SLUG, players=count), "normal", 6000) for count in (2, 3, 4)},
        **{
            f"push-offs {a} and {b}": studies.games(load(SLUG, push_offs=[a, b]), "normal", 2000, _pushing)
            for a, b in PUSH_OFFS
        },
    }


def rules_plot() -> Figure:
    figure, axes = plots.canvas("chance of going bust", "mean stations a turn")
    points = {
        rule: (float(odds.bust(chances := odds.distances(rule))), float(odds.mean(chances)))
        for rule in odds.all_rules()
    }
    axes.scatter([x for x, _ in points.values()], [y for _, y in points.values()], color=plots.GREY, s=18)
    for name, rule in odds.named_rules().items():
        axes.scatter(*points[rule], color=plots.RED, s=46)
        offset = (-2, 8) if name in ("two dice", "three dice") else (7, 4)
        axes.annotate(
            name,
            points[rule],
            offset,
            textcoords="offset points",
            color=plots.INK,
            ha="right" if offset[0] < 0 else "left",
        )
    axes.set_ylim(0, 5.6)
    plots.in_percent(axes, "x")
    return figure


def decisions_plot(study: Study) -> Figure:
    series = {name: [study.chance("decisions", f"{name}, pot {pot}") for pot in POTS] for name in DILEMMAS.values()}
    return plots.trends(series, POTS, "rings in the Spot", "throws again")


def seats_plot(study: Study) -> Figure:
    shares = {}
    for count in (2, 3, 4):
        for seat in range(count):
            share = study.chance(f"{count} players", f"seat {seat} wins")
            shares[f"seat {seat + 1} of {count}"] = share.scaled(count)
    return plots.intervals(shares, "wins, as a share of the fair share", mark=1)
