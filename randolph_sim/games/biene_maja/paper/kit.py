"""The print-and-play sheet."""

from randolph_sim.games._pairs.paper.kit import deck_kit
from randolph_sim.games.biene_maja.rules import BieneMaja
from randolph_sim.games.biene_maja.ui.art import DESIGN
from randolph_sim.paper.kit import Kit


def kit(game: BieneMaja) -> Kit:
    return deck_kit(DESIGN, game.players)
