from randolph_sim.games.sagaland.rules import INFO, Sagaland
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Sagaland,
    view="sagaland.ui.view:SagalandView",
    bots="sagaland.bots:BOTS",
    odds="sagaland.ui.odds:ODDS",
    exercises="sagaland.ui.exercises:EXERCISES",
    study="sagaland.study:batches",
    kit="sagaland.paper.kit:kit",
)
