"""The games behind Iago's chapter, its census of words, and its plots."""

from fractions import Fraction

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table
from randolph_sim.games.catalog import load
from randolph_sim.games.iago.crossword import STOLEN
from randolph_sim.games.iago.lexicon import EVERYDAY
from randolph_sim.games.iago.rules import END_TURN, Iago, IagoState
from randolph_sim.games.iago.ui import odds

SLUG = "iago"
MIRROR_GAMES = {"random": 200, "easy": 120, "normal": 120, "strong": 100}
LENGTHS = range(2, odds.ROOMY + 1)

Census = dict[int, dict[str, Fraction]]


def _observe(table: Table) -> Row:
    plays = [state.play() for state, action in studies.replay(table, IagoState) if action == END_TURN]
    steals = sum(word.fate == STOLEN for play in plays for word in play.words)
    return {**studies.outcome(table), "turns": len(plays), "steals": steals, "knockout": float(len(plays) == 1)}


def batches() -> dict[str, Batch]:
    game = load(SLUG)
    mirrors = {level: studies.games(game, level, size, _observe) for level, size in MIRROR_GAMES.items()}
    return {**studies.ladder(game, [200, 100, 80]), **mirrors}


def census(game: Iago) -> Census:
    """By length, the risk of every everyday word that the tiles can spell."""
    risks: Census = {length: {} for length in LENGTHS}
    for word in game.lexicon.graded[EVERYDAY]:
        if len(word) in LENGTHS and odds.can_be_spelt(word, game.lexicon):
            risks[len(word)][word] = odds.risk(word, game)
    return risks


def safe_share(risks: dict[str, Fraction]) -> float:
    return sum(risk == 0 for risk in risks.values()) / len(risks)


def lengths_plot(risks: Census) -> Figure:
    figure, axes = plots.canvas("letters in the word")
    means = [sum(map(float, risks[length].values())) / len(risks[length]) for length in LENGTHS]
    axes.plot(LENGTHS, means, "o-", color=plots.RED, label="mean chance of a steal")
    safe = [safe_share(risks[length]) for length in LENGTHS]
    axes.plot(LENGTHS, safe, "^-", color=plots.BLUE, label="words that no tile steals")
    plots.in_percent(axes)
    plots.legend(axes, 2)
    return figure


def first_player_plot(study: Study) -> Figure:
    return plots.intervals(
        {level: study.chance(level, "seat 0 wins") for level in LEVELS}, "the first player wins", 0.5
    )
