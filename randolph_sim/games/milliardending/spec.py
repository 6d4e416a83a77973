from randolph_sim.games.milliardending.rules import INFO, Milliardending
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Milliardending,
    view="milliardending.ui.view:MilliardendingView",
    bots="milliardending.bots:BOTS",
    odds="milliardending.ui.odds:ODDS",
    solver="milliardending.solver:SOLVER",
    exercises="milliardending.ui.exercises:EXERCISES",
    study="milliardending.study:batches",
    kit="milliardending.paper.kit:kit",
)
