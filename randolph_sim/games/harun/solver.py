"""The best score of the position in the options `moons`, `planets` and `dice`."""

from randolph_sim.bots.parts import Solver
from randolph_sim.games._corona.solving import solve

SOLVER = Solver(
    solve,
    options=["moons", "planets", "dice", "scoring"],
    unaffected_by=["clock", "target", "max_rounds", "problems", "equal_turns"],
)
