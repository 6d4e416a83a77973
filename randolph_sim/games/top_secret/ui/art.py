"""Top Secret's drawings: the world, agents in their trench coats, cases, cards and dice."""

import math
from functools import cache
from typing import Any

from randolph_sim.engine.maps import shipped
from randolph_sim.games.top_secret.rules import BOMB
from randolph_sim.games.top_secret.world import CORNERS, World
from randolph_sim.scene import cards, pieces
from randolph_sim.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    path,
    polygon,
    rect,
    star,
    stroke,
    text,
    through,
)
from randolph_sim.scene.theme import BRASS, GOLD, INK, PAPER, WHITE, Livery

WIDTH, HEIGHT = 1040, 800
TRAY_WIDTH, TRAY_HEIGHT = 270, 68
BASE_WIDTH, BASE_HEIGHT, EDGE = 236, 104, 14
NIGHT, SEA, LAND, COAST, RED = "#1d2b38", "#b7d2d6", "#f1e5c0", "#a8956a", "#c0271d"
TYPE = "'Courier New',Courier,'Liberation Mono',monospace"
CARD = cards.Size(112, 156)
BEND = 0.07  # of a route's length


def project(longitude: float, latitude: float) -> Point:
    return 490 + 3.1 * longitude, 478 - 4.4 * latitude


def outwards(corner: int) -> Point:
    """Which way a corner lies from the middle."""
    return (-1 if corner < 2 else 1), (-1 if corner in (1, 2) else 1)


def base_centre(corner: int) -> Point:
    across, down = outwards(corner)
    return WIDTH / 2 + across * (WIDTH - BASE_WIDTH) / 2 - across * EDGE, (
        HEIGHT / 2 + down * (HEIGHT - BASE_HEIGHT) / 2 - down * EDGE
    )


def start_point(corner: int) -> Point:
    x, y = base_centre(corner)
    return x + outwards(corner)[0] * BASE_WIDTH / 4, y


def goal_point(corner: int) -> Point:
    x, y = base_centre(corner)
    return x - outwards(corner)[0] * BASE_WIDTH / 4, y


def points(world: World) -> list[Point]:
    """Of every place. A city beyond the part of the world that is drawn stands at its edge."""
    cities = [project(*position) for position in world.positions.values()]
    kept = [(min(max(x, 70), WIDTH - 70), min(max(y, 165), HEIGHT - 80)) for x, y in cities]
    return [base_centre(corner) for corner in range(CORNERS)] + kept


def arc(one: Point, other: Point) -> str:
    """A route bows towards the nearer pole, as a flight does."""
    (x, y), (last_x, last_y) = sorted([one, other])
    side = BEND if y + last_y < 2 * project(0, 0)[1] else -BEND
    bend_x, bend_y = (x + last_x) / 2 + side * (last_y - y), (y + last_y) / 2 - side * (last_x - x)
    return f"M{x:.0f} {y:.0f}Q{bend_x:.0f} {bend_y:.0f} {last_x:.0f} {last_y:.0f}"


@cache
def _continents() -> Svg:
    outlines = []
    for coast in shipped("randolph_sim.games.top_secret", "coasts.json")["coasts"]:
        shore = [project(*pair) for pair in zip(coast[::2], coast[1::2], strict=True)]
        outlines.append(through((round(min(max(x, 8), WIDTH - 8)), round(y)) for x, y in shore) + "Z")
    meridians = "".join(f"M{project(degrees, 0)[0]:.0f} 8V{HEIGHT - 8}" for degrees in range(-150, 180, 30))
    parallels = "".join(f"M8 {project(0, degrees)[1]:.0f}H{WIDTH - 8}" for degrees in range(-60, 91, 30))
    return join(
        [
            stroke(meridians + parallels, WHITE, 1.2, opacity=0.5),
            path("".join(outlines), LAND, stroke=COAST, stroke_width=1.3, stroke_linejoin="round"),
        ]
    )


def _stamp() -> Svg:
    frames = [rect(-150, -33, 300, 66, rx=6, stroke=RED, stroke_width=5), rect(-142, -25, 284, 50, stroke=RED)]
    return group(
        *frames,
        text("TOP SECRET", 0, 0, 44, RED, font_family=TYPE),
        x=WIDTH / 2,
        y=62,
        scale=0.85,
        turn=-4,
        opacity=0.85,
    )


def _airliner() -> Svg:
    return path("M22 0Q20-3 8-3L-4-20H-9L-3-3H-14L-19-9H-22L-20 0L-22 9H-19L-14 3H-3L-9 20H-4L8 3Q20 3 22 0Z", NIGHT)


def _submarine() -> Svg:
    hull = path("M-46 4Q-40-7-20-7H-6V-18H10V-7H34Q48-5 48 4Z", NIGHT)
    return join(
        [hull, stroke("M4-18v-9h6", NIGHT, 2), stroke("M-62 7q8-6 16 0t16 0 16 0 16 0 16 0 16 0 16 0 16 0", WHITE, 3)]
    )


def _base(corner: int, starter: Livery | None, finisher: Livery | None) -> Svg:
    x, y = base_centre(corner)
    parts = [rect(x - BASE_WIDTH / 2, y - BASE_HEIGHT / 2, BASE_WIDTH, BASE_HEIGHT, NIGHT, rx=12)]
    for (left, _), livery, words in ((start_point(corner), starter, "START"), (goal_point(corner), finisher, "GOAL")):
        if livery:
            parts.append(rect(left - 54, y - 46, 108, 92, PAPER, rx=8, stroke=livery.fill, stroke_width=5))
            parts.append(rect(left - 54, y + 22, 108, 24, livery.fill, rx=6))
            parts.append(text(words, left + 10, y + 34, 19, livery.mark))
            parts.append(group(pieces.emblem(livery, 7), x=left - 36, y=y + 34))
        else:
            parts.append(rect(left - 54, y - 46, 108, 92, "#4d5c69", rx=8))
    return join(parts)


def world_map(world: World, starters: dict[int, Livery], finishers: dict[int, Livery]) -> Svg:
    """The liveries are by corner."""
    places = points(world)
    pairs = [(one, other) for one, links in enumerate(world.links) for other in links if one < other]
    used = {*starters, *finishers}
    routes = "".join(arc(places[one], places[other]) for one, other in pairs if one >= CORNERS or one in used)
    parts = [
        rect(0, 0, WIDTH, HEIGHT, SEA, rx=14),
        _continents(),
        rect(4, 4, WIDTH - 8, HEIGHT - 8, rx=12, stroke=NIGHT, stroke_width=8),
        _stamp(),
        group(_submarine(), x=600, y=735, opacity=0.55),
        group(_airliner(), x=95, y=545, turn=-25, opacity=0.45),
        stroke(routes, WHITE, 7, opacity=0.55),
        stroke(routes, "#48586a", 3),
        *(_base(corner, starters.get(corner), finishers.get(corner)) for corner in used),
    ]
    for name, (x, y) in zip(world.names[CORNERS:], places[CORNERS:], strict=True):
        halo: dict[str, Any] = {"stroke": PAPER, "stroke_width": 5, "paint_order": "stroke", "stroke_linejoin": "round"}
        parts += [circle(x, y, 11, WHITE, stroke=NIGHT, stroke_width=4), circle(x, y, 4.5, RED)]
        parts.append(text(name, x, y + 29, 22, NIGHT, "middle", **halo))
    return join(parts)


@cache
def agent(livery: Livery) -> Svg:
    """About 60 high, around the origin."""
    line: dict[str, Any] = {"stroke": INK, "stroke_width": 2, "stroke_linejoin": "round"}
    return join(
        [
            pieces.shadow(20, 6, 28),
            path("M-19 28L-15 1Q-14-5-6-6H6Q14-5 15 1L19 28Z", livery.fill, **line),
            circle(0, -13, 10, "#f0cfa8", stroke=INK, stroke_width=1.5),
            path("M-13-11L0-2L13-11L10 1L0 5L-10 1Z", livery.shade, **line),
            path("M-9-16H9V-13Q5-9 0-14Q-5-9-9-13Z", INK),
            path("M-10-20L-8-31Q0-28 8-31L10-20Z", livery.fill, **line),
            ellipse(0, -19.5, 18, 3.6, livery.shade, stroke=INK, stroke_width=1.5),
            group(pieces.emblem(livery, 6.5), y=16),
        ]
    )


def bomb(radius: float) -> Svg:
    parts = [stroke("M4-7Q8-14 13-11", INK, 2), circle(0, 1, 10, INK), circle(-3.5, -2, 2.4, WHITE, opacity=0.7)]
    return group(*parts, group(star(6, 5, 2, RED), x=14, y=-11), scale=radius / 10)


@cache
def case(livery: Livery, letter: str, content: int) -> Svg:
    """A negative `content` is not known, and the letter stands alone."""
    parts = [
        stroke("M-9-16v-7h18v7", INK, 4),
        rect(-27, -17, 54, 36, livery.fill, rx=5, stroke=INK, stroke_width=2),
        rect(-19, -19, 7, 5, BRASS, stroke=INK),
        rect(12, -19, 7, 5, BRASS, stroke=INK),
    ]
    if content < 0:
        return join([*parts, group(pieces.emblem(livery, 6.5), x=-13, y=1), text(letter, 10, 1, 27, livery.mark)])
    inside = group(bomb(9), x=8, y=3) if content == BOMB else text(str(content), 9, 1, 28)
    label = [text(letter, -16, -6, 15, livery.mark), group(pieces.emblem(livery, 4.5), x=-16, y=10)]
    return join([*parts, rect(-6, -13, 30, 28, WHITE, rx=4), inside, *label])


@cache
def packed_case(livery: Livery, letter: str, content: int, chosen: bool) -> Svg:
    plate = rect(-96, -84, 192, 168, GOLD if chosen else PAPER, rx=18, stroke=INK, stroke_width=5, pointer_events="all")
    return join([plate, group(case(livery, letter, content), y=4, scale=3)])


def count_badge(count: int) -> Svg:
    return join([circle(0, 0, 17, NIGHT, stroke=WHITE, stroke_width=2), text(str(count), 0, 0, 24, WHITE)])


def blast(radius: float) -> Svg:
    return join(
        [
            star(10, radius, 0.6 * radius, "#f08a2c", stroke=RED, stroke_width=2),
            star(10, 0.65 * radius, 0.35 * radius, GOLD),
        ]
    )


def sights(radius: float) -> Svg:
    hairs = "".join(
        through([(x * 0.6 * radius, y * 0.6 * radius), (x * 1.3 * radius, y * 1.3 * radius)])
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))
    )
    return join([circle(0, 0, radius, stroke=RED, stroke_width=5), stroke(hairs, RED, 5)])


@cache
def duel_card(livery: Livery, value: int) -> Svg:
    """A pistol, or on the 0 the way home."""
    pistol = path("M-30-10H30V1H2Q2 12-9 11L-12 24H-28L-22 0L-30-3Z", livery.mark)
    house = polygon([(0, -18), (26, 4), (18, 4), (18, 22), (-18, 22), (-18, 4), (-26, 4)], livery.mark)
    band = rect(-48, 14, 96, 56, livery.fill, rx=7)
    return cards.card(CARD, band, group(pistol if value else house, y=38, scale=0.9), text(str(value), 0, -30, 80))


@cache
def die(spots: int) -> Svg:
    return pieces.pip_die(spots, 44) if spots else pieces.die(Svg(""), 44)


@cache
def tray() -> Svg:
    return join(
        [
            rect(0, 0, TRAY_WIDTH, TRAY_HEIGHT, NIGHT, rx=12),
            rect(4, 4, TRAY_WIDTH - 8, TRAY_HEIGHT - 8, rx=9, stroke=BRASS),
        ]
    )


def grid(count: int) -> tuple[int, float]:
    """The rows in which so many cases lie in one city, and their size."""
    rows = 2 if count <= 4 else math.ceil(math.sqrt(count))
    return rows, 1.0 if count <= 2 else 1.5 / rows
