from randolph_sim.games.biene_maja.rules import INFO, BieneMaja
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    BieneMaja,
    view="biene_maja.ui.view:BieneMajaView",
    bots="_pairs.bots:BOTS",
    odds="_pairs.ui.odds:ODDS",
    exercises="biene_maja.ui.exercises:EXERCISES",
    study="biene_maja.study:batches",
    kit="biene_maja.paper.kit:kit",
)
