"""The print-and-play sheet."""

from randolph_sim.games.hand_in_hand.fields import CIRCLES, GRID, LENGTH
from randolph_sim.games.hand_in_hand.rules import HandInHand
from randolph_sim.games.hand_in_hand.tiles import CARDS, STRAIGHT, child_on, shape_of
from randolph_sim.games.hand_in_hand.ui import art
from randolph_sim.paper.dice import die_key
from randolph_sim.paper.kit import Kit, flat, two_sided
from randolph_sim.scene.cards import Size
from randolph_sim.scene.pieces import token
from randolph_sim.scene.svg import Svg, circle, group, join, square, text
from randolph_sim.scene.theme import LIVERIES

CELL, BOARDS = 100, 4
SQUARE_MM = 23.4
SAND, EDGE = "#fdf5dd", "#b9a377"


def _board(number: int) -> Svg:
    """Its upper row is the outside of the ring."""

    def along(steps: int) -> float:
        return CELL * (steps % (GRID - 1) + 0.5 - LENGTH / 2)

    parts = [
        group(square(CELL - 4, SAND, rx=12, stroke=EDGE, stroke_width=2), x=along(column), y=y)
        for column in range(LENGTH)
        for y in (-CELL / 2, CELL / 2)
    ]
    for chains, places in CIRCLES.items():
        for seat, steps in enumerate(places):
            if steps // (GRID - 1) == number:
                mark = token(LIVERIES[seat], 26) if chains == BOARDS else _third(seat)
                parts.append(group(mark, x=along(steps), y=-CELL / 2))
    return join([*parts, text(str(number + 1), along(0), -CELL / 2, 44, EDGE)])


def _third(seat: int) -> Svg:
    return join([circle(0, 0, 24, stroke=LIVERIES[seat].fill, stroke_width=4), text("of 3", 0, 0, 19)])


def _ring() -> Svg:
    return join(group(group(_board(number), x=-CELL, y=-4 * CELL), turn=90 * number) for number in range(BOARDS))


def kit(game: HandInHand) -> Kit:
    def side(tile: int, which: int) -> Svg:
        return art.tile(child_on(tile, which), shape_of(tile), CELL)

    traits = range(len(CARDS))
    return Kit(
        [
            flat("Boards", map(_board, range(BOARDS)), Size(LENGTH * CELL, 2 * CELL), LENGTH * SQUARE_MM),
            flat("Cards", [art.card(trait, LIVERIES[1], 112) for trait in traits], Size(124, 140), 22),
            flat("Neighbours", [art.tile(0, STRAIGHT, CELL)] * 2, 104, SQUARE_MM - 0.4),
            two_sided("Tiles", [(side(tile, 0), side(tile, 1)) for tile in game.tiles], 104, SQUARE_MM - 0.4),
            flat("The boards as a ring", [_ring()], GRID * CELL + 60, 48)._replace(counted=False),
            die_key("The dice of Selecta and Unicef", [art.sign(trait) for trait in traits], 100),
        ],
        needs=["a bag for the tiles", "a pencil for each row", "two dice for Selecta or Unicef"],
        notes=[
            "In the ring, two or four players begin on the solid circles, and three on those marked *of 3*. "
            "With two, take opposite circles and put a neighbour on each of the others.",
            "For Selecta or Unicef, draw 36 or 48 tiles and use only the side that comes up. "
            "That is near to the book's one-sided sets, but not the same mixture.",
        ],
    )
