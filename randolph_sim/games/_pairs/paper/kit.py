"""The deck of pairs, to cut out."""

from collections.abc import Sequence

from randolph_sim.games._openmoji.paper.kit import CREDIT
from randolph_sim.games._pairs.deck import CARDS
from randolph_sim.games._pairs.ui import art
from randolph_sim.games._pairs.ui.art_looks import Design
from randolph_sim.paper.kit import Kit, flat
from randolph_sim.scene.theme import LIVERIES


def deck_kit(design: Design, players: int, notes: Sequence[str] = ()) -> Kit:
    return Kit(
        [
            flat("Cards", [art.card(design, card, 100) for card in range(CARDS)], 106, 47),
            flat("STOP signs", [art.stop_sign(livery, 50) for livery in LIVERIES[:players]], 110, 40),
        ],
        notes=["In the game of reflexes, slap your STOP sign as you shout: that shows who was first.", *notes],
        credit=CREDIT,
    )
