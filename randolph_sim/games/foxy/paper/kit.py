"""The print-and-play sheet."""

import re

from randolph_sim.games.foxy.rules import BLUE, GREY, PIECES, YELLOW, Foxy
from randolph_sim.games.foxy.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, copies, flat, stands
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import Svg, group
from randolph_sim.scene.theme import PAPER

HOLLOW = ["#e58a4e", "#8d3d19"]


def kit(game: Foxy) -> Kit:
    picture = repainted(art.board(), blank=[art.FOREST, *HOLLOW], inked=[PAPER])
    # The foxes share their colours with the board, so only its two large plates are tinted.
    picture = Svg(
        re.sub(r'<rect [^>]*rx="28"/>', lambda found: repainted(Svg(found[0]), pale=[art.FUR, art.DEN]), picture)
    )
    board = Board("The board", picture, (0, 0, art.WIDTH, art.HEIGHT), 0.3, art.CELL)
    pieces = copies(map(art.piece, (YELLOW, BLUE, GREY)), [PIECES] * 3)
    tubes = [group(art.tube(colour, PIECES), y=6) for colour in (YELLOW, BLUE)]
    return Kit(
        [board, flat("Pieces", pieces, 70, 20), stands("Tubes", tubes, Size(100, 124), board.piece)],
        notes=["A paper tube holds nothing. Keep its pieces in front of you, and lay them by hand as it moves."],
        needs=["pencil and paper for a match"],
    )
