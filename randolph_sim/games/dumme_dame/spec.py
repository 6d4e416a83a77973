from randolph_sim.games.dumme_dame.rules import INFO, DummeDame
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    DummeDame,
    view="dumme_dame.ui.view:DummeDameView",
    bots="dumme_dame.bots:BOTS",
    solver="dumme_dame.solver:SOLVER",
    exercises="dumme_dame.ui.exercises:EXERCISES",
    study="dumme_dame.study:batches",
    kit="dumme_dame.paper.kit:kit",
)
