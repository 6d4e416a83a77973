"""The family's boards, with this game's pictures."""

from randolph_sim.games._pairs.ui.view import EitherView
from randolph_sim.games.biene_maja.ui.art import DESIGN


class BieneMajaView(EitherView):
    design = DESIGN
