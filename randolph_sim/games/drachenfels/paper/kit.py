"""The print-and-play sheet."""

from randolph_sim.games.drachenfels.hands import KINDS, pack_for
from randolph_sim.games.drachenfels.realm import CORNERS, SIDE
from randolph_sim.games.drachenfels.rules import BRIDGES, Drachenfels
from randolph_sim.games.drachenfels.ui import art, art_pieces
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, copies, flat, stands, two_sided
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import circle, group, join, text
from randolph_sim.scene.theme import LIVERIES

TABLE, TRUNK = "#3b2a1e", "#4a3420"


def kit(game: Drachenfels) -> Kit:
    land = repainted(art.board(game.realm), blank=[art.HEATH, TABLE], pale=[art.MEADOW, art.WATER, *art.WOODS, TRUNK])
    board = Board("The realm", land, (0, 0, SIDE, SIDE), 0.417, 44)
    seats, side = LIVERIES[: game.players], board.piece
    knights = [group(art_pieces.knight(livery, False, False), y=18) for livery in seats]
    princesses = [(group(art_pieces.princess(), y=17), art_pieces.shoes(livery)) for livery in LIVERIES[:CORNERS]]
    doubles = [join([circle(0, 0, 22, stroke=livery.fill, stroke_width=4), text("×2", 0, 0, 22)]) for livery in seats]
    return Kit(
        [
            board,
            flat("Cards", copies(map(art_pieces.face, range(KINDS)), pack_for(game.players)), Size(110, 148), 37.5),
            stands("Knights", knights, Size(64, 84), side),
            stands("Dragons", [group(art_pieces.dragon(), x=-4, y=14)] * CORNERS, Size(116, 96), 21),
            two_sided("Princesses", princesses, 60, 18),
            flat("Rainbows", [group(art_pieces.rainbow(70, 0), x=-35, y=24)] * CORNERS, Size(118, 74), 32),
            flat("Bridges", [art_pieces.bridge()] * BRIDGES, Size(120, 48), 44),
            flat("Armour", [group(art_pieces.armour(livery), y=4) for livery in seats], 40, 18),
            flat("Double points", doubles, 52, 18),
        ],
        notes=[
            "Stand each knight on the start of its colour, and a dragon on each stronghold. Mix the princesses with "
            "their shoes underneath, and lay one on each corner tower. The armour waits in the castle, and the "
            "bridges and rainbows beside the board. Take your *×2* when you have seen the wrong shoes."
        ],
    )
