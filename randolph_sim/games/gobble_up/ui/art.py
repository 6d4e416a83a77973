"""Gobble-Up's board and pieces: hungry plums on a beechwood tray, and two caterpillars that grow as they are fed."""

from functools import cache

from randolph_sim.games.gobble_up.board import CELLS, GRID, SIZE
from randolph_sim.games.gobble_up.rules import MAJORITY
from randolph_sim.scene import pieces
from randolph_sim.scene.layouts import Squares
from randolph_sim.scene.svg import Point, Svg, circle, ellipse, group, join, path, rect, square, star, stroke, text
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, PAPER, WHITE

CELL = 64
LEFT, TOP = 26, 74
WIDTH, HEIGHT = SIZE * CELL + 2 * LEFT, SIZE * CELL + 2 * TOP + 10
RADIUS = 25
SEGMENT, SEGMENT_RADIUS = 21.4, 12
TRACK_LEFT = 74

LEAF, DARK_LEAF, PALE_LEAF = "#35603a", "#24452a", "#a9cf8f"
BEECH, TRAY = ["#f0dcb0", "#e4c993"], "#a8733c"
PLUM, DARK_PLUM = "#7b3f98", "#43205a"


centre = Squares(GRID.width, LEFT, TOP, CELL).centre


def _track(seat: int) -> float:
    return HEIGHT - 34 if seat == 0 else 36


def segment_place(seat: int, index: int) -> Point:
    """Beyond the majority, the caterpillar's tail curls back over it."""
    if index >= MAJORITY:
        return TRACK_LEFT + SEGMENT * (2 * MAJORITY - 1.5 - index), _track(seat) - 19
    return TRACK_LEFT + SEGMENT * index, _track(seat) + (-3, 0, 3, 0)[index % 4]


@cache
def board() -> Svg:
    inside = SIZE * CELL
    squares = [
        group(square(CELL - 3, BEECH[(GRID.x(cell) + GRID.y(cell)) % 2], rx=9), x=x, y=y)
        for cell in CELLS
        for x, y in [centre(cell)]
    ]
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, LEAF, rx=22),
            rect(LEFT - 6, TOP - 2, inside + 12, inside + 12, DARK_LEAF, rx=15),
            rect(LEFT - 6, TOP - 6, inside + 12, inside + 12, TRAY, rx=15),
            *squares,
            *(text("abcdefghi"[n], LEFT + CELL * (n + 0.5), TOP + inside + 18, 15, PAPER) for n in range(SIZE)),
            *(text(str(SIZE - n), 10, TOP + CELL * (n + 0.5), 15, PAPER) for n in range(SIZE)),
            _caterpillar(0),
            _caterpillar(1),
        ]
    )


def _caterpillar(seat: int) -> Svg:
    livery, goal = LIVERIES[seat], segment_place(seat, MAJORITY - 1)
    places = [segment_place(seat, index) for index in range(MAJORITY - 1)]
    head = group(
        stroke("M-12-17-21-26M-4-20-8-29", PALE_LEAF, 3),
        circle(0, 0, 23, livery.fill, stroke=livery.shade, stroke_width=3),
        *(join([circle(x, -2, 6, WHITE), circle(x + 1, -1, 3, INK)]) for x in (-9, 9)),
        path("M-11 8Q0 24 11 8Z", INK),
        group(pieces.emblem(livery, 5), y=-14),
        x=TRACK_LEFT - 33,
        y=_track(seat),
    )
    return join(
        [
            stroke(f"M{TRACK_LEFT - 30} {_track(seat)}H{goal[0]:.0f}", DARK_LEAF, 34),
            *(circle(x, y, 5 if index % 5 == 4 else 2.5, PALE_LEAF) for index, (x, y) in enumerate(places)),
            group(star(8, 25, 18, GOLD), text(str(MAJORITY), 0, 0, 18), x=goal[0] + 6, y=goal[1]),
            head,
        ]
    )


@cache
def plum(hungry: bool = False) -> Svg:
    mouth = (
        join([path("M-15 1Q0 5 15 1Q14 20 0 20T-15 1", INK), path("M-10 2-6 9-2 3M2 3 6 9 10 2", WHITE)])
        if hungry
        else stroke("M-7 9q7 6 14 0", "#f3d9ff", 2.5)
    )
    return join(
        [
            ellipse(1, 4, RADIUS, RADIUS, "#000", opacity=0.25),
            circle(0, 0, RADIUS, PLUM, stroke=DARK_PLUM, stroke_width=2),
            path("M0-22q4-11 15-7q-4 11-15 7", "#5aa04a"),
            stroke("M-8-6h0M8-6h0", WHITE, 12),
            stroke("M-7-5h0M7-5h0", INK, 6),
            mouth,
        ]
    )


@cache
def segment(seat: int, left_over: bool = False) -> Svg:
    livery = LIVERIES[seat]
    fill, rim = (PLUM, WHITE) if left_over else (livery.fill, livery.shade)
    return join([circle(0, 0, SEGMENT_RADIUS, fill, stroke=rim, stroke_width=2), pieces.emblem(livery, 4)])
