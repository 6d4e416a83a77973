from randolph_sim.games.spec import GameSpec
from randolph_sim.games.super_bingo.rules import INFO, SuperBingo

SPEC = GameSpec(
    INFO,
    SuperBingo,
    view="super_bingo.ui.view:BingoView",
    bots="super_bingo.bots:BOTS",
    odds="super_bingo.ui.odds:ODDS",
    exercises="super_bingo.ui.exercises:EXERCISES",
    study="super_bingo.study:batches",
    kit="super_bingo.paper.kit:kit",
)
