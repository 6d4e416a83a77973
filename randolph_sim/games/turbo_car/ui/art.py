"""Turbo Car's circuits, cars and dice."""

import math
from functools import lru_cache

from randolph_sim.engine.grid import FILES, OFF
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games.turbo_car.track import BLUE, BOARD, GATE, RED, Track, circuit_name
from randolph_sim.scene import pieces
from randolph_sim.scene.layouts import Points
from randolph_sim.scene.marks import halo
from randolph_sim.scene.svg import Point, Svg, circle, group, join, path, rect, square, stroke, text, through
from randolph_sim.scene.theme import INK, WHITE, Livery

PITCH = 30
MARGIN = 45
SIZE = PITCH * (BOARD.width - 1) + 2 * MARGIN
MIDDLE = SIZE / 2
DIE_SIDE = 46
X = 2  # the third kind of face, after RED and BLUE

LINE_COLOURS = ["#d33a2c", "#1f66c1"]
GRASS, MOWN, LEAVES, SUNLIT = "#5c9e52", "#66a85b", "#2f6b3a", "#43874a"
TARMAC, SAND, FRAME = "#ece9e1", "#cdbf8f", "#23272e"


point_at = Points(BOARD.width, MARGIN, MARGIN, PITCH, PITCH).centre


def _lines(track: Track, colour: int) -> str:
    """Every line of one colour, from end to end."""
    lines = []
    for cell in track.points:
        for direction in (colour + 2, colour + 4):
            if track.linked(cell, (direction + 4) % 8) == OFF:
                ends = [ray[-1] for ray in track.rays[colour][cell] if ray[0] == BOARD.step(cell, direction)]
                lines += [through([point_at(cell), point_at(end)]) for end in ends]
    return "".join(lines)


@lru_cache(maxsize=32)
def circuit(track: Track) -> Svg:
    lines = [_lines(track, RED), _lines(track, BLUE)]
    road = lines[RED] + lines[BLUE]
    stripes = "".join(f"M{MARGIN + 2 * PITCH * band} 17h{PITCH}v{SIZE - 34}h-{PITCH}Z" for band in range(12))
    dots = "".join(f"M{x:g} {y:g}h0" for x, y in map(point_at, track.points))
    return join(
        [
            rect(0, 0, SIZE, SIZE, FRAME, rx=24),
            rect(17, 17, SIZE - 34, SIZE - 34, GRASS, rx=10),
            path(stripes, MOWN),
            stroke(f"M{MIDDLE} 17V{SIZE - 17}M17 {MIDDLE}H{SIZE - 17}", LEAVES, 1.5, opacity=0.6),
            stroke(road, SAND, 46),
            stroke(road, FRAME, 36),
            stroke(road, TARMAC, 32),
            _start(track),
            stroke(lines[BLUE], LINE_COLOURS[BLUE], 1.7, opacity=0.8),
            stroke(lines[RED], LINE_COLOURS[RED], 2.2, opacity=0.85),
            stroke(dots, FRAME, 6),
            _trees(track),
            _signposts(),
            _sign(track),
            *(text(FILES[x], MARGIN + PITCH * x, SIZE - 8, 11, TARMAC) for x in range(BOARD.width)),
            *(text(str(BOARD.height - y), 9, MARGIN + PITCH * y, 10, TARMAC) for y in range(BOARD.height)),
        ]
    )


def plan(track: Track, colour: str) -> Svg:
    """The circuit's shape alone."""
    return stroke(_lines(track, RED) + _lines(track, BLUE), colour, 34)


def _start(track: Track) -> Svg:
    top = MARGIN + PITCH * GATE[0] - 15
    checks = "".join(f"M{MIDDLE - 7.5 * (row % 2)} {top + 7.5 * row}h7.5v7.5h-7.5Z" for row in range(12))
    boxes = [group(square(25, WHITE, rx=4, stroke=FRAME), x=x, y=y) for x, y in map(point_at, track.grid)]
    return join([rect(MIDDLE - 7.5, top, 15, 90, WHITE), path(checks, FRAME), *boxes])


def _signposts() -> Svg:
    """The way round, at every joint between modules: a close-up may not show the start."""
    chevrons = "".join(f"M{14 * index - 18} {MARGIN + PITCH * GATE[0] - 44 - MIDDLE}l8 8l-8 8" for index in range(3))
    return join(group(stroke(chevrons, WHITE, 4), x=MIDDLE, y=MIDDLE, turn=turn) for turn in range(0, 360, 90))


def _clear(track: Track, place: Point, room: float) -> bool:
    return all(math.dist(place, point_at(cell)) > room for cell in track.points)


def _trees(track: Track) -> Svg:
    rng, trees = KeyedRandom(track.number), []
    for _ in range(110):
        x, y, radius = 36 + rng.random() * (SIZE - 72), 36 + rng.random() * (SIZE - 72), 10 + rng.random() * 8
        in_the_way = abs(x - MIDDLE) < 105 and (abs(y - MIDDLE) < 60 or 90 < y < 160)
        if not in_the_way and _clear(track, (x, y), 29 + radius):
            crown = [circle(x, y, radius, LEAVES), circle(x - radius / 4, y - radius / 4, radius * 0.6, SUNLIT)]
            trees += [circle(x + 3, y + 4, radius, "#000", opacity=0.18), *crown]
    return join(trees)


def _sign(track: Track) -> Svg:
    # An owner's map may run through the middle of the board.
    if not all(_clear(track, (MIDDLE + across, MIDDLE), 50) for across in (-50, 0, 50)):
        return Svg()
    return group(
        rect(-78, -30, 156, 60, FRAME, rx=9, stroke=WHITE, stroke_width=2),
        text("TURBO CAR", 0, -9, 22, WHITE, font_style="italic"),
        text(f"No. {track.number} · {circuit_name(track.number)}", 0, 15, 12.5, "#f3c433"),
        x=MIDDLE,
        y=MIDDLE,
    )


def car(livery: Livery, number: int = 0) -> Svg:
    """Seen from above, heading right. `number` tells a player's two cars apart."""
    wheels = [rect(x, y, 9, 6, INK, rx=2) for x in (-14, 6) for y in (-13, 7)]
    mark = group(text(str(number), 0, 0, 13, livery.mark) if number else pieces.emblem(livery, 4.2), x=-3, turn=90)
    body = "M-16 -7L-4 -9Q4 -8 8 -4L20 -2.5V2.5L8 4Q4 8 -4 9L-16 7Z"
    return group(
        circle(0, 0, 15, WHITE, opacity=0.75),
        *wheels,
        rect(16, -9, 4, 18, livery.shade, rx=1.5),
        path(body, livery.fill, stroke=INK, stroke_width=1.2),
        rect(-20, -10, 5.5, 20, livery.shade, rx=1.5),
        mark,
        scale=1.25,
    )


HALO = halo(27, WHITE, 4, 4, FRAME)


def die(face: int) -> Svg:
    """The arrows show a colour's lines, so the dice can be read without the colours."""
    if face == X:
        return pieces.die(stroke("M-11 -11L11 11M11 -11L-11 11", INK, 7), DIE_SIDE)
    arrows = join(group(stroke("M0 0V-15M-4.5 -11L0 -16L4.5 -11", WHITE, 3), turn=90 * way) for way in range(4))
    return pieces.die(group(arrows, turn=45 * face, scale=1 + 0.15 * face), DIE_SIDE, LINE_COLOURS[face])


def destination(colour: int) -> Svg:
    return group(square(17, LINE_COLOURS[colour], rx=4, stroke=WHITE, stroke_width=2.5), turn=45 * colour)
