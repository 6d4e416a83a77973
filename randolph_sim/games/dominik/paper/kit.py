"""The print-and-play sheet."""

from randolph_sim.games._pairs.paper.kit import deck_kit
from randolph_sim.games.dominik.rules import Dominik
from randolph_sim.games.dominik.ui.art import DESIGN
from randolph_sim.paper.kit import Kit

FROM_BIENE_MAJA = (
    "The hedgehog is never a match. In Details, a player who can play must, and an empty deck is refilled with all but "
    "the top card played. In Reflexes, a short pile at the end is the Captain's, and equal scores share the win."
)


def kit(game: Dominik) -> Kit:
    return deck_kit(DESIGN, game.players, [FROM_BIENE_MAJA])
