from randolph_sim.games.jekyll_hyde.rules import INFO, JekyllHyde
from randolph_sim.games.spec import GameSpec

SPEC = GameSpec(
    INFO,
    JekyllHyde,
    view="jekyll_hyde.ui.view:JekyllHydeView",
    bots="jekyll_hyde.bots:BOTS",
    exercises="jekyll_hyde.ui.exercises:EXERCISES",
    study="jekyll_hyde.study:batches",
    kit="jekyll_hyde.paper.kit:kit",
)
