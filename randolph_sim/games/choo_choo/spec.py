from randolph_sim.games.choo_choo.rules import INFO, ChooChoo
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    ChooChoo,
    view="choo_choo.ui.view:ChooChooView",
    bots="choo_choo.bots:BOTS",
    odds="choo_choo.ui.odds:ODDS",
    solver="choo_choo.solver:SOLVER",
    exercises="choo_choo.ui.exercises:EXERCISES",
    study="choo_choo.study:batches",
    no_kit=("The race is run in a grooved frame, which is what keeps the counters from passing each other."),
)
