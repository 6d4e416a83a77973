"""Pieces that several games use. Each is drawn around the origin.

>>> rs.pieces.pip_die(5, 60).count("<circle")
5
"""

from functools import lru_cache

from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, polygon, rect, square, star
from randolph_sim.scene.theme import INK, WHITE, Livery

PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


@lru_cache(256)
def emblem(livery: Livery, radius: float) -> Svg:
    colour = livery.mark
    if livery.emblem == "triangle":
        return polygon([(0, -1.15 * radius), (1.1 * radius, 0.8 * radius), (-1.1 * radius, 0.8 * radius)], colour)
    if livery.emblem == "square":
        return square(1.6 * radius, colour)
    if livery.emblem == "diamond":
        return star(2, 1.3 * radius, radius, colour)
    if livery.emblem == "cross":
        return join(
            [
                rect(-radius, -radius / 3, 2 * radius, radius / 1.5, colour),
                rect(-radius / 3, -radius, radius / 1.5, 2 * radius, colour),
            ]
        )
    if livery.emblem == "star":
        return star(5, 1.3 * radius, 0.58 * radius, colour)
    return circle(0, 0, 0.9 * radius, colour)


@lru_cache(256)
def token(livery: Livery, radius: float) -> Svg:
    """A round counter in a seat's livery."""
    return join(
        [circle(0, 0, radius, livery.fill, stroke=livery.shade, stroke_width=radius / 7), emblem(livery, radius / 2)]
    )


def shadow(across: float, down: float, y: float = 0) -> Svg:
    return ellipse(0, y, across, down, "#000", opacity=0.25)


def die(face: Svg, side: float, body: str = WHITE) -> Svg:
    """A die that shows any picture as its `face`."""
    corner = side / 5
    return join(
        [
            rect(-side / 2 + 1, -side / 2 + side / 11, side, side, "#000", rx=corner, opacity=0.3),
            square(side, body, rx=corner, stroke=INK, stroke_width=side / 32),
            face,
        ]
    )


@lru_cache(256)
def pip_die(value: int, side: float) -> Svg:
    """A die that shows from 1 to 6 pips."""
    return die(group(*(circle(x * side / 4, y * side / 4, side / 10, INK) for x, y in PIPS[value])), side)


def die_slot(side: float, colour: str) -> Svg:
    """Where a die that has not been thrown would lie."""
    return square(side, rx=side / 5, stroke=colour, stroke_width=2, stroke_dasharray="5 5", opacity=0.6)
