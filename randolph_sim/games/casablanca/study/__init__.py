"""The games behind Casablanca's chapter, and its plot."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.table import Table
from randolph_sim.engine.info import CAPPED
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca.bots import NORMAL_FORGETS, Player
from randolph_sim.games.casablanca.rules import DECLARING, INFO, PAYING, CasablancaState
from randolph_sim.games.catalog import load

RATES = [0.0, 0.15, 0.4, 1.0]
MEMORIES = {"forgets half": Memory(0.5), "forgets a tenth": Memory(0.1), "forgets nothing": Memory()}
BLUFFING_GAMES = 200
TABLE_GAMES = {2: 200, 3: 200, 4: 200}


def bluffing(rate: float, memory: str) -> str:
    return f"bluffing {rate:.0%} when the opponent {memory}"


def _table(table: Table) -> Row:
    lies = finisher = last_prize = 0
    for state, action in studies.replay(table, CasablancaState):
        if state.phase == DECLARING:
            lies += p.DECLARE.part(action) != state.numbers[state.token]
        elif state.phase == PAYING:
            finisher, last_prize = state.taker, state.pot
    row = {**studies.outcome(table), "turns": table.state.turns, "lies": lies, "ended": table.state.ending != CAPPED}
    if table.state.ending == "quartet":
        row |= {"last prize": last_prize, "dry": last_prize == 0, "finisher wins": finisher in table.state.winners}
    return row


def batches() -> dict[str, Batch]:
    duet = load(INFO.slug, 2)
    plan = {
        **studies.ladder(duet, [200, 200, 300]),
        "strong against random": studies.duel(duet, "strong", "random", 400),
    }
    for name, memory in MEMORIES.items():
        duet.bot_makers[name] = partial(Player, memory=memory)
        for rate in RATES:
            duet.bot_makers[str(rate)] = partial(Player, memory=Memory(NORMAL_FORGETS), bluff_rate=rate)
            plan[bluffing(rate, name)] = studies.duel(duet, str(rate), name, BLUFFING_GAMES)
    for players, size in TABLE_GAMES.items():
        plan[f"{players} players"] = studies.games(load(INFO.slug, players), "normal", size, _table)
    plan["no bank"] = studies.games(load(INFO.slug, 2, bank=0), "normal", 100, _table)
    return plan


def bluffing_plot(study: Study) -> Figure:
    series = {f"opponent {name}": [study.chance(bluffing(rate, name)) for rate in RATES] for name in MEMORIES}
    return plots.trends(
        series, [f"{rate:.0%}" for rate in RATES], "share of wrong numbers bluffed", "the bluffer's wins"
    )
