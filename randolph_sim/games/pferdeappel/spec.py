from randolph_sim.games.pferdeappel.rules import INFO, Pferdeappel
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Pferdeappel,
    view="pferdeappel.ui.view:PferdeappelView",
    bots="pferdeappel.bots:BOTS",
    solver="pferdeappel.solver:SOLVER",
    exercises="pferdeappel.ui.exercises:EXERCISES",
    study="pferdeappel.study:batches",
    kit="pferdeappel.paper.kit:kit",
)
