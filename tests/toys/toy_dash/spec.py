from randolph_sim.games.spec import GameSpec

from .rules import INFO, Dash

SPEC = GameSpec(
    INFO,
    Dash,
    view="toy_dash.ui.view:DashView",
    bots="toy_dash.bots:BOTS",
)
