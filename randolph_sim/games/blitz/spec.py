from randolph_sim.games.blitz.rules import INFO, Blitz
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Blitz,
    view="blitz.ui.view:BlitzView",
    bots="blitz.bots:BOTS",
    exercises="blitz.ui.exercises:EXERCISES",
    study="blitz.study:batches",
    kit="blitz.paper.kit:kit",
)
