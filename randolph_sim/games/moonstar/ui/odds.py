"""The best score, on one board and on any, and the score of a player who makes no plan."""

from randolph_sim.games._corona.ui.odds import experiments
from randolph_sim.stats.experiments import Odds

ODDS = Odds(
    experiments,
    options=[
        "moons",
        "planets",
        "favourite",
        "moon_count",
        "dice_count",
        "planet_values",
        "scoring",
        "favourite_star",
        "more_moves",
    ],
    unaffected_by=["clock", "target", "max_rounds", "problems", "seconds", "challenge", "wager", "failure"],
)
