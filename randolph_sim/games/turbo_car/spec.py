from randolph_sim.games.spec import GameSpec
from randolph_sim.games.turbo_car.rules import INFO, TurboCar

SPEC = GameSpec(
    INFO,
    TurboCar,
    view="turbo_car.ui.view:TurboCarView",
    bots="turbo_car.bots:BOTS",
    odds="turbo_car.ui.odds:ODDS",
    exercises="turbo_car.ui.exercises:EXERCISES",
    study="turbo_car.study:batches",
    panel="turbo_car.study.panel:PANEL",
    kit="turbo_car.paper.kit:kit",
)
