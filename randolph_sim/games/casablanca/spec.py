from randolph_sim.games.casablanca.rules import INFO, Casablanca
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Casablanca,
    view="casablanca.ui.view:CasablancaView",
    bots="casablanca.bots:BOTS",
    odds="casablanca.ui.odds:ODDS",
    exercises="casablanca.ui.exercises:EXERCISES",
    study="casablanca.study:batches",
    kit="casablanca.paper.kit:kit",
)
