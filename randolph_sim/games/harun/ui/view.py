"""The family's board, in Harun's palace."""

from randolph_sim.games._corona.ui.view import CoronaView
from randolph_sim.games.harun.ui.art import Palace


class HarunView(CoronaView):
    skin = Palace()
