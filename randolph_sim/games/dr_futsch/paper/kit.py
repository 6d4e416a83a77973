"""The print-and-play sheet."""

from collections.abc import Sequence

from randolph_sim.games.dr_futsch.deck import DECK, TRAITS
from randolph_sim.games.dr_futsch.rules import DrFutsch
from randolph_sim.games.dr_futsch.ui import art
from randolph_sim.paper.kit import Kit, flat
from randolph_sim.scene.cards import Size, outline
from randolph_sim.scene.svg import Svg, join, text
from randolph_sim.scene.theme import WHITE

CARD = Size(100, 128)


def _card(traits: Sequence[int]) -> Svg:
    names = text(" · ".join(TRAITS[trait] for trait in traits), 0, 52, 6, font_weight="400")
    return join([outline(CARD, inset=3, stroke=art.CARD_BACK, stroke_width=1.2), art.face(traits, 0.98, y=-6), names])


def kit(game: DrFutsch) -> Kit:
    return Kit(
        [
            flat("Cards", map(_card, DECK.faces), CARD, 37.5),
            flat(
                "The villain's features", [art.tile(trait, WHITE) for trait in range(len(TRAITS))], Size(116, 104), 37.5
            ),
        ],
        needs=["pencil and paper each"],
        notes=[
            "The villain keeps three of the eight features in hand, and puts the other five away unseen. Sort the "
            "cards into a box or a pile that the others cannot see into, pass it round, and put each card back once "
            "it is answered. Note your cards and everyone's answers."
        ],
    )
