from randolph_sim.games.due_secoli_di_guerre.rules import INFO, DueSecoli
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    DueSecoli,
    view="due_secoli_di_guerre.ui.view:DueSecoliView",
    bots="due_secoli_di_guerre.bots:BOTS",
    odds="due_secoli_di_guerre.ui.odds:ODDS",
    exercises="due_secoli_di_guerre.ui.exercises:EXERCISES",
    study="due_secoli_di_guerre.study:batches",
    kit="due_secoli_di_guerre.paper.kit:kit",
)
