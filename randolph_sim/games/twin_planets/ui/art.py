"""The drawings of the twin planets game: its tokens, boards and hourglass."""

from functools import cache, lru_cache

from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.scene import pieces
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, polygon, rect, star, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, LIVERIES, WHITE

NIGHT = "#10132e"
DUSK = "#232a57"
STARLIGHT = "#c9d0f5"
GLOW = "#9ff3ff"
ALARM = "#ff6b57"
RADIUS = 30  # of a token, before it is scaled

AREA_LIVERIES = [LIVERIES[0], LIVERIES[2], LIVERIES[3], LIVERIES[4]]
# A body's colour and its markings'. With six kinds of marking, no two planets share both, and each has its number.
PAINTS = [
    ("#f0603c", "#ffd9a0"),
    ("#3d9bf0", "#d9f3ff"),
    ("#f6cf45", "#a5620d"),
    ("#4cc46f", "#12603a"),
    ("#b57af2", "#f3e0ff"),
    ("#eef0f5", "#6f7896"),
    ("#ff8fc0", "#9c2760"),
    ("#38d6cf", "#0b5f70"),
    ("#b9803f", "#ffe9c2"),
]


def _markings(kind: int, colour: str) -> Svg:
    if kind == 0:
        return stroke("M-15-6A26 7 0 1 0 15-6", "#ffe9c2", 3.5, transform="rotate(-20)")
    if kind == 1:
        return stroke("M-13-9H13M-17 0H17M-13 9H13", colour, 4)
    if kind == 2:
        return join([circle(-7, -6, 5, colour), circle(8, -3, 3.5, colour), circle(-2, 9, 4, colour)])
    if kind == 3:
        return stroke("M0 0a3 3 0 0 1 6 0a6 6 0 0 1-12 0a10 10 0 0 1 20 0", colour, 3.2, transform="translate(-1 2)")
    if kind == 4:
        return path("M-16-10A19 19 0 0 1 16-10L9-4 4-9-2-3-8-9ZM-12 15A19 19 0 0 0 12 15L4 10-3 14-7 11Z", colour)
    return star(4, 15, 4.5, colour)


@cache
def planet(number: int, radius: float = RADIUS) -> Svg:
    body, trim = PAINTS[number % len(PAINTS)]
    kind = number % 6
    face = [
        circle(0, 0, RADIUS - 1, NIGHT, stroke=WHITE, stroke_width=2),
        circle(0, 0, 16 if kind == 0 else 19, body),
        _markings(kind, trim),
        circle(18, 18, 12, WHITE),
        text(str(number + 1), 18, 18, 16, INK),
    ]
    return group(*face, scale=round(radius / RADIUS, 3))


@cache
def back(radius: float = RADIUS) -> Svg:
    face = [circle(0, 0, RADIUS - 1, "#39449a", stroke=STARLIGHT, stroke_width=2), star(4, 17, 5, STARLIGHT)]
    return group(*face, scale=round(radius / RADIUS, 3))


@cache
def pile(count: int) -> Svg:
    if count == 0:
        outline = circle(0, 0, 36, stroke=STARLIGHT, stroke_width=2, stroke_dasharray="5 6", opacity=0.6)
        return join([outline, text("empty", 0, 0, 17, STARLIGHT)])
    depths = range(min(5, (count + 7) // 8), 0, -1)
    below = [circle(0, 3 * depth, 37, DUSK, stroke=STARLIGHT, stroke_width=1.2) for depth in depths]
    return join([*below, back(38), circle(26, 26, 15, WHITE), text(str(count), 26, 26, 17)])


@cache
@cache
def twin_frame(radius: float, apart: float) -> Svg:
    """Drawn behind two tokens, one above the other."""
    reach = radius * 1.13
    return rect(-reach, -apart / 2 - reach, 2 * reach, apart + 2 * reach, GLOW, rx=reach, stroke=NIGHT, stroke_width=2)


@cache
def score_mark(words: str, fill: str, radius: float) -> Svg:
    disc = circle(0, 0, radius, fill, stroke=NIGHT, stroke_width=radius / 7)
    return join([disc, text(words, 0, 0, radius * 1.15)])


def area(number: int, xs: list[float], y: float, pitch: float, height: float) -> Svg:
    livery = AREA_LIVERIES[number]
    left, radius = xs[0] - pitch / 2, min(pitch, height) * 0.42
    band = rect(left - 3, y - height / 2, pitch * len(xs) + 6, height, livery.fill, rx=height / 6)
    emblem = pieces.emblem(livery._replace(mark=livery.fill), radius / 3.2)
    return join([band, *(group(circle(0, 0, radius, livery.shade), emblem, x=x, y=y) for x in xs)])


def sky(width: float, height: float) -> Svg:
    rng = KeyedRandom(72)
    stars = [
        circle(rng.random() * width, rng.random() * height, 0.6 + rng.random(), WHITE, opacity=0.25 + rng.random() / 2)
        for _ in range(110)
    ]
    glow = ellipse(width * 0.7, height * 0.45, width * 0.29, height * 0.3, "#3b2a73", opacity=0.3)
    return join([rect(0, 0, width, height, NIGHT, rx=12), glow, *stars])


@cache
def shelf(width: float, height: float, lit: bool) -> Svg:
    """Under a hand, and lit on its turn."""
    edge = GOLD if lit else "#3a4380"
    return rect(-width / 2, -height / 2, width, height, DUSK, rx=14, stroke=edge, stroke_width=3 if lit else 1.5)


@cache
def veil(width: float, height: float, size: float) -> Svg:
    words = text("Opens when red and yellow are full", 0, 0, size, WHITE) if size else Svg()
    return join([rect(-width / 2, -height / 2, width, height, NIGHT, rx=8, opacity=0.66), words])


def _clock_face(seconds: int, colour: str) -> Svg:
    return text(f"{seconds // 60}:{seconds % 60:02}", 0, 62, 25, colour)


@lru_cache(maxsize=32)
def hourglass(left: int, whole: int) -> Svg:
    """The times are in seconds."""
    upper = (left / whole) ** 0.5  # a cone of sand sinks slowly at first
    glass = path("M-24-38H24V-32L3 0 24 32V38H-24V32L-3 0-24-32Z", "#ffffff22", stroke=STARLIGHT, stroke_width=2)
    top = polygon([(0, 0), (-21 * upper, -32 * upper), (21 * upper, -32 * upper)], GOLD)
    heap = polygon([(-22, 37), (-21 * upper, 4 + 32 * upper), (21 * upper, 4 + 32 * upper), (22, 37)], GOLD)
    stream = stroke("M0 0V36", GOLD, 1.5) if 0 < left < whole else Svg()
    ends = stroke("M-29-40H29M-29 40H29", BRASS, 6)
    return join([glass, top, heap, stream, ends, _clock_face(left, ALARM if left <= 10 else WHITE)])


@lru_cache(maxsize=32)
def rocket(seconds: int | None) -> Svg:
    """Stands where there is no hourglass: in a race, above the time so far."""
    parts = [
        path("M-7 22Q0 52 7 22Z", GOLD),
        path("M-11 4-23 28-9 22H9L23 28 11 4Z", ALARM),
        path("M0-40Q20-14 11 22H-11Q-20-14 0-40Z", WHITE),
        circle(0, -10, 6.5, "#3d9bf0", stroke=NIGHT, stroke_width=2),
    ]
    below = text("no clock", 0, 60, 17, STARLIGHT) if seconds is None else _clock_face(seconds, WHITE)
    return join([group(*parts, turn=25), below])
