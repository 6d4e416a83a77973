from randolph_sim.games.foxy.rules import INFO, Foxy
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Foxy,
    view="foxy.ui.view:FoxyView",
    bots="foxy.bots:BOTS",
    goal="foxy.goal:GOAL",
    exercises="foxy.ui.exercises:EXERCISES",
    study="foxy.study:batches",
    kit="foxy.paper.kit:kit",
)
