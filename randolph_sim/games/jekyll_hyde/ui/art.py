"""Jekyll & Hyde's board and pieces: a gaslit square, and gentlemen in cloaks."""

from functools import cache

from randolph_sim.games.jekyll_hyde.rules import BOARD, HYDE, JEKYLL
from randolph_sim.scene import pieces
from randolph_sim.scene.layouts import Squares
from randolph_sim.scene.svg import Point, Svg, circle, ellipse, group, join, path, rect, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, PAPER, SERIF, WHITE, Livery

CELL = 88
LEFT, TOP = 36, 92
WIDTH, HEIGHT = 6 * CELL + 2 * LEFT, 6 * CELL + 2 * TOP

NIGHT, FOG = "#1e1b2e", "#a9a3c4"
STONES = ["#8d8aa3", "#7e7b96"]
SKIN, GREEN_SKIN = "#f6d9bb", "#9cc65a"


def centre(cell: int, flipped: bool) -> Point:
    return Squares(BOARD.width, LEFT, TOP, CELL).centre(BOARD.size - 1 - cell if flipped else cell)


def doorway(cell: int, flipped: bool) -> Point:
    """Just outside a corner."""
    x, y = centre(cell, flipped)
    return x, y + (CELL - 2) * (1 if y > HEIGHT / 2 else -1)


def cell_in_gaol(kind: int, index: int, near: bool) -> Point:
    """Where a captured piece stands, on the side of whoever took it."""
    return WIDTH / 2 + (44 * index - 154 + 2 * 88 * kind) + (6 if kind else -6), HEIGHT - 36 if near else 38


@cache
def board(flipped: bool, near: Livery, far: Livery) -> Svg:
    flags = [_flagstone(cell) for cell in range(BOARD.size)]
    corners = [(0, near), (5, near), (30, far), (35, far)]
    gaols = [
        group(_vacancy(kind), x=x, y=y)
        for is_near in (False, True)
        for kind in (JEKYLL, HYDE)
        for x, y in (cell_in_gaol(kind, index, is_near) for index in range(4))
    ]
    files = [
        text("abcdef"[5 - n if flipped else n], LEFT + CELL * (n + 0.5), TOP + 6 * CELL + 15, 18, FOG)
        for n in range(1, 5)
    ]
    ranks = [text(str(n + 1 if flipped else 6 - n), LEFT / 2 + 1, TOP + CELL * (n + 0.5), 18, FOG) for n in range(6)]
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, NIGHT, rx=22),
            rect(6, 6, WIDTH - 12, HEIGHT - 12, rx=17, stroke=BRASS, stroke_width=1.5),
            rect(LEFT - 4, TOP - 4, 6 * CELL + 8, 6 * CELL + 8, "#4b4862", rx=6, stroke=BRASS, stroke_width=2),
            *flags,
            *(_exit(cell, livery) for cell, livery in corners),
            *gaols,
            *files,
            *ranks,
        ]
    )


def _flagstone(cell: int) -> Svg:
    x, y = centre(cell, False)
    joints = "M-42 -14H42M-42 14H42M-14 -42V-14M20 -42V-14M-26 -14V14M6 -14V14M-10 14V42M24 14V42"
    stone = rect(-42.5, -42.5, 85, 85, STONES[(BOARD.x(cell) + BOARD.y(cell)) % 2], rx=6)
    return group(stone, stroke(joints, NIGHT, 1.2, opacity=0.13), x=x, y=y)


def _exit(cell: int, livery: Livery) -> Svg:
    """A lit door, marked for the side that may leave by it."""
    x, y = centre(cell, False)
    outwards = 0 if y < HEIGHT / 2 else 180
    door = join(
        [
            circle(0, -70, 46, GOLD, opacity=0.1),
            path("M-29 -44V-88A29 29 0 0 1 29 -88V-44Z", "#ffe6a3", stroke=BRASS, stroke_width=4),
            path("M-27 -43H27L42 42H-42Z", "#ffe6a3", opacity=0.45),
            stroke("M-13 6L0 -9L13 6M-13 21L0 6L13 21", livery.shade, 5, opacity=0.65),
            group(pieces.token(livery, 14), y=-79, turn=outwards),
        ]
    )
    return group(door, x=x, y=y, turn=outwards)


def _vacancy(kind: int) -> Svg:
    outline = rect(-20, -26, 40, 52, "#57536f", rx=8)
    return join([outline, text("JH"[kind], 0, 0, 20, FOG, font_family=SERIF)])


def _hat(band: str) -> Svg:
    return join(
        [
            path("M-12 -22L-14 -40Q0 -43 14 -40L12 -22Z", INK),
            rect(-12.3, -28, 24.6, 4.5, band),
            ellipse(0, -21.5, 21, 3.8, INK),
        ]
    )


def _cloak(livery: Livery) -> Svg:
    outline = "M-11 0Q-27 4 -31 33Q0 43 31 33Q27 4 11 0Z"
    return join([pieces.shadow(33, 8, 35), path(outline, livery.fill, stroke=INK, stroke_width=2)])


def _badges(livery: Livery, letter: str, fill: str, ink: str) -> Svg:
    return join(
        [
            circle(0, 24, 12.5, fill, stroke=INK, stroke_width=1.5),
            text(letter, 0, 23.5, 18, ink, font_family=SERIF),
            group(pieces.emblem(livery, 3.6), x=-20.5, y=27),
            group(pieces.emblem(livery, 3.6), x=20.5, y=27),
        ]
    )


def jekyll(livery: Livery) -> Svg:
    return join(
        [
            _cloak(livery),
            path("M-10 1L0 15L10 1Z", WHITE),
            ellipse(0, -9, 15, 16, SKIN, stroke=INK, stroke_width=1.5),
            circle(-5.5, -11, 4.3, WHITE, stroke=INK, stroke_width=1.2),
            circle(5.5, -11, 4.3, WHITE, stroke=INK, stroke_width=1.2),
            stroke("M-5.5 -11h0M5.5 -11h0", INK, 3),
            path("M0 -4Q-5 -5 -10 0Q-4 2 0 -1.5Q4 2 10 0Q5 -5 0 -4Z", "#6b4a2c"),
            _hat(WHITE),
            _badges(livery, "J", PAPER, INK),
        ]
    )


def hyde(livery: Livery) -> Svg:
    mane = "M-15 0-26-6-19-12-28-21-18-23-22-35-10-30-6-42 1-32 10-41 12-29 24-33 19-22 28-18 19-11 25-4 15 0Z"
    return join(
        [
            _cloak(livery),
            path(mane, INK),
            ellipse(0, -8, 16, 16.5, GREEN_SKIN, stroke=INK, stroke_width=1.5),
            circle(-6, -11, 3.6, "#fff3a0"),
            circle(6, -11, 3.6, "#fff3a0"),
            stroke("M-5.3 -10.5h0M5.3 -10.5h0M-12 -18L-2 -13.5M12 -18L2 -13.5", INK, 2.8),
            path("M-10 -3Q0 1 10 -3Q7 6 0 6Q-7 6 -10 -3Z", INK),
            path("M-7.5 -2.3L-5 3L-3 -1.3ZM7.5 -2.3L5 3L3 -1.3Z", WHITE),
            _badges(livery, "H", INK, GREEN_SKIN),
        ]
    )


def stranger(livery: Livery) -> Svg:
    """Collar up and hat down: it could be either."""
    return join(
        [
            _cloak(livery),
            ellipse(0, -9, 14, 15, "#14111f"),
            ellipse(-5.5, -13, 2.8, 1.7, "#ffe6a3"),
            ellipse(5.5, -13, 2.8, 1.7, "#ffe6a3"),
            path("M-22 -13L0 0L22 -13L15 8L0 12L-15 8Z", livery.shade, stroke=INK, stroke_width=1.5),
            _hat(livery.fill),
            group(pieces.emblem(livery, 7), y=25),
        ]
    )


@cache
def figure(livery: Livery, kind: int) -> Svg:
    return {JEKYLL: jekyll, HYDE: hyde}.get(kind, stranger)(livery)
