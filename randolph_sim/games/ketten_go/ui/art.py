"""Ketten Go's board and pieces: a block of pale wood on a lacquer table, slate and shell stones, and brass rings."""

from functools import cache

from randolph_sim.games.ketten_go.goban import FILES
from randolph_sim.games.ketten_go.rules import BLACK, COLOURS
from randolph_sim.scene.layouts import Squares
from randolph_sim.scene.scene import Box
from randolph_sim.scene.svg import Point, Svg, circle, ellipse, group, join, number, rect, square, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, PAPER, SERIF, WHITE, Livery

WIDTH, HEIGHT = 600, 692
BLOCK_LEFT, BLOCK_TOP, BLOCK = 12, 96, 576
MARGIN = 27  # for the letters and numbers
PANEL_Y = 49

LACQUER, WELL, KAYA, GRAIN, LINE = "#3a1714", "#26100e", "#e6bd76", "#c4914a", "#4a3018"
ENAMEL, SIGNAL = "#b3261c", "#1466c8"
LIVERIES = [Livery("Black", "#23242b", "#6d707c", WHITE, "disc"), Livery("White", "#f8f5ec", "#8d8676", INK, "diamond")]


def gap(size: int) -> float:
    return (BLOCK - 2 * MARGIN) / size


def centre(point: int, size: int) -> Point:
    x, y = Squares(size, MARGIN, MARGIN, gap(size)).centre(point)
    return round(BLOCK_LEFT + x, 1), round(BLOCK_TOP + y, 1)


def focus_on(point: int, size: int) -> Box:
    """Centred on the point, yet holding the whole picture: a move may go anywhere, so only the reader zooms in."""
    x, y = centre(point, size)
    return x - WIDTH, y - HEIGHT, 2 * WIDTH, 2 * HEIGHT


@cache
def board(size: int) -> Svg:
    (left, top), (right, bottom) = centre(0, size), centre(size * size - 1, size)
    places = [centre(line * (size + 1), size) for line in range(size)]
    grid = "".join(f"M{x:g} {top:g}V{bottom:g}M{left:g} {y:g}H{right:g}" for x, y in places)
    grain = "".join(
        f"M{BLOCK_LEFT + 14 + 17 * n + n * n % 9} {BLOCK_TOP + 3}q{n * 5 % 13 - 6} 140 0 285t0 285" for n in range(32)
    )
    letters = 17 if size < 14 else 14
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, LACQUER, rx=20),
            rect(BLOCK_LEFT, BLOCK_TOP + 9, BLOCK, BLOCK, "#9a6a2e", rx=10),
            rect(BLOCK_LEFT, BLOCK_TOP, BLOCK, BLOCK, KAYA, rx=10),
            stroke(grain, GRAIN, 1.6, opacity=0.28),
            stroke(grid, LINE, 1.7 if size < 14 else 1.1),
            rect(left, top, right - left, bottom - top, stroke=LINE, stroke_width=3),
            *(circle(*centre(point, size), 2 + gap(size) / 22, LINE) for point in _star_points(size)),
            *(text(FILES[n], x, BLOCK_TOP + BLOCK - 16, letters, LINE) for n, (x, _) in enumerate(places)),
            *(text(str(size - n), BLOCK_LEFT + 15, y, letters, LINE) for n, (_, y) in enumerate(places)),
            _bowl(0),
            _bowl(1),
        ]
    )


def _star_points(size: int) -> list[int]:
    inset, middle = 3 if size > 11 else 2, [size // 2] * (size % 2)
    lines = [inset, size - 1 - inset] * (size > 7) + middle * (size > 13)
    return sorted({y * size + x for x in lines for y in lines} | {line * (size + 1) for line in middle})


def _bowl(colour: int) -> Svg:
    heap = [(-12, -12), (9, -15), (17, 3), (-18, 6), (6, 17), (-7, 14), (0, -1)]
    return group(
        circle(0, 0, 37, "#8a5428", stroke="#c08a4c", stroke_width=3),
        circle(0, 0, 30, "#4d2b12"),
        *(group(stone(colour, 23), x=x, y=y) for x, y in heap),
        x=52 if colour == BLACK else WIDTH - 52,
        y=PANEL_Y,
    )


@cache
def stone(colour: int, span: float) -> Svg:
    radius, dark = span * 0.475, colour == BLACK
    return join(
        [
            circle(span * 0.03, span * 0.05, radius, "#0005"),
            circle(0, 0, radius, LIVERIES[colour].fill if dark else "#e9e4d6", stroke="#000" if dark else "#8d8676"),
            ellipse(-radius * 0.2, -radius * 0.26, radius * 0.62, radius * 0.56, "#ffffff17" if dark else "#fffefa"),
        ]
    )


@cache
def ring(span: float, count: int = 0, colour: int = BLACK) -> Svg:
    """On a stone it shows how many rings the chain has."""
    radius = span * 0.32
    parts = [
        circle(0, 0, radius, LIVERIES[colour].fill if count else "none", stroke="#4d120d", stroke_width=span * 0.17),
        circle(0, 0, radius, stroke=ENAMEL, stroke_width=span * 0.13),
        circle(0, 0, radius, stroke=GOLD, stroke_width=span * 0.055),
    ]
    if count:
        parts.append(text(str(count), 0, 0, span * (0.38 if count < 10 else 0.31), LIVERIES[colour].mark))
    return join(parts)


def thread(links: list[tuple[Point, Point]], span: float) -> Svg:
    """A brass chain, along the stones that join rings."""
    outline = "".join(f"M{x:g} {y:g}L{to_x:g} {to_y:g}" for (x, y), (to_x, to_y) in links)
    beads = f"{number(span * 0.09)} {number(span * 0.16)}"
    return join(
        [
            stroke(outline, BRASS, span * 0.05),
            stroke(outline, BRASS, span * 0.13, stroke_dasharray=beads),
            stroke(outline, GOLD, span * 0.07, stroke_dasharray=beads),
        ]
    )


def last_move(span: float) -> Svg:
    return join(
        [
            circle(0, 0, span * 0.5, stroke=WHITE, stroke_width=span * 0.06 + 3.5),
            circle(0, 0, span * 0.5, stroke=SIGNAL, stroke_width=span * 0.06 + 1),
        ]
    )


def ko(span: float) -> Svg:
    return join([square(span * 0.5, KAYA, stroke=INK, stroke_width=2), text("ko", 0, 0, span * 0.3)])


def captured(span: float) -> Svg:
    arm = number(span * 0.14)
    return stroke(f"M-{arm} -{arm}L{arm} {arm}M-{arm} {arm}L{arm} -{arm}", ENAMEL, span * 0.06)


def panel(colour: int, score: float, working: str, to_move: bool, passed: bool) -> Svg:
    """A side's score, and the sum that makes it."""
    side = 1 if colour == BLACK else -1
    outer, inner, anchor = WIDTH / 2 - side * 192, WIDTH / 2 - side * 16, ["start", "end"]
    return join(
        [
            rect(
                WIDTH / 2 - 101 - side * 103,
                PANEL_Y - 37,
                202,
                74,
                WELL,
                rx=12,
                stroke=GOLD if to_move else "#5c2c26",
                stroke_width=3 if to_move else 1,
            ),
            text(COLOURS[colour] + " passed" * passed, outer, PANEL_Y - 13, 18, PAPER, anchor[colour]),
            text(f"{score:g}", inner, PANEL_Y - 13, 30, GOLD, anchor[1 - colour], font_family=SERIF),
            text(working, outer, PANEL_Y + 19, min(18, 340 / max(1, len(working))), "#e0c9a6", anchor[colour]),
        ]
    )
