from randolph_sim.games.blitz.rules import INFO, Blitz
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Blitz,
    view="blitz.ui.view:BlitzView",
    bots="blitz.bots:BOTS",
    goal="blitz.goal:GOAL",
    exercises="blitz.ui.exercises:EXERCISES",
    study="blitz.study:batches",
    kit="blitz.paper.kit:kit",
)
