"""The print-and-play sheet."""

from randolph_sim.games.jekyll_hyde.rules import EACH_KIND, HYDE, JEKYLL, JekyllHyde
from randolph_sim.games.jekyll_hyde.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, masked_stands
from randolph_sim.scene.cards import Size
from randolph_sim.scene.theme import LIVERIES

GAOL = "#57536f"


def kit(game: JekyllHyde) -> Kit:
    near, far = LIVERIES[: game.players]
    street = repainted(art.board(False, near, far), blank=[art.NIGHT], pale=[*art.STONES, GAOL], inked=[art.FOG])
    board = Board("The board", street, (0, 0, art.WIDTH, art.HEIGHT), 0.31, art.CELL)
    sides = [
        (art.figure(livery, kind), art.stranger(livery))
        for livery in (near, far)
        for kind in (JEKYLL, HYDE)
        for _ in range(EACH_KIND)
    ]
    return Kit(
        [board, masked_stands("Pieces", sides, Size(80, 92), 23)],
        notes=[
            "Stand each piece with its face towards you and the muffled stranger towards your opponent. Red sits at "
            "the foot of the board, and leaves by the far doors with the red mark."
        ],
    )
