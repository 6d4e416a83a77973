"""The madcap house from above, the marbles and the question marks."""

import math
from functools import cache, lru_cache
from itertools import pairwise

from randolph_sim.games.les_mabouls.house import NAMES, OUR_HOUSE, ROOM_RADIUS, ROOMS, SIDE, House
from randolph_sim.games.les_mabouls.rules import BLACK, GOAL, ROOM_HOLDS
from randolph_sim.games.les_mabouls.ui.art_furniture import furniture
from randolph_sim.scene import pieces
from randolph_sim.scene.marks import halo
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
    through,
)
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, PAPER, SERIF, WHITE, Livery

WIDTH, HEIGHT = 690, 790
MIDDLE = (WIDTH / 2, HEIGHT / 2)
STRIP_Y = 31  # of the stores, from the top and the bottom
MARBLE = 18
ROTUNDA_RADIUS = 76
BUBBLE_PITCH = 72

NIGHT = "#27304d"
WALL = "#51352c"
STONE = "#efe6d2"
LAWN = "#5f8f58"
SILL = "#fff3cf"
MARBLES = [*LIVERIES[:BLACK], Livery("Black", "#2b2928", "#000000", WHITE, "")]

WINGS, WING_ROOMS, ROTUNDA = 4, 4, ROOMS - 1
CORNER, NEAR_SIDE, FAR_SIDE, INNER = range(WING_ROOMS)

# Our own house's top left wing, measured from the middle. The others are turned copies of it.
OUTLINES: list[list[Point]] = [
    [(-330, -330), (-168, -330), (-135, -188), (-188, -135), (-330, -168)],
    [(-330, -168), (-188, -135), (-188, 0), (-330, 0)],
    [(-168, -330), (0, -330), (0, -188), (-135, -188)],
    [(-135, -188), (0, -188), (0, 0), (-188, 0), (-188, -135)],
]
# A wing's doors: the place, and the wall's slope in degrees
DOORWAYS = [
    (-259, -151.5, 13),
    (-151.5, -259, 77),
    (-161.5, -161.5, -45),
    (-188, -62, 90),
    (-62, -188, 0),
    (0, -259, 90),
    (-53.7, -53.7, -45),
]
HOLES: list[Point] = [(-45, -17), (45, -17), (0, 45)]
# Each wing's floor and pattern, pale so that the marbles stand out
FLOORS = [("#e9c3ae", "#dcab92"), ("#bdd3e6", "#a3bfd9"), ("#efdfa6", "#e2cb80"), ("#c2dcb6", "#a7ca9a")]


def _turned(point: Point, wing: int) -> Point:
    x, y = point
    for _ in range(wing):
        x, y = -y, x
    return MIDDLE[0] + x, MIDDLE[1] + y


def _is_ours(house: House) -> bool:
    return (house.places, house.neighbours) == (OUR_HOUSE.places, OUR_HOUSE.neighbours)


def room_at(house: House, room: int) -> Point:
    x, y = house.places[room]
    return MIDDLE[0] + x - SIDE / 2, MIDDLE[1] + y - SIDE / 2


def hole_at(house: House, hole: int) -> Point:
    (x, y), (across, down) = room_at(house, hole // ROOM_HOLDS), HOLES[hole % ROOM_HOLDS]
    return x + across, y + down


def door_at(house: House, one: int, other: int) -> Point:
    (x0, y0), (x1, y1) = room_at(house, one), room_at(house, other)
    half_way = (x0 + x1) / 2, (y0 + y1) / 2
    if not _is_ours(house):
        return half_way
    doorways = [_turned((x, y), wing) for x, y, _ in DOORWAYS for wing in range(WINGS)]
    return min(doorways, key=lambda doorway: math.dist(doorway, half_way))


def store_at(house: House, corner: int) -> Point:
    quarter = house.corners.index(corner)  # clockwise from the top left
    return 122 if quarter in (0, 3) else WIDTH - 122, STRIP_Y if quarter < 2 else HEIGHT - STRIP_Y


def stored_at(house: House, corner: int, place: int) -> Point:
    x, y = store_at(house, corner)
    return x + 35 * (place - (GOAL - 1) / 2), y


def supply_at(colour: int) -> Point:
    return MIDDLE[0] + 100 * (colour - 2) - 16, HEIGHT - STRIP_Y


def _clipped(shape: list[Point], outline: list[Point]) -> list[Point]:
    """The part of a shape inside a convex, clockwise outline. A page of many pictures cannot use clip paths."""
    for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
        sided = [((x, y), (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) for x, y in shape]
        shape = []
        for (start, before), (end, after) in pairwise(sided + sided[:1]):
            if before >= 0:
                shape.append(start)
            if before * after < 0:
                share = before / (before - after)
                shape.append((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
    return shape


def _pattern(place: int) -> list[list[Point]]:
    """Diamonds in a corner room, chequers in an inner one, and boards in the others."""
    grid = [(x, y) for x in range(-329, 1, 47) for y in range(-329, 1, 47)]
    if place == CORNER:
        return [[(x, y - 23.5), (x + 23.5, y), (x, y + 23.5), (x - 23.5, y)] for x, y in grid]
    if place == INNER:
        squares = [(x + shift, y + shift) for x, y in grid for shift in (0, 23.5)]
        return [[(x, y), (x + 23.5, y), (x + 23.5, y + 23.5), (x, y + 23.5)] for x, y in squares]
    boards: list[list[Point]] = [[(x, -330), (x + 14, -330), (x + 14, 0), (x, 0)] for x in range(-330, 0, 28)]
    return boards if place == NEAR_SIDE else [[(y, x) for x, y in board] for board in boards]


def _wings() -> list[Svg]:
    patterns = [
        "".join(through(part) + "Z" for tile in _pattern(place) if len(part := _clipped(tile, outline)) > 2)
        for place, outline in enumerate(OUTLINES)
    ]
    outlines = "".join(through(outline) + "Z" for outline in OUTLINES)
    floors = [join([path(outlines, light), path("".join(patterns), dark, opacity=0.6)]) for light, dark in FLOORS]
    walls = join([stroke(outlines, "#000", 17, opacity=0.1), stroke(outlines, WALL, 9)])
    windows = stroke("M-272-330h44M-106-330h44M-330-272v44M-330-106v44", "#bfe6f5", 4.5)
    layers = [floors, [walls] * WINGS, [windows] * WINGS]
    return [group(part, x=MIDDLE[0], y=MIDDLE[1], turn=90 * wing) for each in layers for wing, part in enumerate(each)]


def _doors() -> list[Svg]:
    door = join([rect(-19, -7.5, 38, 15, SILL), *(rect(x, -9, 6, 18, GOLD, rx=2, stroke=WALL) for x in (-24, 18))])
    doors = join(group(door, x=x, y=y, turn=slope) for x, y, slope in DOORWAYS)
    return [group(doors, x=MIDDLE[0], y=MIDDLE[1], turn=90 * wing) for wing in range(WINGS)]


def _room(house: House, room: int) -> Svg:
    x, y = room_at(house, room)
    # The furniture stands clear of the doors: towards the outside, except where a door is in that corner.
    inwards = abs(x - MIDDLE[0]) < 100 or (room % WING_ROOMS == INNER and y > MIDDLE[1])
    across = 44 if (x < MIDDLE[0]) == inwards else -44
    return group(
        *(circle(*hole, 6, INK, opacity=0.2) for hole in HOLES),
        ellipse(0, 13, 22, 12, "#000", opacity=0.2),
        path("M-19 4v6a19 10 0 0 0 38 0v-6z", "#b9ab90", stroke=WALL, stroke_width=1.2),
        ellipse(0, 4, 19, 10, STONE, stroke=WALL, stroke_width=1.2),
        *([] if room == ROTUNDA else [group(furniture(NAMES[room]), x=across, y=34)]),
        text(NAMES[room].title(), 0, -57 if _is_ours(house) else -48, 15, WALL, font_family=SERIF, font_style="italic"),
        x=x,
        y=y,
    )


def _mansion() -> list[Svg]:
    rotunda = group(
        circle(0, 0, ROTUNDA_RADIUS, "#e6d8ea"),
        star(12, ROTUNDA_RADIUS - 5, 40, "#d3bfdb"),
        circle(0, 0, ROTUNDA_RADIUS, stroke=WALL, stroke_width=9),
        x=MIDDLE[0],
        y=MIDDLE[1],
    )
    return [*_wings(), rotunda, *_doors()]


def _pavilions(house: House) -> list[Svg]:
    """Any other plan, as round rooms on a lawn, with a passage for each door."""
    passages = "".join(
        through([room_at(house, room), room_at(house, other)])
        for room in range(ROOMS)
        for other in house.neighbours[room]
        if room < other
    )
    rounds = [(*room_at(house, room), FLOORS[room // WING_ROOMS % WINGS][0]) for room in range(ROOMS)]
    return [
        rect(MIDDLE[0] - SIDE / 2 - 6, MIDDLE[1] - SIDE / 2 - 6, SIDE + 12, SIDE + 12, LAWN, rx=12),
        stroke(passages, WALL, 42),
        *(circle(x, y, ROOM_RADIUS + 3, WALL) for x, y, _ in rounds),
        stroke(passages, SILL, 32),
        *(circle(x, y, ROOM_RADIUS - 2, floor) for x, y, floor in rounds),
    ]


@lru_cache(maxsize=32)
def backdrop(house: House) -> Svg:
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, NIGHT, rx=18),
            text("Les Mabouls", MIDDLE[0], STRIP_Y, 31, GOLD, font_family=SERIF, font_style="italic"),
            *(_mansion() if _is_ours(house) else _pavilions(house)),
            *(_room(house, room) for room in range(ROOMS)),
        ]
    )


@cache
def marble(colour: int, radius: float = MARBLE) -> Svg:
    livery = MARBLES[colour]
    return join(
        [
            ellipse(radius / 8, radius / 4, radius, radius * 0.95, "#000", opacity=0.28),
            circle(0, 0, radius, livery.fill, stroke=livery.shade, stroke_width=1.5),
            stroke(through(polar(radius * 0.76, turn) for turn in range(290, 345, 9)), WHITE, radius / 7, opacity=0.7),
            *([pieces.emblem(livery, radius * 0.42)] if livery.emblem else []),
        ]
    )


@cache
def question_mark(seat: int, active: bool) -> Svg:
    """It stands on its dot, and has eyes."""
    livery, hook = LIVERIES[seat], "M-15-30a15 14 0 1 1 23 12q-8 4-8 10"
    eyes = [
        join([circle(x, -44, 5.5, WHITE, stroke=INK, stroke_width=1.4), circle(x + glance, -43, 2.5, INK)])
        for x, glance in [(-5, 1.5), (7, -1.5)]
    ]
    return join(
        [
            *([group(star(14, 33, 25, "#fff7c2", stroke=GOLD, stroke_width=2), y=-15)] if active else []),
            stroke(hook, INK, 16),
            circle(0, 6, 12, livery.fill, stroke=INK, stroke_width=2),
            stroke(hook, livery.fill, 12),
            group(pieces.emblem(livery, 5.5), y=6),
            *eyes,
        ]
    )


@cache
def store(seat: int) -> Svg:
    livery = LIVERIES[seat]
    cups = [circle(35 * (place - (GOAL - 1) / 2), 0, 14, "#000", opacity=0.35) for place in range(GOAL)]
    return join([rect(-111, -21, 222, 42, livery.shade, rx=21, stroke=livery.fill, stroke_width=3), *cups])


def heap(colour: int, count: int) -> Svg:
    plate = rect(-26, -24, 88, 48, PAPER, rx=24)
    return group(plate, marble(colour), text(str(count), 39, 0, 24), opacity=None if count else 0.35)


def sign(words: str) -> Svg:
    return text(words, 0, 0, 23, PAPER)


@cache
def ring(radius: float = MARBLE + 5) -> Svg:
    return halo(radius, WHITE, 6, 4)


@cache
def ghost(colour: int | None) -> Svg:
    """Where a marble may be put."""
    outline = circle(0, 0, MARBLE, WHITE, fill_opacity=0.7, stroke=INK, stroke_width=2.5, stroke_dasharray="6 4")
    return join([outline, circle(0, 0, 7, GOLD if colour is None else MARBLES[colour].fill)])


def bubble_at(pawn: Point, half_width: float) -> Point:
    """Above the question mark, or below it at the top of the house."""
    x, y = pawn
    return min(max(x, half_width + 10), WIDTH - half_width - 10), y + (92 if y < 230 else -122)


def bubble(half_width: float, half_height: float, tip: Point) -> Svg:
    """A speech balloon whose tail points towards `tip`."""
    side = math.copysign(1, tip[1])
    root = min(max(tip[0], 34 - half_width), half_width - 34)
    tail = [
        (root - 12, side * (half_height - 2)),
        (tip[0], side * (half_height + 17)),
        (root + 12, side * (half_height - 2)),
    ]
    body = (-half_width, -half_height, 2 * half_width, 2 * half_height)
    return join(
        [
            polygon(tail, INK, stroke=INK, stroke_width=6, stroke_linejoin="round"),
            rect(*body, WHITE, rx=24, stroke=INK, stroke_width=3),
            polygon(tail, WHITE),
        ]
    )


def outcome(out: int, right: bool) -> Svg:
    """The marble that came out, with a tick or a cross."""
    mark = stroke("M-8 1l6 6l11-14", WHITE, 4) if right else stroke("M-6-6l12 12M6-6l-12 12", WHITE, 4)
    badge = group(circle(0, 0, 13, "#1f7a48" if right else "#a02a20", stroke=WHITE, stroke_width=2), mark, x=25, y=-15)
    return join([circle(0, 0, 25, WHITE, stroke=INK, stroke_width=2.5), marble(out), badge])


@cache
def star_ring() -> Svg:
    """Round a marble that has just been put down, or picked up."""
    return star(12, MARBLE + 11, MARBLE + 4, "none", stroke="#c2570c", stroke_width=3, stroke_linejoin="round")
