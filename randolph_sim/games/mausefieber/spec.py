from randolph_sim.games.mausefieber.rules import INFO, Mausefieber
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    Mausefieber,
    view="mausefieber.ui.view:MiceView",
    bots="mausefieber.bots:BOTS",
    odds="mausefieber.ui.odds:ODDS",
    exercises="mausefieber.ui.exercises:EXERCISES",
    study="mausefieber.study:batches",
    no_kit=("The mice are steered by magnets, and push real dice across the floor."),
)
