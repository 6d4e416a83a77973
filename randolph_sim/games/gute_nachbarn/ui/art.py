"""The drawings of Gute Nachbarn: a wooden board on a lawn, its stones, and the street where the players live."""

from functools import cache

from randolph_sim.games.gute_nachbarn.board import BLACK, BLACK_POINTS, KINDS, NAMES, PLACES
from randolph_sim.scene import pieces
from randolph_sim.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    path,
    polar,
    polygon,
    rect,
    star,
    stroke,
    text,
)
from randolph_sim.scene.theme import GOLD, INK, PAPER, SERIF, WHITE, Livery

WIDTH, HEIGHT = 600, 748
MIDDLE = (300, 268)
PITCH = 75
STONE = 29
ROOF, EAVES, SILL, GROUND = 536, 584, 668, 736
CREAM = "#ffedc2"
LAWN, HEDGE, WALNUT = "#b9cf93", "#6f9a58", "#5a371c"

# The players are not named after colours, because the stones are.
NEIGHBOURS = [
    Livery("Purple", "#8a4fb5", "#54297a", WHITE, "diamond"),
    Livery("Orange", "#f08a2c", "#9c4d08", INK, "cross"),
    Livery("Teal", "#17808a", "#0b4a51", WHITE, "triangle"),
    Livery("Pink", "#eb9db8", "#9a4563", INK, "square"),
]
GLAZES = [
    ("#d8402c", "#7f1d10"),
    ("#f7cb35", "#96700a"),
    ("#3478cc", "#173f73"),
    ("#33a05f", "#14552f"),
    ("#26232a", "#000"),
]
MOTIFS = [
    path("M0 15C-24-2-12-20 0-7C12-20 24-2 0 15Z", WHITE),
    star(8, 18, 9.5, "#5c4100"),
    path("M0-18C5-9 11-2 11 5A11 11 0 0 1-11 5C-11-2-5-9 0-18Z", WHITE),
    join([path("M-13 13C-18-8-2-15 15-15C15 2 8 18-13 13Z", WHITE), stroke("M-13 13L7-7", "#33a05f", 3)]),
    text(str(BLACK_POINTS), 0, 0, 28, WHITE),
]


def centre(hole: int) -> Point:
    row, across = PLACES[hole]
    return MIDDLE[0] + across * PITCH / 2, MIDDLE[1] + (row - 3) * 65


@cache
def stone(kind: int) -> Svg:
    fill, edge = GLAZES[kind]
    return join(
        [
            circle(1, 4, STONE, "#000", opacity=0.3),
            circle(0, 0, STONE, fill, stroke=edge, stroke_width=2),
            stroke("M-22-9A24 24 0 0 1-7-23", WHITE, 3, opacity=0.55),
            MOTIFS[kind],
        ]
    )


@cache
def small_stone(kind: int) -> Svg:
    return group(stone(kind), scale=0.4)


@cache
def wooden_piece() -> Svg:
    """With a face, so that nobody takes it for a yellow stone."""
    return join(
        [
            circle(1, 5, 34, "#000", opacity=0.35),
            circle(0, 0, 33, "#f8e4bb", stroke=WALNUT, stroke_width=3),
            stroke("M-27 4A27 27 0 0 1 14-23M27-3A27 27 0 0 1-12 24M-21-3A21 21 0 0 1 4-21", "#dcb87c", 2),
            *(circle(x, -5, 3.4, WALNUT) for x in (-10, 10)),
            *(circle(x, 6, 4.5, "#ec9c7c", opacity=0.7) for x in (-18, 18)),
            stroke("M-10 8Q0 19 10 8", WALNUT, 3),
        ]
    )


@cache
def offer(gain: int) -> Svg:
    return join(
        [
            circle(0, 0, STONE + 4, stroke=WHITE, stroke_width=4),
            rect(-2, -39, 40, 24, WHITE, rx=12, stroke=INK, stroke_width=1.5),
            text(f"+{gain}", 18, -27, 19),
        ]
    )


def _hexagon(radius: float, fill: str, drop: float = 0, **style: float) -> Svg:
    corners = [polar(radius, 30 + 60 * corner, MIDDLE[0], MIDDLE[1] + drop) for corner in range(6)]
    return polygon(corners, fill, stroke=fill, stroke_width=20, stroke_linejoin="round", **style)


def _bush(x: float, y: float) -> Svg:
    leaves = [circle(*place, HEDGE) for place in [(-20, 6, 19), (0, -8, 24), (21, 7, 18), (0, 10, 18)]]
    flowers = [star(5, 6, 3.5, colour) for colour in (WHITE, CREAM, WHITE)]
    places = [(-19, 3), (2, -14), (17, 9)]
    blooms = [group(flower, x=x, y=y) for flower, (x, y) in zip(flowers, places, strict=True)]
    return group(ellipse(0, 25, 40, 7, "#000", opacity=0.12), *leaves, *blooms, x=x, y=y)


def _board() -> Svg:
    grain = "".join(
        f"M{165 - min(n, 14 - n) * 17} {58 + n * 30}q70 -9 135 0t{135 + min(n, 14 - n) * 34} 0" for n in range(15)
    )
    holes = []
    for hole, name in enumerate(NAMES):
        x, y = centre(hole)
        holes += [
            circle(x, y + 2, 25, "#d3a468"),
            circle(x, y, 25, "#7d5029"),
            text(name, x, y, 16, "#e2bf8d"),
        ]
    return join(
        [
            _hexagon(284, "#000", 6, opacity=0.22),
            _hexagon(284, WALNUT),
            _hexagon(274, "#b5834c"),
            stroke(grain, "#a3713c", 2),
            *holes,
        ]
    )


def house_width(players: int) -> int:
    return {2: 220, 3: 172, 4: 138}[players]


def house_middle(seat: int, players: int) -> float:
    return WIDTH * (seat + 0.5) / players


def column(seat: int, players: int, kind: int) -> float:
    """Where a house keeps one kind of stone."""
    return house_middle(seat, players) + (kind - 2) * (house_width(players) - 8) / KINDS


def shelved(seat: int, players: int, kind: int, height: int) -> Point:
    return column(seat, players, kind), SILL - 14 - height * (14 if kind == BLACK else 7.5)


def _house(seat: int, players: int) -> Svg:
    livery, half = NEIGHBOURS[seat], house_width(players) / 2
    roof = [(-half - 3, EAVES), (-half + 16, ROOF + 10), (half - 16, ROOF + 10), (half + 3, EAVES)]
    slots = [
        group(MOTIFS[kind], x=column(seat, players, kind), y=SILL - 14, scale=0.5, opacity=0.55)
        for kind in range(KINDS)
    ]
    walls = group(
        rect(half - 42, ROOF - 2, 14, 20, livery.shade),
        rect(-half, EAVES, 2 * half, GROUND - EAVES, PAPER, stroke=livery.shade, stroke_width=2),
        rect(-half + 3, EAVES + 3, 2 * half - 6, SILL - EAVES - 3, "#bfae8c"),
        rect(-half, SILL, 2 * half, 4, livery.shade),
        polygon(roof, livery.fill, stroke=livery.shade, stroke_width=2, stroke_linejoin="round"),
        group(pieces.emblem(livery, 8), x=-39, y=EAVES - 18),
        text(livery.name, 11, EAVES - 18, 23, livery.mark, font_family=SERIF),
        x=house_middle(seat, players),
    )
    return join([walls, *slots])


@cache
def backdrop(players: int) -> Svg:
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, LAWN, rx=12),
            rect(0, GROUND - 8, WIDTH, HEIGHT - GROUND + 8, "#a39a88", rx=8),
            stroke("".join(f"M{x} 690v38" for x in range(8, WIDTH, 12)) + "M4 702H596M4 718H596", WHITE, 4),
            _bush(50, 482),
            _bush(WIDTH - 50, 482),
            _board(),
            *(_house(seat, players) for seat in range(players)),
        ]
    )


@cache
def lit_house(players: int) -> Svg:
    """Marks the house of the player to move, or of a winner."""
    half = house_width(players) / 2
    return join(
        [
            rect(-half, EAVES, 2 * half, GROUND - EAVES, stroke=GOLD, stroke_width=6, rx=3),
            polygon([(-13, ROOF - 8), (13, ROOF - 8), (0, ROOF + 12)], GOLD, stroke=INK, stroke_width=2),
        ]
    )


def sign(heading: str, figure: str) -> Svg:
    return join(
        [
            rect(-4, 20, 8, 30, WALNUT),
            rect(-44, -30, 88, 58, PAPER, rx=7, stroke=WALNUT, stroke_width=3),
            text(heading, 0, -15, 17),
            text(figure, 0, 10, 26),
        ]
    )


def banner(heading: str, lines: list[str]) -> Svg:
    top = -30 - 16 * len(lines)
    return join(
        [
            rect(-170, top, 340, -2 * top, PAPER, rx=14, stroke=WALNUT, stroke_width=4, opacity=0.95),
            text(heading, 0, top + 28, 26, font_family=SERIF),
            *(text(line, 0, top + 64 + 32 * index, 22) for index, line in enumerate(lines)),
        ]
    )
