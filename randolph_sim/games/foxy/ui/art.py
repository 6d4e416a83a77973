"""Foxy's board and pieces: a fox-red tray of hollows, and two clear tubes."""

from functools import cache

from randolph_sim.games.foxy.rules import BOARD, CORNERS, GREY, HOLLOWS, PIECES
from randolph_sim.scene import pieces, theme
from randolph_sim.scene.layouts import Squares
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, rect, stroke, text
from randolph_sim.scene.theme import INK, PAPER, SERIF, WHITE

CELL, LEFT, TOP = 92, 36, 66
WIDTH, HEIGHT = 6 * CELL + 2 * LEFT, 6 * CELL + TOP + 40
LIVERIES = [theme.LIVERIES[2], theme.LIVERIES[1]]
FOREST, FUR, DEN = "#23372f", "#c8602a", "#6e2d12"


centre = Squares(BOARD.width, LEFT, TOP, CELL).centre


def _fox() -> Svg:
    return join(
        [
            path("M-27-29L-9-15H9L27-29L28-2L33 6L0 30L-33 6L-28-2Z", "#e07b35", stroke=DEN, stroke_width=2),
            path("M-23-21L-14-13L-23-7ZM23-21L14-13L23-7Z", DEN),
            path("M-31 6Q-10 0-4 25ZM31 6Q10 0 4 25Z", WHITE),
            stroke("M-17-2L-9 3M17-2L9 3", INK, 3.5),
            ellipse(0, 26, 5, 4, INK),
        ]
    )


@cache
def board() -> Svg:
    hollow = join([circle(0, 2, 34, "#e58a4e"), circle(0, 0, 33, DEN), circle(0, 4, 28.5, "#8d3d19")])
    den = join([rect(-41, -41, 82, 82, "#f3dfba", rx=20, stroke=DEN, stroke_width=2), _fox()])
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, FOREST, rx=24),
            text("F O X Y", WIDTH / 2, 30, 30, "#f0a05e", font_family=SERIF),
            rect(LEFT - 6, TOP - 2, 6 * CELL + 12, 6 * CELL + 12, DEN, rx=28),
            rect(LEFT - 6, TOP - 6, 6 * CELL + 12, 6 * CELL + 11, FUR, rx=28),
            *(group(hollow, x=x, y=y) for x, y in map(centre, HOLLOWS)),
            *(group(den, x=x, y=y) for x, y in map(centre, CORNERS)),
            *(text("abcdef"[n], LEFT + CELL * (n + 0.5), HEIGHT - 16, 17, PAPER) for n in range(6)),
            *(text(str(6 - n), 15, TOP + CELL * (n + 0.5), 17, PAPER) for n in range(6)),
        ]
    )


@cache
def piece(colour: int) -> Svg:
    if colour == GREY:
        face = join([circle(0, 0, 27, "#a7a9ac", stroke="#55585c", stroke_width=4), circle(0, 0, 16, "#b9bbbe")])
    else:
        face = pieces.token(LIVERIES[colour], 27)
    return join([face, stroke("M-20-8A21 21 0 0 1-8-20", WHITE, 3, opacity=0.6)])


@cache
def tube(colour: int, left: int) -> Svg:
    """Seen from the side, so that its pieces can be counted."""
    livery = LIVERIES[colour]
    glass = "M-25-50V28A25 9 0 0 0 25 28V-50A25 9 0 0 0-25-50Z"
    discs = [
        ellipse(0, 27 - 70 / PIECES * n, 21, 7.5, livery.fill, stroke=livery.shade, stroke_width=1.8)
        for n in range(left)
    ]
    return join(
        [
            pieces.shadow(38, 14, 32),
            ellipse(0, 29, 34, 13, livery.fill, stroke=WHITE, stroke_width=3),
            path(glass, "#e8f6fa", fill_opacity=0.8, stroke=INK, stroke_width=2.5),
            *discs,
            ellipse(0, -50, 25, 9, WHITE, fill_opacity=0.5, stroke=INK, stroke_width=2),
            stroke("M-16-36V22", WHITE, 4, opacity=0.6),
            group(pieces.token(livery, 13), x=-28, y=28),
            circle(28, 24, 17, WHITE, stroke=livery.shade, stroke_width=3),
            text(str(left), 28, 24, 21),
        ]
    )


@cache
def stop(sown: int) -> Svg:
    """Where a tube may stop, with the pieces that it would drop."""
    if not sown:
        return circle(0, 0, 33, stroke=WHITE, stroke_width=4.5)
    return join([circle(0, 0, 18, WHITE, stroke=INK, stroke_width=2.5), text(str(sown), 0, 0, 24)])


def caption(words: str, anchor: str) -> Svg:
    return text(words, 0, 0, 20, PAPER, anchor)
