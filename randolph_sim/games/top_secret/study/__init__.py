"""The games behind Top Secret's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots import regret
from randolph_sim.bots.base import shares_of_victory
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.top_secret import duel
from randolph_sim.games.top_secret.hands import CARDS, CHOICES, FULL_HAND, without
from randolph_sim.games.top_secret.rules import (
    BOMB,
    INFO,
    KEEP_AGENT,
    LOT,
    PLACE,
    POST,
    TopSecret,
    TopSecretState,
    cases_of,
)

# How many steps from its owner's start the bomb is put
ZONES = {"1": [1], "2 or 3": [2, 3], "4": [4], "5 or 6": [5, 6], "7": [7]}


def _shares(table: Table) -> Row:
    shares = shares_of_victory(table.state)
    return {
        **studies.outcome(table),
        **{f"seat {seat} share": share for seat, share in enumerate(shares)},
        "tie": float(len(table.state.winners) > 1),
    }


def _bomb_trial(game: TopSecret, distances: list[int], index: int, seed: int) -> Row:
    """One of two normal bots has its bomb put somewhere for it."""
    seat, table, rng = index % 2, Table(game, seed, [make_bot(game, "normal")] * 2), KeyedRandom(seed, 99)
    state, steps = studies.last_state(table, TopSecretState), game.world.steps[game.homes[seat]]
    while state.phase != LOT:
        if state.phase == PLACE and state.player == seat and state.contents[state.next_to_place()] == BOMB:
            legal = state.legal_actions()
            table.apply(
                pick(rng, [action for action in legal if steps[game.placings.part(action)] in distances] or legal)
            )
        else:
            table.apply(finish(table.decide()))
    table.play_out()
    bomb = next(case for case in cases_of(seat) if state.contents[case] == BOMB)
    return {"share": shares_of_victory(state)[seat], "taken": float(state.bringers[bomb] == 1 - seat)}


def _unposted_trial(game: Game, _index: int, seed: int) -> Row:
    table = Table(game, seed, [make_bot(game, "normal")] * game.players)
    state = studies.last_state(table, TopSecretState)
    while state.phase != LOT:
        table.apply(KEEP_AGENT if state.phase == POST else finish(table.decide()))
    table.play_out()
    return _shares(table)


def _series_trial(_index: int, seed: int) -> Row:
    """The model's seven duels, in which the equilibrium meets itself, and then a player who draws blind."""
    rng, row = KeyedRandom(seed), {}
    for habit in ("equilibrium", "blind"):
        hands, gain = [FULL_HAND, FULL_HAND], 0.0
        while hands[0]:
            order = pick(rng, [[0, 1], [1, 0]])
            mixes = finish(duel.equilibrium(hands[order[0]], hands[order[1]], duel.ORDINARY))
            cards = [
                pick(rng, CARDS[hands[seat]])
                if seat == 1 and habit == "blind"
                else CHOICES[hands[seat]][regret.draw(rng, mixes[side])]
                for seat, side in zip(order, duel.SIDES, strict=True)
            ]
            gain += duel.result(cards[0], cards[1], duel.ORDINARY) * (1 if order[0] == 0 else -1)
            for seat, card in zip(order, cards, strict=True):
                hands[seat] = without(hands[seat], card)
        row[habit] = gain
    return row


def batches() -> dict[str, Batch]:
    games = {count: load(INFO.slug, count) for count in INFO.players}
    two = studies.first_state(games[2], TopSecretState).game
    by_lot = load(INFO.slug, 3, favoured_last=False)
    return {
        **studies.ladder(two, [400, 400, 400]),
        "strong against random": studies.duel(two, "strong", "random", 200),
        **{f"{count} players": studies.games(game, "normal", 1200, _shares) for count, game in games.items()},
        "3 players, by lot": studies.games(by_lot, "normal", 1200, _shares),
        "3 players, nobody posted": Batch(1200, partial(_unposted_trial, by_lot)),
        **{f"bomb at {zone}": Batch(1200, partial(_bomb_trial, two, steps)) for zone, steps in ZONES.items()},
        "seven duels": Batch(2000, _series_trial),
    }


def first_duel(prize: float) -> dict[str, list[float]]:
    return finish(duel.equilibrium(FULL_HAND, FULL_HAND, prize))


def mixes_plot(side: str) -> Figure:
    figure, axes = plots.canvas(f"the {side}'s first card", "how often")
    for index, prize in enumerate(duel.PRIZES):
        shares, marker, colour = first_duel(prize)[side], plots.MARKERS[index], plots.COLOURS[index]
        axes.plot(CHOICES[FULL_HAND], shares, marker=marker, color=colour, label=f"prize {prize:g}")
    plots.in_percent(axes)
    plots.legend(axes, 4)
    return figure


def bomb_plot(study: Study) -> Figure:
    series = {
        "its owner's share of wins": [study.mean(f"bomb at {zone}", "share") for zone in ZONES],
        "the opponent delivers it": [study.chance(f"bomb at {zone}", "taken") for zone in ZONES],
    }
    return plots.trends(series, list(ZONES), "steps from its owner's start to the bomb", "share of games")
