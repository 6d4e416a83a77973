"""The print-and-play sheet."""

from randolph_sim.games.les_mabouls.rules import BELLY_HOLDS, GOAL, MARBLES, LesMabouls
from randolph_sim.games.les_mabouls.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, copies, flat, stands
from randolph_sim.scene.cards import Size, outline
from randolph_sim.scene.svg import Svg, arrow, group, join, square, text
from randolph_sim.scene.theme import LIVERIES

MAT = Size(270, 150)
PITCH = 43
SCALE = 0.348


def _mat(seat: int) -> Svg:
    """A question mark's inside, above its owner's store."""
    livery = LIVERIES[seat]

    def row(count: int, y: float, pitch: float) -> list[Svg]:
        place = square(PITCH - 2, rx=6, stroke=livery.fill, stroke_width=1.5)
        return [group(place, x=pitch * (index - (count - 1) / 2), y=y) for index in range(count)]

    return join(
        [
            outline(MAT, inset=3, stroke=livery.fill, stroke_width=2),
            text(f"Inside {livery.name}'s question mark, face down", 0, -58, 11, livery.shade),
            *row(BELLY_HOLDS, -24, PITCH),
            *(arrow((x, -24), (x + 30, -24), livery.fill, 3) for x in (-102, 72)),
            text("in", -114, -24, 11),
            text("out", 116, -24, 11),
            text("Store", 0, 13, 11, livery.shade),
            *row(GOAL, 44, PITCH - 1),
        ]
    )


def kit(game: LesMabouls) -> Kit:
    floors = [colour for pair in art.FLOORS for colour in pair]
    house = repainted(art.backdrop(game.house), blank=[art.NIGHT], pale=floors)
    board = Board("The house", house, (0, art.MIDDLE[1] - art.WIDTH / 2, art.WIDTH, art.WIDTH), SCALE, 46)
    seats = range(game.players)
    return Kit(
        [
            board,
            flat("Mats", map(_mat, seats), MAT, MAT.width * SCALE),
            flat("Marbles", copies(map(art.marble, range(len(MARBLES))), MARBLES), 42, board.piece),
            stands("Question marks", [group(art.question_mark(seat, False), y=17) for seat in seats], Size(60, 84), 16),
        ],
        notes=[
            "Your mat holds the three marbles that are inside your question mark. To swallow a "
            "marble, lay it face down at *in* and slide the row along; once there are three, that pushes the oldest "
            "*out*, where you turn it up. Nobody may look at the others, not even you."
        ],
    )
