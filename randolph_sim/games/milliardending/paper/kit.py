"""The print-and-play sheet."""

from randolph_sim.games.milliardending.problems import GRADES, PROBLEMS, Problem, graded
from randolph_sim.games.milliardending.rules import Milliardending
from randolph_sim.games.milliardending.tiles import COLOURS, CROSS, PLUS, TRAY
from randolph_sim.games.milliardending.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, flat, two_sided
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import Svg, group, join, text
from randolph_sim.scene.theme import SERIF

OF_EACH_GRADE = 5
CARD = Size(400, 470)


def chosen() -> list[Problem]:
    """Spread evenly over each grade."""
    grades = [graded(grade) for grade in GRADES]
    return [PROBLEMS[layouts[len(layouts) * n // OF_EACH_GRADE]] for layouts in grades for n in range(OF_EACH_GRADE)]


def _card(number: int, problem: Problem) -> Svg:
    tiles = [
        group(art.tile(colour, sign), x=art.TILE_PITCH * (TRAY.x(cell) - 1), y=art.TILE_PITCH * (TRAY.y(cell) - 1) + 30)
        for colour, sign, cell in zip(COLOURS, problem.tray.signs, problem.tray.cells, strict=False)
    ]
    return join([text(f"{number} · {problem.grade}", 0, -182, 42, art.DEEP, font_family=SERIF), *tiles])


def kit(game: Milliardending) -> Kit:
    pale = ["#1f574c", "#0b2722", "#1c4d43"]
    table = repainted(art.backdrop(), blank=[art.DEEP, art.NOTE], pale=pale, inked=["#cfe0cb"])
    board = Board("The tray", table, (0, 0, art.SIZE, art.SIZE), 0.3, art.TILE_PITCH)
    numbered = list(enumerate(chosen(), 1))
    answers = "; ".join(
        f"*no.\N{NO-BREAK SPACE}{number}:*\N{NO-BREAK SPACE}{problem.fewest}" for number, problem in numbered
    )
    return Kit(
        [
            board,
            flat("Problems", [_card(*each) for each in numbered], CARD, 37.5),
            two_sided(
                "Tiles", [(art.tile(colour, PLUS), art.tile(colour, CROSS)) for colour in COLOURS], 114, board.piece
            ),
        ],
        needs=["two coins", "a timer", "pencil and paper"],
        notes=[
            "Turn up a problem, and lay the tiles as it shows. On the numbers round the edge, one coin marks the bid "
            "and the other counts the moves. If nobody will declare, take turns to open. Allow 90 seconds for a "
            "demonstration.",
            f"The fewest moves for each problem, to read afterwards: {answers}.",
        ],
    )
