"""Scenery for a map: winding paths, woods and a castle. Each thing stands on the origin."""

import math
from collections.abc import Callable, Sequence

from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.scene.svg import Point, Svg, ellipse, group, join, number, path, polygon, rect, stroke
from randolph_sim.scene.theme import GOLD, INK, OXBLOOD, WOOD

STONE, DARK_STONE = "#ddd3c0", "#8d8371"


def curve(points: Sequence[Point]) -> str:
    """A smooth outline through the points, which closes if the last is the first."""
    closed = len(points) > 2 and points[0] == points[-1]
    padded = [points[-2 if closed else 0], *points, points[1 if closed else -1]]
    outline = f"M{number(points[0][0])} {number(points[0][1])}"
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leaving = [start[axis] + (end[axis] - before[axis]) / 6 for axis in (0, 1)]
        arriving = [end[axis] - (after[axis] - start[axis]) / 6 for axis in (0, 1)]
        outline += "C" + " ".join(number(value) for value in (*leaving, *arriving, *end))
    return outline


def trails(paths: Sequence[Sequence[Point]], width: float, surface: str, verge: str) -> Svg:
    outline = "".join(curve(points) for points in paths if len(points) > 1)
    return join([stroke(outline, verge, width + 7), stroke(outline, surface, width)])


def scattered(
    width: float, height: float, step: float, taken: Sequence[tuple[Point, float]], draw: Callable[[float], Svg]
) -> Svg:
    """Things strewn from the back to the front, clear of each taken place by its radius. `draw` is given a lot."""
    rng, things = KeyedRandom(int(step)), []
    for row in range(1, int(height / step * 1.25) + 1):
        for column in range(int(width / step)):
            x = (column + 0.25 + row % 2 / 2 + (rng.random() - 0.5) * 0.6) * step
            y, lot = (row + (rng.random() - 0.5) * 0.6) * step / 1.25, rng.random()
            if 18 < x < width - 18 and 36 < y < height - 14 and all(math.dist((x, y - 10), at) > r for at, r in taken):
                things.append(group(draw(lot), x=round(x), y=round(y)))
    return join(things)


def fir(colour: str) -> Svg:
    return path("M0-36L10-19H6L15-4H2V2H-2V-4H-15L-6-19H-10Z", colour)


def oak(colour: str) -> Svg:
    return join(
        [rect(-2, -9, 4, 11, "#4a3420"), path("M-9-7A9 9 0 0 1-11-22A11 11 0 0 1 11-22A9 9 0 0 1 9-7Z", colour)]
    )


def tower(width: float, height: float, roof: str = OXBLOOD, wall: str = STONE) -> Svg:
    half = width / 2
    return join(
        [
            rect(-half, -height, width, height, wall, stroke=INK, stroke_width=1.5),
            rect(half / 2, -height + 1, half / 2 - 1, height - 2, INK, opacity=0.14),
            polygon([(-half - 4, -height), (0, -height - 1.25 * width), (half + 4, -height)], roof, stroke=INK),
            path(f"M-3 {19 - height}v-8a3 3 0 0 1 6 0v8Z", INK),
        ]
    )


def battlements(width: float, height: float, teeth: int, wall: str = STONE) -> Svg:
    tooth = number(width / (2 * teeth - 1))
    top = f"h{tooth}v6h{tooth}v-6" * (teeth - 1) + f"h{tooth}"
    return path(f"M{-width / 2} 0v{-height}{top}V0Z", wall, stroke=INK, stroke_width=1.5)


def castle(roof: str = OXBLOOD) -> Svg:
    return join(
        [
            ellipse(0, 1, 66, 9, "#000", opacity=0.22),
            stroke("M0-120v-18", INK, 1.5),
            path("M0-138l20 5-20 6Z", GOLD, stroke=INK),
            group(tower(30, 54, roof), y=-30),
            group(tower(18, 38, roof), x=-26, y=-30),
            group(tower(18, 44, roof), x=26, y=-30),
            battlements(84, 42, 6),
            group(tower(24, 52, roof), x=-48),
            group(tower(24, 52, roof), x=48),
            path("M-12 0v-16a12 12 0 0 1 24 0v16Z", WOOD, stroke=INK, stroke_width=1.5),
            stroke("M0 0v-28M-6 0v-26M6 0v-26", INK, 0.8),
        ]
    )
