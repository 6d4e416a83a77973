from randolph_sim.games.gute_nachbarn.rules import INFO, GuteNachbarn
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    GuteNachbarn,
    view="gute_nachbarn.ui.view:NachbarnView",
    bots="gute_nachbarn.bots:BOTS",
    solver="gute_nachbarn.solver:SOLVER",
    exercises="gute_nachbarn.ui.exercises:EXERCISES",
    study="gute_nachbarn.study:batches",
    kit="gute_nachbarn.paper.kit:kit",
)
