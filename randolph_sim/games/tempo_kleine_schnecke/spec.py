from randolph_sim.games.spec import GameSpec
from randolph_sim.games.tempo_kleine_schnecke.rules import INFO, Tempo

SPEC = GameSpec(
    INFO,
    Tempo,
    view="tempo_kleine_schnecke.ui.view:TempoView",
    bots="tempo_kleine_schnecke.bots:BOTS",
    odds="tempo_kleine_schnecke.ui.odds:ODDS",
    exercises="tempo_kleine_schnecke.ui.exercises:EXERCISES",
    study="tempo_kleine_schnecke.study:batches",
    kit="tempo_kleine_schnecke.paper.kit:kit",
)
