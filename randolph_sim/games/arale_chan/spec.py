from randolph_sim.games.arale_chan.rules import INFO, Chase
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Chase,
    view="arale_chan.ui.view:ChaseView",
    bots="arale_chan.bots:BOTS",
    odds="arale_chan.ui.odds:ODDS",
    exercises="arale_chan.ui.exercises:EXERCISES",
    study="arale_chan.study:batches",
    no_kit=("The cars drive by themselves, along roads with working switches."),
)
