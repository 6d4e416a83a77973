"""One thing for each room to be known by, about 40 across and drawn around the origin."""

from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, polygon, rect, stroke
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, WHITE, WOOD

LEAF = "#5b8f4a"
TEAL = "#4f8f9a"
PLUM = "#8d5a86"
TAN = "#c08a4e"


def _piano() -> list[Svg]:
    keys = [rect(x, 4, 3, 7, INK, stroke="none") for x in (-11, -5, 3, 9)]
    return [path("M-17 4V-8q0-10 11-10t10 8q13 0 13 14z", "#4a403a"), rect(-17, 4, 34, 12, WHITE), *keys]


def _books() -> list[Svg]:
    spines = [(-15, 22, OXBLOOD), (-8, 26, TEAL), (-1, 20, GOLD)]
    upright = [rect(x, 12 - height, 7, height, colour) for x, height, colour in spines]
    return [*upright, group(rect(0, -23, 6, 23, PLUM), x=12, y=12, turn=-14), rect(-19, 12, 38, 5, WOOD)]


FURNITURE = {
    "observatory": [
        stroke("M0 0L-10 18M0 0L10 18", WOOD, 3),
        group(rect(-19, -3, 14, 6, BRASS), rect(-7, -6, 25, 12, GOLD, rx=2), y=-5, turn=-28),
    ],
    "library": _books(),
    "study": [
        path("M-9 18h18l-7-9h-4z", WOOD),
        circle(0, -4, 14, "#9cc8d8"),
        path("M-9-11l8-2l2 6l-5 4l1 6l-6-5zM5-4l6-2l-1 9l-5 2z", LEAF, stroke="none"),
    ],
    "parlour": [
        rect(-13, -17, 26, 26, PLUM, rx=9),
        rect(-12, 2, 24, 12, "#b98bb2", rx=3),
        *(rect(x, -3, 8, 19, PLUM, rx=4) for x in (-19, 11)),
    ],
    "belfry": [
        circle(0, 14, 4, BRASS),
        circle(0, -15, 3.5, BRASS),
        path("M-17 12q6-5 6-14a11 11 0 0 1 22 0q0 9 6 14z", GOLD),
    ],
    "gallery": [
        rect(-18, -14, 36, 28, GOLD),
        rect(-13, -9, 26, 18, "#bfe0ea"),
        path("M-13 9l8-12l6 7l4-4l8 9z", LEAF),
    ],
    "music room": _piano(),
    "ballroom": [
        stroke("M14 4l4 15", WOOD, 2.5),
        path("M0-6q10-8 19-5q0 17-11 17q-5 0-8-5q-3 5-8 5q-11 0-11-17q9-3 19 5z", PLUM),
        *(ellipse(x, -2, 4, 2.5, WHITE) for x in (-9, 9)),
    ],
    "cellar": [
        path("M-11-17h22q8 17 0 34h-22q-8-17 0-34z", TAN),
        stroke("M-14-8h28M-14 8h28M-4-17v34M4-17v34", WOOD, 1.6),
    ],
    "pantry": [
        path("M-18 0l26-13q9 4 10 13z", "#f8dd84"),
        rect(-18, 0, 36, 14, GOLD),
        *(circle(x, y, 2.4, BRASS, stroke="none") for x, y in [(-10, 7), (1, 9), (10, 5)]),
    ],
    "kitchen": [
        stroke("M-5-10q-4-4 0-8M5-10q-4-4 0-8", WHITE, 2.5),
        stroke("M-19 2h38", INK, 3),
        path("M-14-3h28v13q0 6-6 6h-16q-6 0-6-6z", "#c8703e"),
        rect(-16, -6, 32, 4, "#e0956a", rx=2),
    ],
    "dining room": [
        rect(-19, 13, 38, 4, WHITE, rx=2),
        rect(-14, -3, 28, 16, TAN),
        path("M-15 2v-7h30v7q-5 6-10 0q-5 6-10 0q-5 6-10 0z", "#f6c9d3"),
        rect(-1.5, -13, 3, 8, WHITE),
        path("M0-20q4 6 0 7q-4-1 0-7z", GOLD),
    ],
    "greenhouse": [
        *(group(path("M0 0q-8-12 0-23q8 11 0 23z", LEAF), y=4, turn=turn) for turn in (-48, 48, 0)),
        polygon([(-10, 3), (10, 3), (7, 18), (-7, 18)], "#c8703e"),
    ],
    "bathroom": [
        stroke("M-14 0v-14q4-5 8 0M-11 13l-2 4M11 13l2 4", BRASS, 2.5),
        *(circle(x, -3, size, "#dff3fa") for x, size in [(2, 5), (10, 4)]),
        path("M-19-1h38q0 15-11 15h-16q-11 0-11-15z", WHITE),
    ],
    "bedroom": [
        rect(-15, -3, 12, 7, WHITE, rx=3),
        path("M-16 4h10v-4h23v12h-33z", TEAL),
        *(rect(x, top, 4, 17 - top, WOOD, rx=1) for x, top in [(-19, -12), (15, -4)]),
    ],
    "nursery": [
        stroke("M-19 12q19 11 38 0", WOOD, 3),
        path("M-12 14l2-17h14l4-13l10 7l-2 4l-5-1l1 20h-4l-2-9h-12l-2 9z", WHITE),
        rect(-6, -4, 8, 6, OXBLOOD),
    ],
}


def furniture(room: str) -> Svg:
    return group(join(FURNITURE[room]), stroke=INK, stroke_width=1.3, stroke_linejoin="round")
