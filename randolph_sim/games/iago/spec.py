from randolph_sim.games.iago.rules import INFO, Iago
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Iago,
    view="iago.ui.view:IagoView",
    bots="iago.bots:BOTS",
    odds="iago.ui.odds:ODDS",
    exercises="iago.ui.exercises:EXERCISES",
    study="iago.study:batches",
    kit="iago.paper.kit:kit",
)
