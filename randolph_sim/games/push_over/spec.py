from randolph_sim.games.push_over.rules import INFO, PushOver
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    PushOver,
    view="push_over.ui.view:PushOverView",
    bots="push_over.bots:BOTS",
    odds="push_over.ui.odds:ODDS",
    exercises="push_over.ui.exercises:EXERCISES",
    study="push_over.study:batches",
    panel="push_over.study.panel:PANEL",
    kit="push_over.paper.kit:kit",
)
