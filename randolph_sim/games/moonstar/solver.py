"""The best score of the position in the options `moons`, `planets` and `dice`."""

from randolph_sim.bots.parts import Solver
from randolph_sim.games._corona.solving import solve

SOLVER = Solver(
    solve,
    options=["moons", "planets", "dice", "favourite", "scoring", "favourite_star", "more_moves"],
    unaffected_by=[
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
    ],
)
