from randolph_sim.games.moonstar.rules import INFO, Moonstar
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Moonstar,
    view="moonstar.ui.view:MoonstarView",
    bots="_corona.hints:BOTS",
    odds="moonstar.ui.odds:ODDS",
    solver="moonstar.solver:SOLVER",
    exercises="moonstar.ui.exercises:EXERCISES",
    study="moonstar.study:batches",
    kit="moonstar.paper.kit:kit",
)
