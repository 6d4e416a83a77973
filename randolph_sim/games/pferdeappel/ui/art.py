"""Pferdeäppel's board and pieces: a fenced paddock, two horses, and what they leave behind."""

from functools import cache

from randolph_sim.engine.grid import FILES
from randolph_sim.scene import pieces
from randolph_sim.scene.layouts import Squares
from randolph_sim.scene.svg import Point, Svg, circle, ellipse, group, join, path, polar, rect, star, stroke, text
from randolph_sim.scene.theme import INK, PAPER, WHITE, Livery

FIELD, LEFT, TOP = 576, 32, 32
CELL = 72  # of the full board; pieces are drawn for it, and scaled up on a smaller one
WIDTH, HEIGHT = FIELD + 2 * LEFT, FIELD + TOP + 142
SHELF = TOP + FIELD + 38

LIVERIES = [
    Livery("White", "#fbf7ec", "#6f6757", INK, "disc"),
    Livery("Brown", "#8a4b22", "#3f1f0b", WHITE, "triangle"),
]
GRASS, HEDGE, TIMBER, STRAW = ["#9cc764", "#86b653"], "#2f5230", "#c99a5b", "#f0dfae"
HEAD = (
    "M-17 24C-18 12-6 6-4-3C-9 0-13 1-17 5C-22 9-30 4-28-3C-25-9-19-14-14-21L-13-32L-6-25L-1-33L3-24C18-19 22 2 19 24Z"
)
MANE = "M0-25L10-28L11-22L20-21L18-14L26-10L21-4L28 2L22 6L27 14L19 18L12 0Z"


def centre(size: int, cell: int) -> Point:
    return Squares(size, LEFT, TOP, FIELD / size).centre(cell)


def zoom(size: int) -> float:
    return FIELD / size / CELL


@cache
def paddock(size: int) -> Svg:
    side = FIELD / size
    squares, labels = [], []
    for cell in range(size * size):
        x, y = centre(size, cell)
        squares.append(rect(x - side / 2, y - side / 2, side, side, GRASS[(cell % size + cell // size) % 2]))
        if cell * 7 % 11 < 3:
            squares.append(stroke(f"M{x + side * 0.3:.0f} {y + side * 0.4:.0f}l-5-7m5 7v-10m0 10l5-7", "#659640", 1.6))
        elif cell * 5 % 13 == 3:
            daisy = *(circle(*polar(3.4, 72 * n), 2.3, WHITE) for n in range(5)), circle(0, 0, 1.8, "#e9b53c")
            squares.append(group(*daisy, x=x - side * 0.34, y=y - side * 0.34))
    for n in range(size):
        labels.append(text(FILES[n], LEFT + side * (n + 0.5), TOP + FIELD + 21, 19, PAPER))
        labels.append(text(str(size - n), 12, TOP + side * (n + 0.5), 19, PAPER))
    posts = [
        circle(x, y, 6.5, TIMBER, stroke="#6b4722", stroke_width=2)
        for n in range(size + 1)
        for along in [-4 + (FIELD + 8) * n / size]
        for edge in (-4, FIELD + 4)
        for x, y in ((LEFT + along, TOP + edge), (LEFT + edge, TOP + along))
    ]
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, HEDGE, rx=20),
            *squares,
            rect(LEFT - 4, TOP - 4, FIELD + 8, FIELD + 8, stroke="#6b4722", stroke_width=9),
            rect(LEFT - 4, TOP - 4, FIELD + 8, FIELD + 8, stroke=TIMBER, stroke_width=5),
            *posts,
            *labels,
            rect(14, SHELF, WIDTH - 28, 92, STRAW, rx=12, stroke="#6b4722", stroke_width=3),
        ]
    )


@cache
def plop(yellow: bool, scale: float) -> Svg:
    """A brown heap is three balls; a yellow one is a single ball with a star, so that colour is not the only sign."""
    if yellow:
        ball = circle(0, 0, 18, "#f6cd35", stroke="#8a6606", stroke_width=2)
        return group(pieces.shadow(19, 6, 15), ball, star(5, 10, 4.5, "#8a6606"), scale=scale)
    balls = [circle(x, y, 11.5, "#6b4423", stroke="#35200e", stroke_width=2) for x, y in ((0, -8), (-10, 7), (10, 7))]
    return group(pieces.shadow(23, 6, 16), *balls, stroke("M-5-12l3-2M-15 3l3-2M5 3l3-2", "#b98c5a", 2.5), scale=scale)


@cache
def horse(side: int, scale: float) -> Svg:
    livery = LIVERIES[side]
    edge = {"stroke": INK, "stroke_width": "2", "stroke_linejoin": "round"}
    figure = join(
        [
            path(MANE, "#241408" if side else "#d9c9a0", **edge),
            path(HEAD, livery.fill, **edge),
            stroke("M-21-10L-14 2M-18-4L1-18", "#d6452f" if side else "#2f74c0", 2.5),
            circle(-10, -15, 3.6, WHITE, stroke=INK, stroke_width=1),
            circle(-11 if side else -9, -15, 1.9, INK),
            circle(-24, -1, 1.5, INK),
        ]
    )
    # At the start they face one another.
    facing = figure if side else Svg(f'<g transform="scale(-1 1)">{figure}</g>')
    base = ellipse(0, 25, 24, 7, livery.fill, **edge)
    return group(pieces.shadow(27, 8, 28), base, facing, group(pieces.emblem(livery, 5), y=12), scale=scale)


@cache
def horseshoe(colour: str, scale: float) -> Svg:
    shoe = "M-9-13C-21 6-10 16 0 16C10 16 21 6 9-13"
    return group(stroke(shoe, INK, 10), stroke(shoe, colour, 6.5), scale=scale)


@cache
def danger(scale: float) -> Svg:
    return group(horseshoe("#f08a70", 1), text("!", 0, -3, 24, "#7d1408"), scale=scale)


@cache
def heap(yellow: bool, count: int, full: int, width: float) -> Svg:
    """What is left of one colour, in two rows under its caption."""
    columns = (full + 1) // 2
    gap = min(27.0, width / columns)
    # One path of round dots is much lighter than as many circles.
    dots = [f"M{gap * (index // 2 + 0.5):.0f} {27 + 24 * (index % 2)}h0" for index in range(full)]
    fill, rim = ("#f6cd35", "#8a6606") if yellow else ("#6b4423", "#35200e")
    left, across = "".join(dots[:count]), min(21.0, gap - 1)
    return join(
        [
            text(f"{count} {'yellow' if yellow else 'brown'} left", 3, 0, 21, INK, "start"),
            stroke("".join(dots), "#dbc78f", across - 4),
            stroke(left, rim, across),
            stroke(left, fill, across - 4),
        ]
    )
