from randolph_sim.games.spec import GameSpec

from .rules import INFO, Noughts

SPEC = GameSpec(
    INFO,
    Noughts,
    view="toy_noughts.ui.view:NoughtsView",
    bots="toy_noughts.bots:BOTS",
    solver="toy_noughts.solver:SOLVER",
)
