"""The print-and-play sheet."""

from randolph_sim.games._luck.ui.art import SAND
from randolph_sim.games.derby.rules import FACES, PIECES, Derby
from randolph_sim.games.derby.ui import art
from randolph_sim.paper.dice import die_key, die_nets
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Kit, flat, stands
from randolph_sim.scene.cards import Size
from randolph_sim.scene.pieces import token
from randolph_sim.scene.svg import Svg

BOARD = Size(art.SPAN + 8, art.ROAD + 8)
RACER = "cars"


def kit(game: Derby) -> Kit:
    # Even rows run from left to right, and only the first has the start.
    boards = [
        repainted(art.board(2 * row, squares), pale=[SAND, art.PALE]) for row, squares in enumerate(game.boards[:2])
    ]
    colours = [token(livery, 45) for livery in art.RACERS] + [Svg()] * (FACES - PIECES)
    goal: int = game.options["goal"]
    return Kit(
        [
            flat("Boards", boards, BOARD, 188),
            stands("Racers", [art.racer(RACER, piece) for piece in range(PIECES)], Size(106, 90), 18),
            flat("Stars", [art.prize(36)] * (game.players * (goal - 1) + 1), 100, 18),
            die_nets("The colour die", colours, 100, 1),
            die_key("Or a second ordinary die", colours, 100),
        ],
        needs=["an ordinary die"],
        notes=["The white square is the start, and the line is the far end of the last board."],
    )
