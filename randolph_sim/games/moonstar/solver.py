"""The best score of the position in the options `moons`, `planets` and `dice`."""

from randolph_sim.games._corona.solving import solve

OPTIONS = ["moons", "planets", "dice", "favourite", "scoring", "favourite_star", "more_moves"]
UNAFFECTED_BY = [
    "clock",
    "target",
    "max_rounds",
    "problems",
    "seconds",
    "challenge",
    "wager",
    "failure",
    "moon_count",
    "dice_count",
]

__all__ = ["OPTIONS", "UNAFFECTED_BY", "solve"]
