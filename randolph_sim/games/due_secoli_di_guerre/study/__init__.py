"""The games behind Due Secoli di Guerre's chapter, the solved duel in figures, and the plots."""

from functools import partial
from typing import NamedTuple

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots import regret
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games.catalog import load
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre import cup
from randolph_sim.games.due_secoli_di_guerre.rules import INFO, DueSecoli, DueSecoliState
from randolph_sim.games.due_secoli_di_guerre.ui import odds

EVEN_MIX = act.MIXES.index([5, 5, 5])
RIVAL_MIXES = [mix for mix in range(len(act.MIXES)) if mix != EVEN_MIX]
REPLIES = ["retreat", "call", "fight on"]


class Solved(NamedTuple):
    wins: float  # the attacker's chance
    gain: float  # the attacker's, in flags
    exploitability: float  # in flags


def solved(flags: int, against: int) -> Solved:
    tree, strategy = cup.whole_duel(flags, against)
    exploitability = regret.exploitability(tree, strategy)
    # The initiative outweighs any difference in flags, so a payoff's sign names the winner.
    tree.payoffs = [float(payoff > 0) for payoff in tree.payoffs]
    return Solved(regret.value(tree, strategy), cup.edge(cup.opening(flags, against)), exploitability)


def honesty_cost(flags: int, against: int) -> float:
    """What an attacker loses, in flags, who claims just what the cup holds whenever that is allowed."""
    tree, strategy = cup.whole_duel(flags, against)
    honest = dict(strategy)
    for stage in cup.stages():
        for total in range(stage[3] + 1, cup.HIGHEST + 1):
            key = f"0 {cup.stage_name(stage)} {cup.speaker_key(total)}"
            if key in strategy:
                claims = cup.HIGHEST - stage[3]
                again = strategy[key][claims:]
                honest[key] = [(1 - sum(again)) * (stage[3] + 1 + index == total) for index in range(claims)] + again
    return regret.value(tree, strategy) + regret.best_reply_value(tree, honest, 1)


def mix_name(mix: int) -> str:
    return "-".join(str(count) for count in act.MIXES[mix])


def _mix_trial(game: Game, mix: int, index: int, seed: int) -> Row:
    seat, table = index % 2, Table(game, seed, [make_bot(game, "strong")] * 2)
    for mover in range(2):
        table.apply(act.MUSTER.action(mix if mover == seat else EVEN_MIX))
    table.play_out()
    return {"wins": float(seat in table.state.winners)}


def _duel_trial(game: DueSecoli, flags: int, against: int, _index: int, seed: int) -> Row:
    return dict(
        zip(
            [measure.name for measure in odds.DUEL_MEASURES],
            map(float, odds.duel(game, flags, against, KeyedRandom(seed))),
            strict=True,
        )
    )


def _seats(table: Table) -> Row:
    starter = next(state.mover for state, _ in studies.replay(table, DueSecoliState) if state.turns)
    return {**studies.outcome(table), "starter wins": float(starter in table.state.winners)}


def batches() -> dict[str, Batch]:
    game = studies.first_state(load(INFO.slug), DueSecoliState).game
    return {
        **studies.ladder(game, [200, 300, 300]),
        "strong against random": studies.duel(game, "strong", "random", 200),
        **{f"{count} players": studies.games(load(INFO.slug, count), "normal", 400, _seats) for count in INFO.players},
        **{f"mix {mix_name(mix)}": Batch(300, partial(_mix_trial, game, mix)) for mix in RIVAL_MIXES},
        **{f"duel {pair[0]}v{pair[1]}": Batch(2000, partial(_duel_trial, game, *pair)) for pair in odds.PAIRINGS},
    }


def mixes_plot(study: Study) -> Figure:
    found = {mix_name(mix): study.chance(f"mix {mix_name(mix)}") for mix in RIVAL_MIXES}
    return plots.intervals(found, f"wins against {mix_name(EVEN_MIX)}", 0.5)


def replies_plot(flags: int, against: int) -> Figure:
    """How the defender answers each first claim about unseen dice."""
    figure, axes = plots.canvas("the attacker's claim", "the defender's answer")
    claims = list(cup.WAYS)
    rows = [[*cup.shares((flags, against, 0, cup.NO_CLAIM), cup.listener_key(claim, False)), 0.0] for claim in claims]
    for index, (reply, hatch) in enumerate(zip(REPLIES, ["", "//", ".."], strict=True)):
        heights, bottoms = [row[index] for row in rows], [sum(row[:index]) for row in rows]
        axes.bar(claims, heights, bottom=bottoms, label=reply, color=plots.COLOURS[index], hatch=hatch, edgecolor="w")
    axes.set_xticks(claims)
    plots.in_percent(axes)
    plots.legend(axes)
    return figure
