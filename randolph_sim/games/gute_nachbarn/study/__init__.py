"""The games behind Gute Nachbarn's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import Bot, Sight, shares_of_victory
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.gute_nachbarn.bots import RuleOfThumb
from randolph_sim.games.gute_nachbarn.duel import Duel, exact_scores, reach
from randolph_sim.games.gute_nachbarn.rules import NachbarnState

SLUG = "gute-nachbarn"
STYLES = {"mean": -1, "greedy": 0, "neighbourly": 1}  # what the next player's best stone counts for
COUNTS = [2, 3, 4]
PLACES = {3: ["you", "on your right", "on your left"], 4: ["you", "on your right", "opposite", "on your left"]}
ENDGAMES = {f"{most - 4}\N{EN DASH}{most}": range(most - 4, most + 1) for most in (5, 10, 15, 20)}
CROWD_RUNGS = [("easy", "random", 4000), ("normal", "easy", 600), ("strong", "normal", 400)]


def _bot(game: Game, name: str) -> Bot:
    return RuleOfThumb(game, STYLES[name]) if name in STYLES else make_bot(game, name)


def _odd_one_out(game: Game, one: str, others: str, index: int, seed: int) -> Row:
    """One player differs from the rest, in each seat in turn. Places count from theirs; a tie shares the win."""
    seat, seats = index % game.players, range(game.players)
    table = Table(game, seed, [_bot(game, one if other == seat else others) for other in seats])
    table.play_out()
    state = studies.last_state(table, NachbarnState)
    shares = shares_of_victory(state)
    return {
        **{f"place {place}": shares[(seat + place) % game.players] for place in seats},
        **{f"seat {other}": shares[other] for other in seats},
        "rounds": state.match.rounds,
        "length": table.length,
    }


def _endgame(game: Game, _index: int, seed: int) -> Row:
    """Along a greedy game, the first choice at each stage is solved, and two rules of thumb are marked against it."""
    row: dict[str, float] = {}
    for state, _ in studies.replay(play(game, "easy", seed), NachbarnState):
        if state.player < 0 or len(state.legal_actions()) < 2:
            continue
        stage = next((name for name, stones in ENDGAMES.items() if reach(state) in stones), None)
        if stage is None or f"greedy best, {stage}" in row:
            continue
        margins = finish(exact_scores(Duel(state)))
        best = max(margins.values())
        for style in ("greedy", "mean"):
            margin = margins[_bot(game, style).choose(Sight(state, state.player, []), KeyedRandom(seed))]
            row |= {f"{style} best, {stage}": float(margin == best), f"{style} cost, {stage}": best - margin}
    return row


def batches() -> dict[str, Batch]:
    games = {players: load(SLUG, players) for players in COUNTS}
    planned = {
        **studies.ladder(games[2], [2000, 300, 150]),
        "strong against random": studies.duel(games[2], "strong", "random", 200),
        "endgames": Batch(600, partial(_endgame, games[2])),
    }
    for players, game in games.items():
        apt = "mean" if players == 2 else "neighbourly"
        pairs = [("mean", "greedy", 6000), ("neighbourly", "greedy", 6000), (apt, apt, 6000)]
        if players > 2:
            pairs += [("greedy", "neighbourly", 6000), *CROWD_RUNGS]
        for one, others, size in pairs:
            planned[f"{one} among {others}, {players}"] = Batch(size, partial(_odd_one_out, game, one, others))
        match = load(SLUG, players, "match")
        planned[f"match, {players}"] = Batch(1200, partial(_odd_one_out, match, apt, "greedy"))
    return planned


def styles_plot(study: Study, players: int) -> Figure:
    places = PLACES[players]
    series = {
        f"you are {style}": [
            study.mean(f"{style} among greedy, {players}", f"place {place}") for place in range(players)
        ]
        for style in ("mean", "neighbourly")
    }
    figure = plots.trends(series, places, f"{players} players, the others greedy", "share of wins")
    figure.axes[0].axhline(1 / players, color=plots.INK, linestyle="--", linewidth=1)
    return figure


def endgames_plot(study: Study) -> Figure:
    series = {
        style: [study.chance("endgames", f"{style} best, {stage}") for stage in ENDGAMES]
        for style in ("mean", "greedy")
    }
    return plots.trends(series, list(ENDGAMES), "stones within reach", "finds a best move")
