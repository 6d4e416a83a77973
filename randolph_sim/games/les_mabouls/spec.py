from randolph_sim.games.les_mabouls.rules import INFO, LesMabouls
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    LesMabouls,
    view="les_mabouls.ui.view:LesMaboulsView",
    bots="les_mabouls.bots:BOTS",
    odds="les_mabouls.ui.odds:ODDS",
    exercises="les_mabouls.ui.exercises:EXERCISES",
    study="les_mabouls.study:batches",
    kit="les_mabouls.paper.kit:kit",
)
