"""The print-and-play sheet."""

from randolph_sim.games.gute_nachbarn.board import KINDS, SUPPLY
from randolph_sim.games.gute_nachbarn.rules import GuteNachbarn
from randolph_sim.games.gute_nachbarn.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, copies, flat

WOODS = ["#b5834c", "#a3713c", "#d3a468"]


def kit(game: GuteNachbarn) -> Kit:
    garden = repainted(art.backdrop(game.players), blank=[art.LAWN, "#7d5029"], pale=WOODS)
    board = Board("The board", garden, (0, 0, art.WIDTH, art.ROOF - 8), 0.313, 72)
    stones = [*copies(map(art.stone, range(KINDS)), SUPPLY), art.wooden_piece()]
    return Kit(
        [board, flat("Stones, and the wooden piece", stones, 72, 17)],
        needs=["a mug to draw the stones from", "pencil and paper"],
    )
