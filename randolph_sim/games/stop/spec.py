from randolph_sim.games.spec import GameSpec
from randolph_sim.games.stop.rules import INFO, Stop

SPEC = GameSpec(
    INFO,
    Stop,
    view="stop.ui.view:StopView",
    bots="stop.bots:BOTS",
    solver="stop.solver:SOLVER",
    exercises="stop.ui.exercises:EXERCISES",
    study="stop.study:batches",
    kit="stop.paper.kit:kit",
)
