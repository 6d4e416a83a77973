"""The print-and-play sheet."""

from randolph_sim.games.indiscretion.deck import CARDS, RANKS, SUITS
from randolph_sim.games.indiscretion.rules import Indiscretion
from randolph_sim.games.indiscretion.ui import art
from randolph_sim.paper.kit import Kit, two_sided
from randolph_sim.scene.cards import Size, outline
from randolph_sim.scene.svg import Svg, group, join
from randolph_sim.scene.theme import WHITE


def _back(suit: int) -> Svg:
    """The screen's backs are solid colour. These tell the suit as plainly, in a fraction of the ink."""
    colour = art.SUIT_COLOURS[suit]
    corners = [group(art.pip(suit, -28, -45, 8), art.pip(suit, 28, -45, 8), turn=turn) for turn in (0, 180)]
    return join(
        [outline(art.FACE, inset=1, stroke=colour, stroke_width=3), *corners, art.butterfly(colour, WHITE, 0.75)]
    )


def kit(game: Indiscretion) -> Kit:
    backs = [_back(suit) for suit in range(SUITS)]
    sides = [(art.face(card, art.FACE), backs[card // RANKS]) for card in range(CARDS)]
    return Kit(
        [two_sided("Cards", sides, Size(90, 126), 43.5)],
        needs=["pencil and paper"],
        notes=["Hold your cards so that everyone can see all of their backs. The deal moves left after each hand."],
    )
