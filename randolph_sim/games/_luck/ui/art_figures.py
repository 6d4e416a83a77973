"""Animals and other racers, in any livery. Each fits within 50 of the origin, and faces right or the reader."""

from collections.abc import Callable

from randolph_sim.scene import pieces
from randolph_sim.scene.children import CHEEK, eye, outlined
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, polygon, stroke
from randolph_sim.scene.theme import INK, WHITE, Livery

SKIN = "#ffdfb0"
SIDES = (-1, 1)

Figure = Callable[[Livery], Svg]


def _badge(livery: Livery, x: float, y: float, radius: float = 9) -> Svg:
    return group(pieces.emblem(livery, radius), x=x, y=y)


def _sitting(livery: Livery) -> Svg:
    paws = (ellipse(side * 20, 44, 11, 6, livery.fill, **outlined(3)) for side in SIDES)
    return join([ellipse(0, 26, 26, 22, livery.fill, **outlined(3.5)), *paws, _badge(livery, 0, 29)])


def snail(livery: Livery) -> Svg:
    return join(
        [
            stroke("M31 -12L26 -32M41 -12L46 -32", INK, 3.5),
            path("M-50 35q10-13 30-15h36q6-6 6-24a14 14 0 0 1 28 0q2 39-24 39z", SKIN, **outlined(3.5)),
            eye(25, -34, 9, 1),
            eye(45, -34, 9, 1),
            stroke("M32 -1q6 7 12 0", INK, 3),
            circle(-12, -4, 32, livery.fill, **outlined(3.5)),
            stroke("M-8 27C-44 22-42-28-12-28C14-28 16 10-6 15", livery.shade, 3.5),
            _badge(livery, -12, -5, 10.5),
        ]
    )


def car(livery: Livery) -> Svg:
    body = "M-48 24v-20q0-10 12-12q6-28 30-28t32 28q22 2 22 16v16z"
    wheels = (join([circle(x, 26, 13, INK), circle(x, 26, 5, WHITE)]) for x in (-27, 27))
    return join(
        [
            path(body, livery.fill, **outlined(3.5)),
            eye(-11, -17, 10.5, 1),
            eye(9, -17, 10.5, 1),
            stroke("M33 5q6 6 13 2", INK, 3),
            _badge(livery, -2, 9),
            *wheels,
        ]
    )


def dog(livery: Livery) -> Svg:
    ears = (group(ellipse(0, 0, 11, 22, livery.shade, **outlined(3)), x=s * 32, y=-14, turn=-s * 18) for s in SIDES)
    return join(
        [
            stroke("M22 32q18-2 18-20", INK, 6),
            _sitting(livery),
            circle(0, -16, 29, livery.fill, **outlined(3.5)),
            *ears,
            *(eye(side * 11, -24, 8.5) for side in SIDES),
            ellipse(0, 9, 5, 7, CHEEK, **outlined(2.5)),
            ellipse(0, -3, 15, 10, WHITE, **outlined(2.5)),
            ellipse(0, -7, 6.5, 4.5, INK),
        ]
    )


def cat(livery: Livery) -> Svg:
    ears = (polygon([(s * 30, -20), (s * 31, -49), (s * 8, -36)], livery.fill, **outlined(3.5)) for s in SIDES)
    return join(
        [
            stroke("M22 36q24 2 20-24", INK, 6),
            _sitting(livery),
            *ears,
            ellipse(0, -13, 33, 27, livery.fill, **outlined(3.5)),
            *(eye(side * 13, -18, 9) for side in SIDES),
            polygon([(-4, -7), (4, -7), (0, -2)], CHEEK, **outlined(2)),
            stroke("M-9 2q5 5 9-3q4 8 9 3M22 -5l22-4M22 1l22 4M-22 -5l-22-4M-22 1l-22 4", INK, 2.5),
        ]
    )


def ladybird(livery: Livery) -> Svg:
    dots = (circle(side * x, y, 5.5, INK) for side in SIDES for x, y in ((23, 4), (20, 28)))
    return join(
        [
            stroke("M-44 -4L44 34M44 -4L-44 34M-47 15H47M-8 -36l-9-11M8 -36l9-11", INK, 4),
            circle(0, 12, 35, livery.fill, **outlined(3.5)),
            stroke("M0 -10V2M0 30V46", INK, 3),
            *dots,
            ellipse(0, -22, 23, 18, INK),
            *(eye(side * 10, -25, 9) for side in SIDES),
            _badge(livery, 0, 16),
        ]
    )


def frog(livery: Livery) -> Svg:
    return join(
        [
            *(ellipse(side * 30, 30, 15, 15, livery.fill, **outlined(3.5)) for side in SIDES),
            _sitting(livery),
            *(circle(side * 20, -31, 15, livery.fill, **outlined(3.5)) for side in SIDES),
            ellipse(0, -9, 40, 23, livery.fill, **outlined(3.5)),
            *(eye(side * 20, -30, 10.5) for side in SIDES),
            stroke("M-22 -7q22 18 44 0", INK, 3.5),
        ]
    )


def gnome(livery: Livery) -> Svg:
    return join(
        [
            *(ellipse(side * 16, 45, 13, 6, INK) for side in SIDES),
            path("M-30 42q0-38 30-38t30 38z", livery.fill, **outlined(3.5)),
            path("M-24 -2q-4 26 24 38q28-12 24-38z", WHITE, **outlined(3)),
            ellipse(0, -1, 22, 14, SKIN, **outlined(3)),
            *(eye(side * 10, -1, 6.5) for side in SIDES),
            circle(0, 9, 5.5, CHEEK, **outlined(2.5)),
            path("M-30 -8Q-16-34 3-52Q16-32 30-8q-30-6-60 0z", livery.fill, **outlined(3.5)),
            _badge(livery, 1, -24, 8),
        ]
    )
