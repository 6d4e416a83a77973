"""Parallel Slalom's drawings: two snowy trays in a frame, with a knob for each."""

from functools import cache, lru_cache

from randolph_sim.games._tabletop.floor import FINE
from randolph_sim.games._tabletop.hand import UNIT, WAIT, push
from randolph_sim.games._tabletop.routes import NONE
from randolph_sim.games.parallel_slalom import course as tray
from randolph_sim.games.parallel_slalom.course import FENCE, GRIPS, HOLLOW, LARGE, RADII, Course
from randolph_sim.games.parallel_slalom.rules import LEFT, RIGHT
from randolph_sim.scene import pieces
from randolph_sim.scene.svg import (
    Point,
    Svg,
    Value,
    arrow,
    circle,
    ellipse,
    group,
    join,
    polar,
    polygon,
    rect,
    star,
    stroke,
    tag,
    text,
    through,
)
from randolph_sim.scene.theme import BRASS, GOLD, INK, SERIF, WHITE, Livery

WIDTH, HEIGHT = 740, 680
MIDDLE, DIVIDER, TOP = WIDTH // 2, 12, 60  # DIVIDER is half its width
BOTTOM = TOP + tray.HEIGHT
KNOB_Y, KNOB_WELL, KNOB_TRAVEL = 620, 50, 22
SIGNS = {LEFT: -1, RIGHT: 1}

NIGHT, FRAME, SNOW, DRIFT, ICE, DEEP = "#0f2f3a", "#17505f", "#f6fbff", "#e4f0f9", "#9cc4e0", "#35628a"
SLATE, FIR, DARK_FIR, FLAG = "#7d8b9d", "#2f8a5e", "#1b5c3f", "#f08a2c"
CHEQUER = 13
MARK_EVERY = 64 * FINE


def place(lane: int, x: float, y: float) -> Point:
    """Where a point of a tray is in the scene."""
    return round(MIDDLE + SIGNS[lane] * (DIVIDER + x), 1), round(TOP + y, 1)


def lane_middle(lane: int) -> float:
    return place(lane, tray.WIDTH / 2, 0)[0]


@lru_cache(maxsize=32)
def board(course: Course) -> Svg:
    snow = _tray(course)
    trays = (
        tag("g", snow, transform=f"translate({place(lane, 0, 0)[0]:g} {TOP})scale({sign} 1)")
        for lane, sign in SIGNS.items()
    )
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, FRAME, rx=22),
            _mountains(),
            rect(12, TOP - 6, WIDTH - 24, tray.HEIGHT + 12, NIGHT, rx=14),
            *trays,
            rect(MIDDLE - 6, TOP - 6, 12, tray.HEIGHT + 12, FRAME),
            rect(MIDDLE - 46, 10, 92, 36, NIGHT, rx=10),
            text("Parallel", MIDDLE, KNOB_Y - 14, 30, WHITE, font_family=SERIF, font_style="italic"),
            text("SLALOM", MIDDLE, KNOB_Y + 18, 25, GOLD, letter_spacing=5),
            *(_well(lane_middle(lane)) for lane in SIGNS),
        ]
    )


def _mountains() -> Svg:
    peaks = []
    for x, rise in ((66, 72), (112, 48), (WIDTH - 66, 72), (WIDTH - 112, 48)):
        foot, top = HEIGHT - 14, HEIGHT - 14 - rise
        cap = [(x, top), (x + 14, top + 21), (x + 5, top + 16), (x, top + 23), (x - 6, top + 16), (x - 14, top + 21)]
        peaks += [polygon([(x - rise / 1.5, foot), (x, top), (x + rise / 1.5, foot)], "#256b7d"), polygon(cap, DRIFT)]
    return join(peaks)


def _well(x: float) -> Svg:
    ticks = (group(polygon([(0, -45), (5, -37), (-5, -37)], ICE), turn=turn) for turn in range(0, 360, 90))
    return group(circle(0, 0, KNOB_WELL, NIGHT, stroke=ICE, stroke_width=2), *ticks, x=x, y=KNOB_Y)


def _tray(course: Course) -> Svg:
    drifts = (ellipse(50 + index * 0.618 % 1 * 240, 26 + index * 32, 44, 9, DRIFT) for index in range(15))
    return join(
        [
            rect(0, 0, tray.WIDTH, tray.HEIGHT, SNOW, rx=9),
            *drifts,
            _finish(course.finish),
            _markers(course),
            circle(
                course.start_x / FINE, course.start_y / FINE, 19, stroke=ICE, stroke_width=2, stroke_dasharray="4 4"
            ),
            *(_hollow(x / FINE, y / FINE) for x, y in course.hollows),
            *(_fence(line) for line in course.fences),
            *(_gate(line) for line in course.gates),
        ]
    )


def _markers(course: Course) -> Svg:
    """Chevrons along the racing line."""
    chart, line, marks = course.chart, course.line, []
    x, y = chart.ahead(line, course.start_x, course.start_y, MARK_EVERY * 2 // 3)
    while line.onward[chart.cell(x, y)] != NONE:
        to_x, to_y = chart.ahead(line, x, y, MARK_EVERY // 2)
        size = max(1.0, ((to_x - x) ** 2 + (to_y - y) ** 2) ** 0.5) / 5
        across, down = (to_x - x) / size, (to_y - y) / size
        tips = [(-across - down, -down + across), (across * 0.4, down * 0.4), (-across + down, -down - across)]
        marks.append(through((x / FINE + dx, y / FINE + dy) for dx, dy in tips))
        x, y = chart.ahead(line, x, y, MARK_EVERY)
    return stroke("".join(marks), DEEP, 3.5, opacity=0.8)


def _finish(box: list[int]) -> Svg:
    left, top, width, height = box[0], box[1], box[2] - box[0], box[3] - box[1]
    columns, rows = round(width / CHEQUER), round(height / CHEQUER)
    squares = (
        rect(left + column * width / columns, top + row * height / rows, width / columns, height / rows, INK)
        for column in range(columns)
        for row in range(column % 2, rows, 2)
    )
    return join([rect(left, top, width, height, WHITE), group(*squares, opacity=0.8)])


def _hollow(x: float, y: float) -> Svg:
    """Lit from above, and grey, so that it is not taken for a marble. The core is where the large one drops."""
    bowl = [circle(0, 0, HOLLOW, SLATE), ellipse(0, 3, HOLLOW - 2.5, HOLLOW - 3, "#c9d3de")]
    return group(*bowl, circle(0, 0, GRIPS[LARGE] / FINE, SLATE), ellipse(0, 1.5, 10, 9.5, "#3c4654"), x=x, y=y)


def _fence(line: list[int]) -> Svg:
    ends = [(line[0], line[1]), (line[2], line[3])]
    outline = through(ends)
    return join(
        [
            group(stroke(outline, ICE, 2 * FENCE, opacity=0.6), y=3),
            stroke(outline, DARK_FIR, 2 * FENCE),
            stroke(outline, FIR, 2 * FENCE - 3),
            stroke(outline, WHITE, 3, stroke_dasharray="2 11"),
        ]
    )


def _gate(line: list[int]) -> Svg:
    outline = through([(line[0], line[1]), (line[2], line[3])])
    flag = [stroke("M0 0v-19", INK, 2), polygon([(0, -20), (16, -14), (0, -8)], FLAG, stroke=INK, stroke_width=1)]
    poles = [stroke(outline, "#9c4d08", 2 * FENCE), stroke(outline, FLAG, 2 * FENCE - 3)]
    return join([*poles, group(*flag, circle(0, 0, 3, INK), x=line[2], y=line[3])])


@cache
def marble(livery: Livery, size: int) -> Svg:
    radius = RADII[size] / FINE
    shine = ellipse(-radius * 0.42, -radius * 0.52, radius * 0.26, radius * 0.17, WHITE, opacity=0.8)
    shadow = circle(1.5, 2.5, radius, NIGHT, opacity=0.3)
    body = [circle(0, 0, radius, livery.shade), circle(-radius / 14, -radius / 12, radius * 0.86, livery.fill)]
    return join([shadow, *body, pieces.emblem(livery, radius * 0.36), shine])


def countdown(share: float) -> Svg:
    """What is left of a marble's time in a hollow."""
    ring = circle(0, 0, HOLLOW, stroke=GOLD, stroke_width=5, pathLength=100, stroke_dasharray=f"{share * 100:.0f} 100")
    return group(ring, turn=-90)


@cache
def knob(livery: Livery) -> Svg:
    ribs = "".join(through([polar(21, turn), polar(26, turn)]) for turn in range(0, 360, 20))
    return join([circle(0, 0, 28, livery.shade), stroke(ribs, livery.fill, 2), pieces.token(livery, 19)])


@cache
def slope(tilt: int) -> Svg:
    """Around a tray's middle: its rim casts a shadow on the sides that are low."""
    across, down = (16 * part / UNIT for part in push(tilt))
    half_x, half_y = tray.WIDTH / 2, tray.HEIGHT / 2
    bands = [
        rect(half_x - across if across > 0 else -half_x, -half_y, abs(across), tray.HEIGHT, DEEP),
        rect(-half_x, half_y - down if down > 0 else -half_y, tray.WIDTH, abs(down), DEEP),
    ]
    return group(*bands, opacity=0.22)


@cache
def downhill(livery: Livery, tilt: int) -> Svg:
    if tilt == WAIT:
        return Svg()
    across, down = (part / UNIT for part in push(tilt))
    near = 19 / (across * across + down * down) ** 0.5
    far = near + 22
    return group(arrow((across * near, down * near), (across * far, down * far), livery.fill, 3), opacity=0.75)


def key() -> Svg:
    """It lies across the divider, and holds both marbles."""
    ink: dict[str, Value] = {"stroke": BRASS, "stroke_width": 2}
    bar = stroke("M-56 14v-38h112v38", GOLD, 5)
    return join(
        [
            stroke("M-56 14v-38h112v38", BRASS, 8),
            bar,
            rect(-4, -24, 8, 50, GOLD, **ink),
            circle(0, 34, 12, GOLD, **ink),
            circle(0, 34, 5, FRAME),
        ]
    )


@cache
def scoreboard(livery: Livery, wins: int, size: str) -> Svg:
    cup = [group(star(5, 14, 6.5, GOLD), x=58), text(str(wins), 77, 0, 26, WHITE, "start")]
    words = [text(livery.name, -72, 0, 24, WHITE, "start"), text(size, -15, 1, 21, ICE, "start", font_weight="400")]
    return join([group(pieces.token(livery, 15), x=-94), *words, *cup])


def banner(livery: Livery | None, headline: str, detail: str) -> Svg:
    plate = rect(-190, -52, 380, 104, NIGHT, rx=18, stroke=livery.fill if livery else GOLD, stroke_width=6)
    return join([plate, text(headline, 0, -15, 34, WHITE), text(detail, 0, 25, 21, GOLD)])
