from randolph_sim.games.code_777.rules import INFO, Code777
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Code777,
    view="code_777.ui.view:Code777View",
    bots="code_777.bots:BOTS",
    odds="code_777.ui.odds:ODDS",
    exercises="code_777.ui.exercises:EXERCISES",
    study="code_777.study:batches",
    kit="code_777.paper.kit:kit",
)
