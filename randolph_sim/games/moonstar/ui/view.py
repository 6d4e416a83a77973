"""The family's board, under Moonstar's sky."""

from randolph_sim.games._corona.ui.view import CoronaView
from randolph_sim.games.moonstar.ui.art import Zodiac


class MoonstarView(CoronaView):
    skin = Zodiac()
