"""Milliardending's drawings: enamel tiles in a brass tray, on a banknote with a border of forty coins."""

import math
from functools import cache

from randolph_sim.games.milliardending.tiles import BLUE, CROSS, RED, TRAY, WHITE
from randolph_sim.scene import pieces, theme
from randolph_sim.scene.layouts import Points
from randolph_sim.scene.svg import (
    Point,
    Svg,
    circle,
    group,
    join,
    path,
    polar,
    polygon,
    rect,
    square,
    star,
    stroke,
    text,
    through,
)
from randolph_sim.scene.theme import BRASS, GOLD, INK, PAPER, SERIF, Livery

SIZE = 620
MIDDLE = SIZE / 2
COIN_PITCH = 54
COIN_RADIUS = 24
COINS_A_SIDE = 10
COINS = 4 * COINS_A_SIDE
TILE_PITCH = 112
TILE_SIDE = 102
TRAY_Y = 308
TRAY_BOX = (MIDDLE - 196, TRAY_Y - 202, 392, 404)
CAPTION_Y = 527
DEEP, NOTE, ENGRAVING = "#123b34", "#e4ead0", "#6f9a7e"
# By colour: the face, its edge, and the sign on it
ENAMELS = {
    BLUE: ("#2f74c0", "#173c69", theme.WHITE),
    WHITE: (theme.WHITE, "#b3a88f", INK),
    RED: ("#d6452f", "#7d2013", theme.WHITE),
}


cell_at = Points(TRAY.width, MIDDLE - TILE_PITCH, TRAY_Y - TILE_PITCH, TILE_PITCH, TILE_PITCH).centre


def coin_at(number: int) -> Point:
    """Clockwise from the top left. Beyond the last coin the count goes round again."""
    side, along = divmod((number - 1) % COINS, COINS_A_SIDE)
    x, y = (along - COINS_A_SIDE / 2) * COIN_PITCH, -COINS_A_SIDE / 2 * COIN_PITCH
    for _ in range(side):
        x, y = -y, x
    return MIDDLE + x, MIDDLE + y


def _chevron(colour: int, x: float, y: float, size: float, ink: str) -> Svg:
    """It points the way that a colour must go, and so tells red from blue by shape."""
    rise = size / 2 if colour == RED else -size / 2
    return stroke(through([(x - size, y + rise), (x, y - rise), (x + size, y + rise)]), ink, size / 2.2)


@cache
def tile(colour: int, sign: int) -> Svg:
    face, edge, ink = ENAMELS[colour]
    half = TILE_SIDE / 2
    arms = "M-23 0H23M0 -23V23"
    turn = 45 if sign == CROSS else 0
    heading = [] if colour == WHITE else [_chevron(colour, 34, y, 7, "#ffe9a8") for y in (-38, -29)]
    return join(
        [
            rect(-half, -half + 6, TILE_SIDE, TILE_SIDE - 2, edge, rx=15),
            rect(-half, -half, TILE_SIDE, TILE_SIDE - 2, face, rx=15, stroke=edge, stroke_width=1.5),
            stroke(f"M{-half + 7} -18V{-half + 17}q0 -10 10 -10H-20", "#fff", 3, opacity=0.45),
            group(stroke(arms, edge, 14), y=2, turn=turn),
            group(stroke(arms, ink, 12), y=-1, turn=turn),
            *heading,
        ]
    )


def _rosette(x: float, y: float, radius: float) -> Svg:
    loops = [polar(radius * (0.68 + 0.32 * math.cos(math.radians(9 * angle / 2))), angle) for angle in range(0, 720, 5)]
    return group(polygon(loops, stroke=ENGRAVING, stroke_width=1), circle(0, 0, radius / 5, ENGRAVING), x=x, y=y)


def _banknote() -> Svg:
    edge, side = 72, SIZE - 144
    ripples = "".join(f"M{edge} {y}q17 -9 34 0" + "t34 0" * 13 for y in range(edge + 12, SIZE - edge - 4, 9))
    rosettes = [_rosette(x, TRAY_Y + dy, 19) for x in (97, SIZE - 97) for dy in (-126, -42, 42, 126)]
    return join(
        [
            rect(edge, edge, side, side, NOTE, rx=10),
            path(ripples, stroke=ENGRAVING, stroke_width=0.7, opacity=0.35),
            rect(edge, edge, side, side, rx=10, stroke=GOLD, stroke_width=3),
            *rosettes,
        ]
    )


def _rail(colour: int, y: float, words: str) -> Svg:
    marks = [_chevron(colour, MIDDLE + dx, y, 7, "#ffe9a8") for dx in (-146, -122, 122, 146)]
    bar = rect(MIDDLE - 166, y - 10, 332, 20, ENAMELS[colour][0], rx=8)
    return join([bar, *marks, text(words, MIDDLE, y, 15, theme.WHITE, letter_spacing=2)])


def _tray() -> Svg:
    wells = [
        group(square(TILE_SIDE, "#0b2722", rx=15), star(8, 20, 9, "#1c4d43"), x=x, y=y + 2)
        for x, y in map(cell_at, range(TRAY.size))
    ]
    return join(
        [
            rect(MIDDLE - 184, TRAY_Y - 195, 372, 400, "#000", rx=24, opacity=0.25),
            rect(MIDDLE - 184, TRAY_Y - 198, 368, 398, GOLD, rx=22, stroke=BRASS, stroke_width=3),
            rect(MIDDLE - 173, TRAY_Y - 171, 346, 346, DEEP, rx=17, stroke=BRASS, stroke_width=2),
            _rail(RED, TRAY_Y - 184, "RED ENDS HERE"),
            _rail(BLUE, TRAY_Y + 187, "BLUE ENDS HERE"),
            *wells,
        ]
    )


def _coin(number: int, face: str, rim: str, ink: str) -> Svg:
    return join(
        [
            circle(0, 0, COIN_RADIUS, face, stroke=rim, stroke_width=2),
            circle(0, 0, COIN_RADIUS - 3.5, stroke=rim, stroke_width=2, stroke_dasharray="1.5 2.5"),
            text(str(number), 0, 0, 23, ink, font_family=SERIF),
        ]
    )


@cache
def backdrop() -> Svg:
    places = {number: coin_at(number) for number in range(1, COINS + 1)}
    return join(
        [
            rect(0, 0, SIZE, SIZE, DEEP, rx=20),
            rect(6, 6, SIZE - 12, SIZE - 12, rx=16, stroke=BRASS, stroke_width=2),
            _banknote(),
            text("MILLIARDENDING", MIDDLE, 92, 25, DEEP, font_family=SERIF, letter_spacing=5),
            _tray(),
            *(group(_coin(number, "#1f574c", "#4d8674", "#cfe0cb"), x=x, y=y) for number, (x, y) in places.items()),
        ]
    )


@cache
def open_coin(number: int) -> Svg:
    """A number that can be declared."""
    return _coin(number, GOLD, BRASS, INK)


def bid_coin(number: int, livery: Livery) -> Svg:
    badge = group(pieces.token(livery, 9), x=18, y=-18)
    return join([circle(0, 0, COIN_RADIUS + 3, PAPER), _coin(number, livery.fill, livery.shade, livery.mark), badge])


def best_coin(number: int) -> Svg:
    return join(
        [star(12, 33, 26, GOLD, stroke=BRASS, stroke_width=1.5), text(str(number), 0, 0, 25, font_family=SERIF)]
    )


def counter(slides: int) -> Svg:
    return join([circle(0, 0, 22, theme.WHITE, stroke=INK, stroke_width=3), text(str(slides), 0, 0, 22)])


def caption(words: str, urgent: bool = False) -> Svg:
    plate = rect(-226, -16, 452, 32, theme.OXBLOOD if urgent else DEEP, rx=16)
    return join([plate, text(words, 0, 0, 20, PAPER)])


def slide_mark(across: int, down: int) -> Svg:
    """On a tile that can move: a frame, and an arrowhead towards the gap."""
    reach = 64 if across and down else 53
    head = polygon([(reach + 15, 0), (reach - 5, -13), (reach - 5, 13)], GOLD, stroke=INK, stroke_width=2)
    frame = square(TILE_SIDE + 2, rx=16, stroke="#ffe27a", stroke_width=4)
    return join([frame, group(head, turn=math.degrees(math.atan2(down, across)))])


def trail(across: int, down: int) -> Svg:
    """In the gap: which way the last tile left it."""
    chevrons = stroke("M-18 -13l13 13l-13 13M4 -13l13 13l-13 13", "#7fb39f", 5)
    return join([circle(0, 2, 26, "#0b2722"), group(chevrons, turn=math.degrees(math.atan2(down, across)))])
