"""The games behind the chapter on Les Mabouls, and its plots."""

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.games.catalog import load
from randolph_sim.games.les_mabouls.bots import MINDS, Collector, Mind
from randolph_sim.games.les_mabouls.rules import BY_HAND, INFO, SCATTERED

SLUG = "les-mabouls"
SPANS = [0, 2, 3, 5, 7, 9, 12]
ENDLESS = 99
PATIENT = 40  # turns
STRONG_GAMES = 200


def _planner(game: Game, memory: Memory) -> Collector:
    """The normal bot with another memory."""
    normal = MINDS["normal"]
    return Collector(game, Mind(memory, normal.depth, normal.width, normal.spiteful))


def _against_perfect(game: Game, memory: Memory, size: int) -> Batch:
    def trial(index: int, seed: int) -> Row:
        seat = index % 2
        table = Table(game, seed, [_planner(game, memory if other == seat else Memory()) for other in range(2)])
        table.play_out()
        return {**_with_turns(table), "wins": float(seat in table.state.winners)}

    return Batch(size, trial)


def _with_turns(table: Table) -> Row:
    return {**studies.outcome(table), "turns": table.state.turns}


def _strong(players: int, size: int, max_turns: int = PATIENT, **options: int) -> Batch:
    return studies.games(load(SLUG, players, SCATTERED, max_turns=max_turns, **options), "strong", size, _with_turns)


def batches() -> dict[str, Batch]:
    game = load(SLUG, 2, SCATTERED)
    return {
        "no limit": _strong(2, 60, calls=ENDLESS, last_is_safe=False, max_turns=3),
        "2 strong, no marble safe": _strong(2, STRONG_GAMES, last_is_safe=False),
        **{f"{count} strong": _strong(count, STRONG_GAMES) for count in INFO.players},
        **studies.ladder(game, [100, 150, 200]),
        "strong against random": studies.duel(game, "strong", "random", 100),
        **{f"span {span}": _against_perfect(game, Memory(span=span), 150) for span in SPANS},
        **{
            f"{count} players": studies.games(load(SLUG, count, SCATTERED), "normal", size, _with_turns)
            for count, size in zip(INFO.players, [600, 400, 250], strict=True)
        },
        **{
            f"{count} players, by hand": studies.games(load(SLUG, count, BY_HAND), "normal", 50, _with_turns)
            for count in INFO.players
        },
    }


def span_plot(stored: Study) -> Figure:
    wins = {f"{span} marbles": stored.chance(f"span {span}") for span in SPANS}
    return plots.intervals(wins, "games won against a perfect memory", 0.5)
