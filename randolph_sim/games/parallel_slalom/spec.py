from randolph_sim.games.parallel_slalom.rules import INFO, Slalom
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Slalom,
    view="parallel_slalom.ui.view:SlalomView",
    bots="parallel_slalom.bots:BOTS",
    odds="parallel_slalom.ui.odds:ODDS",
    exercises="parallel_slalom.ui.exercises:EXERCISES",
    study="parallel_slalom.study:batches",
    no_kit=("Real marbles have to roll down two trays that tilt."),
)
