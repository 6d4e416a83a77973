"""The games behind Ketten Go's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import Bot, Sight
from randolph_sim.bots.table import Table
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games.catalog import load
from randolph_sim.games.ketten_go.bots import PLAYOUTS, GoBot
from randolph_sim.games.ketten_go.rules import ALL_RINGS, BLACK, WHITE, KettenGoState

SLUG = "ketten-go"
MIRROR_GAMES = {7: 300, 9: 120}
KOMIS = [whole + 0.5 for whole in range(-10, 30)]
FLAT_RING = 3  # what a ring is worth in a chain of three


class RingCollector(Bot):
    """The normal bot, told that every ring is worth the same, joined or not."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        believed = studies.first_state(load(SLUG, **game.options), KettenGoState).game
        believed.chain_scores = [FLAT_RING * count for count in range(ALL_RINGS + 1)]
        self.believed = believed

    def think(self, sight: Sight[KettenGoState], rng: Rng) -> Work[int]:
        sight.state.game = self.believed
        return (yield from _thorough(self.believed).think(sight, rng))


def _thorough(game: Game) -> Bot:
    return GoBot(game, PLAYOUTS["normal"], thorough=True)


def _played(game: Game, seed: int, bots: list[Bot]) -> KettenGoState:
    table = Table(game, seed, bots)
    table.play_out()
    return studies.last_state(table, KettenGoState)


def _mirror_trial(game: Game, _index: int, seed: int) -> Row:
    state = _played(game, seed, [_thorough(game)] * 2)
    lead, rings = state.lead(BLACK), [sum(state.chains(colour)) for colour in (BLACK, WHITE)]
    row = {
        "lead": lead,
        "rings": sum(rings),
        "prisoners": sum(state.prisoners),
        "joining": state.score(BLACK) + state.score(WHITE) - sum(rings) - sum(state.prisoners),
        "length": state.turns,
        **{f"komi {komi}": float(lead > komi) for komi in KOMIS},
    }
    if state.winners:
        winner = state.winners[0]
        row["winner has more rings"] = float(rings[winner] > rings[1 - winner])
    return row


def _collector_trial(game: Game, index: int, seed: int) -> Row:
    seat = index % 2
    state = _played(game, seed, [_thorough(game) if other == seat else RingCollector(game) for other in range(2)])
    return {
        "wins": float(seat in state.winners),
        "losses": float(1 - seat in state.winners),
        "lead": state.lead(seat),
        "more rings": sum(state.chains(seat)) - sum(state.chains(1 - seat)),
    }


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    return {
        **studies.ladder(game, [120, 100, 70]),
        "strong against random": studies.duel(game, "strong", "random", 60),
        **{
            f"size {size}": Batch(games, partial(_mirror_trial, load(SLUG, size=size)))
            for size, games in MIRROR_GAMES.items()
        },
        "joiner": Batch(200, partial(_collector_trial, game)),
    }


def fair_komi(study: Study, size: int) -> tuple[float, float, float]:
    """The komi that comes nearest to even chances, and the least and the most whose intervals allow them."""
    chances = {komi: study.chance(f"size {size}", f"komi {komi}") for komi in KOMIS}
    fairest = min(KOMIS, key=lambda komi: abs(chances[komi].value - 0.5))
    plausible = [komi for komi, chance in chances.items() if chance.low <= 0.5 <= chance.high] or [fairest]
    return fairest, plausible[0], plausible[-1]


def komi_plot(study: Study) -> Figure:
    shown = [komi for komi in KOMIS if 0 < komi < 20][::2]
    series = {
        f"{size} × {size}": [study.chance(f"size {size}", f"komi {komi}") for komi in shown] for size in MIRROR_GAMES
    }
    figure = plots.trends(series, [f"{komi:g}" for komi in shown], "komi", "Black's wins")
    figure.axes[0].axhline(0.5, color=plots.INK, linestyle="--", linewidth=1)
    return figure
