"""The family's boards, with this game's pictures."""

from randolph_sim.games._pairs.ui.view import EitherView
from randolph_sim.games.dominik.ui.art import DESIGN


class DominikView(EitherView):
    design = DESIGN
