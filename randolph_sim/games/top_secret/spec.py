from randolph_sim.games.spec import GameSpec
from randolph_sim.games.top_secret.rules import INFO, TopSecret

SPEC = GameSpec(
    INFO,
    TopSecret,
    view="top_secret.ui.view:TopSecretView",
    bots="top_secret.bots:BOTS",
    odds="top_secret.ui.odds:ODDS",
    exercises="top_secret.ui.exercises:EXERCISES",
    study="top_secret.study:batches",
    kit="top_secret.paper.kit:kit",
)
