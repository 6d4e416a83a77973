"""Sagaland's forest, trees, pawns and cards."""

import math
from functools import cache, lru_cache

from randolph_sim.games._trails.ui import art as scenery
from randolph_sim.games.sagaland.forest import HEIGHT, LETTERS, WIDTH, Forest
from randolph_sim.games.sagaland.rules import TREASURES
from randolph_sim.games.sagaland.ui.art_treasures import treasure
from randolph_sim.scene import cards, pieces
from randolph_sim.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    path,
    polar,
    polygon,
    rect,
    star,
    stroke,
    text,
)
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, PAPER, SERIF, WHITE, WOOD, Livery

NIGHT, MOSS, GLADE = "#1d4433", "#27573c", "#4f8549"
SAND, WISP, WATER = "#d9bd85", "#4db8f0", "#3f86b5"
WOODS = ["#163a2b", "#1b4531", "#20503a", "#316544", "#1a3f35"]
SPACE = 17
CARD = cards.Size(112, 140)
TRAY_WIDTH, TRAY_HEIGHT = 310, 156
LOOK_RADIUS = 78


def _undergrowth(lot: float) -> Svg:
    colour = WOODS[int(lot * 997) % len(WOODS)]
    if lot < 0.05:
        return join([rect(-2, -6, 4, 7, PAPER), path("M-8-5A8 8 0 0 1 8-5Z", "#d6452f"), circle(-2, -9, 1.5, WHITE)])
    return scenery.fir(colour) if lot < 0.65 else scenery.oak(colour)


def _cottage(roof: str) -> Svg:
    return join(
        [
            rect(-17, -20, 34, 20, PAPER, stroke=INK),
            stroke("M-6-20V0M6-20V0M-17-10H-6M6-10L17-20", WOOD, 1.5),
            polygon([(-22, -19), (-12, -38), (12, -38), (22, -19)], roof, stroke=INK),
            rect(-4, -12, 8, 12, WOOD),
        ]
    )


def _village() -> Svg:
    houses = [(-32, -58, OXBLOOD), (14, -66, "#c9962a"), (-30, 96, "#c9962a"), (18, 104, OXBLOOD)]
    return join(
        [
            circle(0, 0, 54, SAND, stroke=WOOD, stroke_width=3),
            star(8, 20, 9, PAPER),
            *(group(_cottage(roof), x=x, y=y) for x, y, roof in houses),
        ]
    )


def key() -> Svg:
    return group(circle(-7, 0, 5.5, stroke=INK, stroke_width=3.5), stroke("M-1 0H13V6M7 0V5", INK, 3.5), turn=-35)


def _space(forest: Forest, space: int) -> Svg:
    x, y = forest.places[space]
    if space == forest.key:
        return group(circle(0, 0, SPACE + 6, GOLD, stroke=INK, stroke_width=2.5), key(), x=x, y=y)
    if space in forest.trees:
        halo = circle(0, 0, SPACE + 9, WISP, opacity=0.35)
        flame = path("M1-12C2-4 9-2 8 4A8 8 0 0 1-8 4C-8-1-4-2-4-6L-1-4Z", WHITE)
        return group(halo, circle(0, 0, SPACE + 2, "#1f8ad6", stroke=WHITE, stroke_width=2), flame, x=x, y=y)
    disc = circle(x, y, SPACE, PAPER, stroke=WOOD, stroke_width=2)
    return join([disc, group(star(4, 13, 5, "#8a4fb5"), x=x, y=y)]) if space == forest.bridge else disc


def _bridges(forest: Forest) -> list[Svg]:
    """One wherever a link crosses the river: of stone beside the castle's first space, and elsewhere of wood."""

    def side(start: Point, end: Point, point: Point) -> bool:
        return (end[0] - start[0]) * (point[1] - start[1]) > (end[1] - start[1]) * (point[0] - start[0])

    bridges = []
    for one, others in enumerate(forest.net.beside):
        for other in (other for other in others if other > one):
            a, b = forest.places[one], forest.places[other]
            for c, d in zip(forest.river, forest.river[1:], strict=False):
                if side(a, b, c) != side(a, b, d) and side(c, d, a) != side(c, d, b):
                    colour = scenery.DARK_STONE if forest.bridge in (one, other) else WOOD
                    deck = rect(-40, -25, 80, 50, colour, rx=5, stroke=INK, stroke_width=1.5)
                    rails = stroke("M-38-23Q0-31 38-23M-38 23Q0 31 38 23", scenery.STONE if colour != WOOD else SAND, 6)
                    turn = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
                    bridges.append(group(deck, rails, x=(a[0] + b[0]) / 2, y=(a[1] + b[1]) / 2, turn=turn))
    return bridges


@lru_cache(maxsize=32)
def board(forest: Forest) -> Svg:
    village, castle = forest.places[forest.village], forest.castle
    paths: list[list[Point]] = [[forest.places[space] for space in steps] for steps in forest.net.paths]
    paths.append([village, forest.places[forest.gate]])
    banks = [
        (a[0] + (b[0] - a[0]) * part / 4, a[1] + (b[1] - a[1]) * part / 4)
        for a, b in zip(forest.river, forest.river[1:], strict=False)
        for part in range(5)
    ]
    taken: list[tuple[Point, float]] = [
        *((place, 41) for place in forest.places),
        *(((x, y - 22), 56) for x, y in forest.tree_places),
        *((place, 32) for place in banks),
        *(((village[0], village[1] + down), 80) for down in (-50, 60)),
        ((castle[0] + 28, castle[1] - 18), 135),
        *(((x, 42), 40) for x in range(60, 300, 30)),
    ]
    river = scenery.curve(forest.river) if forest.river else ""
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, MOSS, rx=16),
            stroke("".join(scenery.curve(points) for points in paths if len(points) > 1), "#356b42", 62),
            ellipse(village[0] - 4, village[1] + 2, 64, 118, GLADE),
            *(ellipse(x, y - 4, 42, 24, GLADE) for x, y in forest.tree_places),
            ellipse(castle[0] + 28, castle[1] - 18, 128, 136, "#79a659"),
            stroke(river, NIGHT, 40),
            stroke(river, WATER, 30),
            stroke(river, "#a9d7ee", 2, stroke_dasharray="12 30"),
            scenery.scattered(WIDTH, HEIGHT, 34, taken, _undergrowth),
            *_bridges(forest),
            scenery.trails(paths, 13, SAND, "#6b4a28"),
            group(_village(), x=village[0], y=village[1]),
            group(scenery.castle(), x=castle[0], y=castle[1]),
            *(_space(forest, space) for space in range(forest.village)),
            text("Sagaland", 170, 44, 52, GOLD, font_family=SERIF, font_style="italic"),
            rect(4, 4, WIDTH - 8, HEIGHT - 8, rx=14, stroke=WOOD, stroke_width=9),
        ]
    )


@cache
def tree(number: int) -> Svg:
    """They differ only by the letter, as the real ones do not differ at all."""
    tiers = [
        group(path(f"M0 0Q{half // 3} 18 {half} 32Q0 42 {-half} 32Q{-(half // 3)} 18 0 0Z", shade), y=top)
        for top, half, shade in ((-42, 33, "#3fa34d"), (-56, 27, "#5dbb55"), (-70, 19, "#8ad463"))
    ]
    return join(
        [
            group(ellipse(0, 3, 19, 9, WOOD), *tiers, stroke="#0f2a1e", stroke_width=2.2, stroke_linejoin="round"),
            circle(0, -20, 18, PAPER, stroke=INK, stroke_width=1.5),
            text(LETTERS[number], 0, -20, 29, font_family=SERIF),
        ]
    )


@cache
def pawn(livery: Livery) -> Svg:
    figure = group(
        path("M-17 10Q-14-12-6-19H6Q14-12 17 10Q0 18-17 10Z", livery.fill),
        circle(0, -25, 9, "#f3d2ae"),
        path("M-15-27L-6-32L3-50L8-32L15-27Q0-23-15-27Z", livery.fill),
        stroke=INK,
        stroke_width=2.2,
        stroke_linejoin="round",
    )
    return group(pieces.shadow(20, 8, 11), figure, group(pieces.emblem(livery, 7), y=-1), scale=1.15)


def in_village(forest: Forest, seat: int, seats: int) -> Point:
    x, y = forest.places[forest.village]
    return polar(34, 90 - 360 * seat / seats, x, y + 10)


def look(found: int | None) -> Svg:
    """The foot of a lifted tree. Only the one who lifts it sees the treasure."""
    if found is None:
        return join([circle(0, 0, 27, INK, stroke=WHITE, stroke_width=3), text("?", 0, 0, 38, WHITE)])
    return join(
        [
            circle(0, 4, LOOK_RADIUS + 6, "#000", opacity=0.35),
            circle(0, 0, LOOK_RADIUS, PAPER, stroke=GOLD, stroke_width=7),
            group(treasure(found), y=-10, scale=1.4),
            rect(-80, 50, 160, 34, INK, rx=12),
            text(TREASURES[found], 0, 66, 24, WHITE),
        ]
    )


@cache
def card(wanted: int) -> Svg:
    return cards.card(
        CARD,
        cards.outline(CARD, inset=5, stroke=BRASS, stroke_width=1.5),
        text("The King seeks", 0, -54, 13, OXBLOOD, font_family=SERIF),
        group(treasure(wanted), y=-2, scale=1.1),
        text(TREASURES[wanted], 0, 52, 16),
        paper=PAPER,
    )


def card_back() -> Svg:
    return cards.back(CARD, NIGHT, group(scenery.fir(GOLD), y=24, scale=1.5))


def prize(found: int) -> Svg:
    return join([circle(0, 0, 17, PAPER, stroke=GOLD, stroke_width=2), group(treasure(found), scale=0.38)])


@cache
def tray() -> Svg:
    return rect(0, 0, TRAY_WIDTH, TRAY_HEIGHT, NIGHT, rx=14)


@cache
def step_mark(dice: str) -> Svg:
    return join(
        [circle(0, 0, SPACE + 3, "#ffe14d", stroke=INK, stroke_width=3), text(dice, 0, 0, 30 if len(dice) == 1 else 19)]
    )


@cache
def spell_mark() -> Svg:
    return group(star(4, 19, 7, "#f0d9ff", stroke="#54297a", stroke_width=2.5), x=22, y=-26)
