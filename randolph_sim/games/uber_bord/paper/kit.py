"""The print-and-play sheet."""

from randolph_sim.games.uber_bord.rules import CREW, RED, WHITE, UberBord
from randolph_sim.games.uber_bord.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, copies, flat
from randolph_sim.scene.svg import Svg

PLANK_EDGE, LIGHT_GROOVE = "#8a6132", "#c39a68"


def kit(game: UberBord) -> Kit:
    pale = [art.SHALLOW, art.GROOVE_FLOOR, *art.PLANKS, PLANK_EDGE]
    raft = repainted(Svg(art.board().replace(art.GROOVE, LIGHT_GROOVE)), blank=[art.DEEP], pale=pale, inked=[art.FOAM])
    board = Board("The raft", raft, (0, 0, art.SIDE, art.SIDE), 0.3, art.CELL)
    crews = copies(map(art.piece, (WHITE, RED)), [CREW, CREW])
    return Kit(
        [board, flat("Pieces", crews, 72, 20.5)],
        needs=["a bag, or a mug, to draw from"],
        notes=["Paper will not shove paper, so move a pushed row piece by piece, from its far end."],
    )
