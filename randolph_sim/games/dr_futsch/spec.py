from randolph_sim.games.dr_futsch.rules import INFO, DrFutsch
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    DrFutsch,
    view="dr_futsch.ui.view:DrFutschView",
    bots="dr_futsch.bots:BOTS",
    odds="dr_futsch.ui.odds:ODDS",
    solver="dr_futsch.solver:SOLVER",
    exercises="dr_futsch.ui.exercises:EXERCISES",
    study="dr_futsch.study:batches",
    kit="dr_futsch.paper.kit:kit",
)
