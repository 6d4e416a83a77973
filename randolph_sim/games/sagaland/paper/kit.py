"""The print-and-play sheet."""

from randolph_sim.games._trails.ui import art as scenery
from randolph_sim.games.sagaland.forest import HEIGHT, TREES, WIDTH
from randolph_sim.games.sagaland.rules import Sagaland
from randolph_sim.games.sagaland.ui import art
from randolph_sim.games.sagaland.ui.art_treasures import treasure
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, flat, stands, two_sided
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import circle, group, join, stroke, through
from randolph_sim.scene.theme import LIVERIES, WHITE

LAWN, TRUNK, VERGE, GREEN = "#79a659", "#4a3420", "#356b42", "#2f8a4a"
TREE = group(scenery.fir(GREEN), y=41, scale=2.4)


def kit(game: Sagaland) -> Kit:
    pale = [art.NIGHT, art.GLADE, art.WATER, *art.WOODS, LAWN, TRUNK]
    forest = repainted(art.board(game.forest), blank=[art.MOSS, VERGE], pale=pale)
    plots = [circle(x, y - 4, 24, WHITE, stroke=GREEN, stroke_width=3) for x, y in game.forest.tree_places]
    links = [
        stroke(through([game.forest.places[space], place]), GREEN, 3, stroke_dasharray="1 6")
        for space, place in zip(game.forest.trees, game.forest.tree_places, strict=True)
    ]
    board = Board("The forest", join([forest, *links, *plots]), (0, 0, WIDTH, HEIGHT), 0.417, 38)
    pawns = [group(art.pawn(livery), y=17) for livery in LIVERIES[: game.players]]
    return Kit(
        [
            board,
            flat("Cards", map(art.card, range(TREES)), Size(118, 146), 26.8),
            two_sided("Trees", [(TREE, treasure(number)) for number in range(TREES)], 100, 23),
            stands("Pawns", pawns, Size(50, 74), board.piece),
        ],
        needs=["two dice"],
        notes=[
            "Mix the trees with their treasures underneath, and lay one on each green ring. To name a tree, point at "
            "it."
        ],
    )
