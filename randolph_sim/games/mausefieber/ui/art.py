"""Mäusefieber's drawings: a cellar by night, with coal crates, two mice and their larders."""

from functools import cache, lru_cache

from randolph_sim.games._tabletop.floor import FINE
from randolph_sim.games.mausefieber import cellar as plan
from randolph_sim.games.mausefieber.cellar import HOLE, Cellar
from randolph_sim.scene import pieces
from randolph_sim.scene.children import CHEEK, eye, face, outlined
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, polar, polygon, rect, square, stroke
from randolph_sim.scene.theme import INK, LIVERIES, PAPER, WHITE, Livery

MARGIN = 18
WIDTH, HEIGHT = plan.WIDTH + 2 * MARGIN, plan.HEIGHT + 2 * MARGIN + 84
LARDER_Y = HEIGHT - 50
LARDER_WIDTH = plan.WIDTH // 2 - 6
DIE_SIDE = 30

BRICK, MORTAR, JOINT = "#8c4a38", "#5d2f25", "#6f7a92"
CHEESE, RIND, PLANK, COAL = "#ffd93b", "#e8ab1c", "#c48a4a", "#23232b"
FLAGS = ["#8793ab", "#7a869f", "#8490a6"]
FLAG_WIDTH, FLAG_HEIGHT = 90, 60


@lru_cache(maxsize=32)
def board(cellar: Cellar) -> Svg:
    holes = (_hole(LIVERIES[seat], x / FINE, y / FINE) for seat, (x, y) in enumerate(cellar.holes))
    floor = [_flagstones(), _cobweb(), rect(0, 0, plan.WIDTH, plan.HEIGHT, rx=6, **outlined(4)), *holes]
    larders = (
        rect(
            MARGIN + seat * (LARDER_WIDTH + 12),
            LARDER_Y - 36,
            LARDER_WIDTH,
            72,
            PAPER,
            rx=20,
            stroke=livery.fill,
            stroke_width=6,
        )
        for seat, livery in enumerate(LIVERIES[:2])
    )
    return join([_bricks(), group(*floor, *(_crate(box) for box in cellar.crates), x=MARGIN, y=MARGIN), *larders])


def _bricks() -> Svg:
    courses = "".join(f"M4 {y}H{WIDTH - 4}" for y in range(24, HEIGHT - 10, 24))
    joints = "".join(
        f"M{x} {y}v24" for y in range(0, HEIGHT - 23, 24) for x in range(27 + y % 48 * 27 // 24, WIDTH - 10, 54)
    )
    return join([rect(0, 0, WIDTH, HEIGHT, BRICK, rx=16), path(courses + joints, stroke=MORTAR, stroke_width=2)])


def _flagstones() -> Svg:
    stones = []
    for row, y in enumerate(range(0, plan.HEIGHT, FLAG_HEIGHT)):
        for column, x in enumerate(range(-(row % 2) * FLAG_WIDTH // 2, plan.WIDTH, FLAG_WIDTH)):
            left, right = max(x, 0), min(x + FLAG_WIDTH, plan.WIDTH)
            shade = FLAGS[(row * row + 2 * column) % len(FLAGS)]
            stones.append(rect(left + 2, y + 2, right - left - 4, FLAG_HEIGHT - 4, shade, rx=8))
    moonlight = circle(plan.WIDTH / 2, plan.HEIGHT / 2, 172, "#fff8d0", opacity=0.16)
    return join([rect(0, 0, plan.WIDTH, plan.HEIGHT, JOINT, rx=6), *stones, moonlight])


def _cobweb() -> Svg:
    turns = range(90, 181, 30)
    threads = [polygon([(0, 0), polar(66, turn)]) for turn in turns]
    rings = [polygon([(0, 0), *(polar(radius, turn) for turn in turns)]) for radius in (22, 39, 56)]
    web = group(*threads, *rings, stroke=WHITE, stroke_width=1.2, opacity=0.55)
    return join([web, group(web, x=plan.WIDTH, y=plan.HEIGHT, turn=180)])


def _hole(livery: Livery, x: float, y: float) -> Svg:
    radius = HOLE / FINE
    rim = [circle(0, 0, radius + 1, livery.fill, **outlined(3.5)), circle(0, 0, radius - 10, "#17121a", **outlined(3))]
    return group(*rim, group(pieces.emblem(livery, 11), opacity=0.5), x=x, y=y)


def _crate(box: list[int]) -> Svg:
    left, top, width, height = box[0], box[1], box[2] - box[0], box[3] - box[1]
    rim = min(7, width / 4, height / 4)
    lumps = [
        group(
            polygon([(-8, -3), (-2, -8), (7, -5), (8, 4), (0, 8), (-7, 5)], "#41414f", stroke=COAL, stroke_width=1.5),
            polygon([(-5, -2), (-1, -5), (3, -3)], "#8d8da3"),
            x=x,
            y=y,
            turn=(x * 37 + y * 53) % 90 - 45,
        )
        for x in range(left + 15 + (width - 30) % 14 // 2, left + width - 14, 14)
        for y in range(top + 15 + (height - 30) % 14 // 2, top + height - 14, 14)
    ]
    frame = rect(left + 1, top + 1, width - 2, height - 2, PLANK, rx=3, **outlined(3))
    inside = rect(left + rim, top + rim, width - 2 * rim, height - 2 * rim, COAL)
    return join([rect(left + 3, top + 4, width, height, INK, rx=4, opacity=0.3), frame, inside, *lumps])


@cache
def cheese(pips: int, side: float = DIE_SIDE) -> Svg:
    """With no pips, a plain cube."""
    body = square(DIE_SIDE, CHEESE, rx=6, **outlined(2.5))
    if pips:
        marks = [circle(x * 7.8, y * 7.8, 3.3, INK) for x, y in pieces.PIPS[pips]]
    else:
        marks = [circle(x, y, radius, RIND) for x, y, radius in ((-6, -5, 4.5), (7, -7, 2.5), (4, 6, 5), (-8, 8, 2))]
    return group(body, *marks, scale=round(side / DIE_SIDE, 3))


@cache
def mouse(livery: Livery, stride: int, laden: bool) -> Svg:
    """From above, nose to the right. `stride` is -1, 0 or 1."""
    tail = f"M-22 0q-12 {9 * stride - 7} -20 0t-17 {-7 * stride}"
    parts = [stroke(tail, INK, 7), stroke(tail, CHEEK, 3.5)]
    for side in (-1, 1):
        arm = f"M6 {side * 15}Q22 {side * 26} {34 if laden else 29} {side * 21}"
        parts += [stroke(arm, INK, 8), stroke(arm, CHEEK, 4)]
        parts.append(ellipse(-14 + 4 * side * stride, side * 21, 7, 4, CHEEK, **outlined(2)))
    parts.append(path("M28 0C18-15 6-22-5-22a21 22 0 0 0 0 44C6 22 18 15 28 0z", livery.fill, **outlined(3)))
    parts.append(group(pieces.emblem(livery, 6.5), x=-14, turn=90))
    for side in (-1, 1):
        parts += [circle(0, side * 17, 10.5, livery.fill, **outlined(2.5)), circle(1, side * 17, 6, CHEEK)]
        parts += [
            eye(13, side * 6, 5.2, glance=1),
            stroke(f"M24 {side * 4}l2 {side * 10}m-2 {-side * 10}l8 {side * 8}", INK, 1),
        ]
    return join([*parts, circle(28, 0, 4, CHEEK, **outlined(2))])


@cache
def portrait(livery: Livery) -> Svg:
    """A seat's face, with a mouse's ears."""
    ears = (circle(side * 17, -17, 11, CHEEK, **outlined(2.5)) for side in (-1, 1))
    return group(*ears, face(livery, 24), y=3)
