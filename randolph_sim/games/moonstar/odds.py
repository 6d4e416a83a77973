"""The best score, on one board and on any, and the score of a player who makes no plan."""

from randolph_sim.games._corona.odds import experiments

OPTIONS = [
    "moons",
    "planets",
    "favourite",
    "moon_count",
    "dice_count",
    "planet_values",
    "scoring",
    "favourite_star",
    "more_moves",
]
UNAFFECTED_BY = ["clock", "target", "max_rounds", "problems", "seconds", "challenge", "wager", "failure"]

__all__ = ["OPTIONS", "UNAFFECTED_BY", "experiments"]
