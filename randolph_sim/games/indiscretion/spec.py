from randolph_sim.games.indiscretion.rules import INFO, Indiscretion
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Indiscretion,
    view="indiscretion.ui.view:IndiscretionView",
    bots="indiscretion.bots:BOTS",
    odds="indiscretion.ui.odds:ODDS",
    exercises="indiscretion.ui.exercises:EXERCISES",
    study="indiscretion.study:batches",
    kit="indiscretion.paper.kit:kit",
)
