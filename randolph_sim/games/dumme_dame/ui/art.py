"""A leaf of squared paper, and what two pencils leave on it."""

import math
from functools import cache

from randolph_sim.engine.grid import FILES, STEPS
from randolph_sim.scene.layouts import Points
from randolph_sim.scene.pieces import emblem
from randolph_sim.scene.svg import Point, Svg, circle, group, join, path, polar, polygon, rect, stroke, text, through
from randolph_sim.scene.theme import SERIF, WOOD, Livery

PITCH = 128
RADIUS = 35
LEFT, TOP, RIGHT, BOTTOM = 112, 158, 86, 104  # from the picture's edges to the outer circles' centres
RULING = 32
SHEET = "#fcf9ee"
FEINT = "#cfe0ea"
GRAPHITE = "#4b4a4f"
HIGHLIGHT = "#ffe15a"
DIGITS = {
    1: "M-8 -8Q-2 -12 3 -19Q2 0 0 18",
    2: "M-11 -10C-8 -23 13 -21 10 -7C8 2 -5 10 -11 17Q1 14 13 17",
    3: "M-10 -14C0 -24 19 -13 -2 -2C20 -2 11 26 -11 14",
}


def extent(size: int) -> Point:
    return LEFT + (size - 1) * PITCH + RIGHT, TOP + (size - 1) * PITCH + BOTTOM


def centre(size: int, cell: int) -> Point:
    return Points(size, LEFT, TOP, PITCH, PITCH).centre(cell)


def _ring(cell: int) -> Svg:
    """Drawn freehand: never quite round, and the end overshoots the beginning."""
    points = [
        polar(RADIUS - 1.4 + step * 0.09 + 1.1 * math.sin(step * 0.45 + cell * 2.4), cell * 67 + step * 12)
        for step in range(34)
    ]
    return stroke(through((round(x, 1), round(y, 1)) for x, y in points), GRAPHITE, 2.4, opacity=0.85)


@cache
def sheet(size: int) -> Svg:
    width, height = extent(size)
    ruled = [f"M{x} 12V{height - 14}" for x in range(LEFT % RULING + RULING, int(width) - 14, RULING)]
    ruled += [f"M12 {y}H{width - 12}" for y in range(TOP % RULING + RULING, int(height) - 14, RULING)]
    parts = [
        rect(0, 0, width, height, WOOD, rx=14),
        rect(15, 17, width - 24, height - 26, "#000", rx=5, opacity=0.3),
        rect(13, 14, width - 24, height - 26, "#e4ddc8", rx=5),
        rect(12, 12, width - 24, height - 26, SHEET, rx=5),
        stroke("".join(ruled), FEINT, 1),
        stroke(f"M48 12V{height - 14}", "#e9a9a2", 1.6),
    ]
    for x in range(64, int(width) - 30, 40):
        parts += [circle(x, 29, 5.5, "#53341d"), stroke(f"M{x} 29C{x - 9} 18 {x - 6} 3 {x + 4} 5", "#b9bcc2", 3.6)]
    middle = (LEFT + width - RIGHT) / 2
    lettering = {"font_family": SERIF, "font_style": "italic"}
    parts += [
        text("Dumme Dame", middle + 20, 70, 28, GRAPHITE, "middle", **lettering),
        stroke(f"M{middle - 66} 90q80 -7 172 -2", GRAPHITE, 1.8, opacity=0.7),
        group(_crown(), x=middle - 98, y=70, turn=-14),
    ]
    for index in range(size):
        parts.append(text(FILES[index], LEFT + index * PITCH, height - 38, 20, "#77757a", "middle", **lettering))
        parts.append(text(str(size - index), 31, TOP + index * PITCH, 20, "#77757a", "middle", **lettering))
    for cell in range(size * size):
        across, down = centre(size, cell)
        parts.append(group(circle(0, 0, RADIUS - 1, SHEET, opacity=0.75), _ring(cell), x=across, y=down))
    return join(parts)


def _crown() -> Svg:
    points = [(-14, 12), (-19, -8), (-8, 1), (0, -14), (8, 1), (19, -8), (14, 12)]
    tips = [circle(x, y - 3, 2.6, GRAPHITE) for x, y in points[1::2]]
    return join([polygon(points, HIGHLIGHT, stroke=GRAPHITE, stroke_width=2, stroke_linejoin="round"), *tips])


def digit(number: int, colour: str, width: float = 4.6) -> Svg:
    return stroke(DIGITS[number], colour, width)


def arrow(direction: int, colour: str) -> Svg:
    shaft = f"M0 {-RADIUS - 4}q1.5 -12 0 -29m-8 10q5 -4 8 -10q3 6 8 9"
    return group(stroke(shaft, colour, 3.8), turn=direction * 45)


@cache
def writing(number: int, direction: int, livery: Livery) -> Svg:
    """A number with its arrow, signed with its writer's emblem."""
    signature = group(emblem(livery._replace(mark=livery.fill), 4), x=21, y=8)
    return join([group(digit(number, livery.fill), x=-2), signature, arrow(direction, livery.fill)])


def trail(number: int, direction: int, colour: str) -> Svg:
    """The dots from an arrow's tip to the circle that it names."""
    length = number * PITCH * math.hypot(*STEPS[direction])
    dots = stroke(f"M0 {-RADIUS - 41}V{RADIUS + 4 - length:.0f}", colour, 3, stroke_dasharray="0.1 8")
    return group(dots, turn=direction * 45)


@cache
def highlight() -> Svg:
    return stroke("M-24 -10L8 -23M-25 8L22 -12M-17 21L24 5M6 23L17 18", HIGHLIGHT, 17, opacity=0.8)


@cache
def offer(number: int) -> Svg:
    """On a circle that can be named: the number that would be written to name it."""
    return join(
        [
            circle(0, 0, RADIUS - 7, "#e2f1d9", stroke="#3f7d48", stroke_width=2.5, stroke_dasharray="7 6"),
            group(digit(number, "#3f7d48", 4), scale=0.6),
        ]
    )


@cache
def barred() -> Svg:
    return stroke("M-11 -12Q0 -2 12 12M11 -12Q-1 0 -11 11", "#9b9699", 3)


@cache
def pencil(livery: Livery) -> Svg:
    """A well-used stub, with its point at the origin and its end to the right."""
    return join(
        [
            polygon([(1, 2), (24, 6), (88, 10), (88, 22), (24, 16)], "#000", opacity=0.16),
            polygon([(0, 0), (24, -9), (24, 9)], "#eccf9f", stroke="#a9854d", stroke_width=0.8),
            polygon([(-1, 0), (9, -3.5), (9, 3.5)], livery.shade),
            path("M24 -9H72V9H24q-4 -3 0 -6q-4 -3 0 -6q-4 -3 0 -6", livery.fill, stroke=livery.shade),
            rect(24, 3.5, 48, 5.5, livery.shade, opacity=0.45),
            group(emblem(livery, 4.2), x=54, y=-1),
            rect(76, -9, 14, 18, "#eba3a0", rx=5),
            rect(70, -9.5, 11, 19, "#c9ccd1", stroke="#83868c"),
        ]
    )
