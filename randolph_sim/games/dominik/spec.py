from randolph_sim.games.dominik.rules import INFO, Dominik
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Dominik,
    view="dominik.ui.view:DominikView",
    bots="_pairs.bots:BOTS",
    odds="_pairs.ui.odds:ODDS",
    exercises="dominik.ui.exercises:EXERCISES",
    study="dominik.study:batches",
    kit="dominik.paper.kit:kit",
)
