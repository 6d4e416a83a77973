from randolph_sim.games.drachenfels.rules import INFO, Drachenfels
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Drachenfels,
    view="drachenfels.ui.view:DrachenfelsView",
    bots="drachenfels.bots:BOTS",
    odds="drachenfels.ui.odds:ODDS",
    exercises="drachenfels.ui.exercises:EXERCISES",
    study="drachenfels.study:batches",
    kit="drachenfels.paper.kit:kit",
)
