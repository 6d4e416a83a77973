from randolph_sim.games.derby.rules import INFO, Derby
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Derby,
    view="derby.ui.view:DerbyView",
    bots="derby.bots:BOTS",
    odds="derby.ui.odds:ODDS",
    exercises="derby.ui.exercises:EXERCISES",
    study="derby.study:batches",
    kit="derby.paper.kit:kit",
)
