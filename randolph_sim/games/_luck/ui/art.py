"""The table: a meadow, the dice and their cup."""

from functools import cache

from randolph_sim.scene import pieces
from randolph_sim.scene.children import SUN, outlined
from randolph_sim.scene.svg import Svg, circle, group, join, path, polar, rect, square, stroke
from randolph_sim.scene.theme import INK, WHITE, Livery

WIDTH = 900
REACH = 65  # the radius of a target: a finger's width on a phone
GRASS = "#8fd16a"
DARK_GRASS = "#5fae4b"
SAND = "#fbeabf"
CLOTH = "#bfe6f7"
DIE_SIDE = 82


def flower(x: float, y: float, petal: str = WHITE) -> Svg:
    petals = (circle(*polar(7.5, turn), 6, petal, **outlined(1.5)) for turn in range(0, 360, 72))
    return group(*petals, circle(0, 0, 4.5, SUN, **outlined(1.5)), x=x, y=y)


def meadow(height: float, table_top: float) -> Svg:
    """Grass, and below `table_top` a cloth for the players and the dice."""
    return join(
        [
            rect(3, 3, WIDTH - 6, height - 6, GRASS, rx=26, **outlined(6)),
            rect(12, table_top, WIDTH - 24, height - table_top - 12, CLOTH, rx=20, **outlined(4)),
        ]
    )


@cache
def cup(livery: Livery) -> Svg:
    return join(
        [
            *(group(square(26, WHITE, rx=6, **outlined(3)), x=x, y=-33, turn=x * 1.6) for x in (-13, 13)),
            path("M-36 -28h72l-9 62q-27 12-54 0z", livery.fill, **outlined()),
            rect(-40, -32, 80, 13, WHITE, rx=6, **outlined()),
            group(pieces.emblem(livery, 13), y=9),
        ]
    )


@cache
def colour_die(livery: Livery | None) -> Svg:
    """`None` is a blank face."""
    if livery is None:
        return pieces.die(Svg(""), DIE_SIDE)
    return pieces.die(pieces.token(livery, DIE_SIDE * 0.38), DIE_SIDE)


def wasted(die: Svg) -> Svg:
    """A die that moves nothing."""
    return join([group(die, opacity=0.6), stroke("M-34 34L34 -34", INK, 7)])
