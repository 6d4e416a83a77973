"""The print-and-play sheet."""

from randolph_sim.games.gobble_up.board import SIZE
from randolph_sim.games.gobble_up.rules import PIECES, START, GobbleUp
from randolph_sim.games.gobble_up.ui import art
from randolph_sim.paper.ink import paled, repainted
from randolph_sim.paper.kit import Board, Kit, flat
from randolph_sim.scene.svg import circle, group, join


def kit(game: GobbleUp) -> Kit:
    tray = repainted(art.board(), blank=[art.LEAF, art.BEECH[0]], pale=[art.DARK_LEAF, art.BEECH[1]])
    places = [circle(*art.centre(cell), 5, paled(art.PLUM)) for cell in START]
    box = (art.LEFT - 7, art.TOP - 7, SIZE * art.CELL + 14, SIZE * art.CELL + 14)
    board = Board("The board", join([tray, *places]), box, 0.316, art.CELL)
    return Kit(
        [board, flat("Plums", [group(art.plum(), y=2)] * PIECES, 66, 17)],
        notes=["The dots show where the pieces start."],
    )
