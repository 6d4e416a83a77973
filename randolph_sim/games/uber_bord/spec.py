from randolph_sim.games.spec import GameSpec
from randolph_sim.games.uber_bord.rules import INFO, UberBord

SPEC = GameSpec(
    INFO,
    UberBord,
    view="uber_bord.ui.view:UberBordView",
    bots="uber_bord.bots:BOTS",
    goal="uber_bord.goal:GOAL",
    exercises="uber_bord.ui.exercises:EXERCISES",
    study="uber_bord.study:batches",
    kit="uber_bord.paper.kit:kit",
)
