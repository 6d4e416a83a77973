from randolph_sim.games.harun.rules import INFO, Harun
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Harun,
    view="harun.ui.view:HarunView",
    bots="_corona.hints:BOTS",
    odds="harun.ui.odds:ODDS",
    solver="harun.solver:SOLVER",
    exercises="harun.ui.exercises:EXERCISES",
    study="harun.study:batches",
    kit="harun.paper.kit:kit",
)
