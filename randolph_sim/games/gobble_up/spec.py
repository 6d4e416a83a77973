from randolph_sim.games.gobble_up.rules import INFO, GobbleUp
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    GobbleUp,
    view="gobble_up.ui.view:GobbleUpView",
    bots="gobble_up.bots:BOTS",
    goal="gobble_up.goal:GOAL",
    exercises="gobble_up.ui.exercises:EXERCISES",
    study="gobble_up.study:batches",
    kit="gobble_up.paper.kit:kit",
)
