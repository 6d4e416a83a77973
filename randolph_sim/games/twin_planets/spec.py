from randolph_sim.games.spec import GameSpec
from randolph_sim.games.twin_planets.rules import INFO, TwinPlanets

SPEC = GameSpec(
    INFO,
    TwinPlanets,
    view="twin_planets.ui.view:TwinView",
    bots="twin_planets.bots:BOTS",
    odds="twin_planets.ui.odds:ODDS",
    exercises="twin_planets.ui.exercises:EXERCISES",
    study="twin_planets.study:batches",
    kit="twin_planets.paper.kit:kit",
)
