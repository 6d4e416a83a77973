from randolph_sim.games.leggere.rules import INFO, Leggere
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Leggere,
    view="leggere.ui.view:LeggereView",
    bots="leggere.bots:BOTS",
    odds="leggere.ui.odds:ODDS",
    exercises="leggere.ui.exercises:EXERCISES",
    study="leggere.study:batches",
    kit="leggere.paper.kit:kit",
)
