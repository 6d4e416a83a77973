"""The hat, the balls and the cards."""

from functools import cache, lru_cache

from randolph_sim.games._luck.ui.art import CLOTH, WIDTH
from randolph_sim.games.super_bingo.cards import EMPTY, FREE, Layout
from randolph_sim.games.super_bingo.ui.art_pictures import PICTURES
from randolph_sim.scene import pieces
from randolph_sim.scene.children import SUN, outlined
from randolph_sim.scene.svg import Point, Svg, circle, ellipse, group, join, path, rect, square, star, stroke, text
from randolph_sim.scene.theme import INK, WHITE, Livery

STAGE = 250
HAT_AT = (124, 132)
SAUCER_AT = (340, 128)
BALL_RADIUS = 84
RACK_AT, RACK_WIDTH, RACK_HEIGHT = (672, 130), 410, 212
BORDER = 11
NIGHT = "#39477f"
TINTS = ["#d9efff", "#fff0c2", "#ddf5d2", "#ffe0ea", "#ebdfff"]  # by column


@cache
def room(height: float) -> Svg:
    stars = (group(star(5, 11, 5, SUN), x=x, y=y) for x, y in ((36, 36), (226, 44), (440, 36), (236, 178), (442, 196)))
    x, y = RACK_AT
    return join(
        [
            rect(3, 3, WIDTH - 6, height - 6, CLOTH, rx=26, **outlined(6)),
            rect(12, 12, WIDTH - 24, STAGE - 12, NIGHT, rx=20, **outlined(4)),
            *stars,
            ellipse(HAT_AT[0], 212, 98, 22, "#232d58"),
            ellipse(SAUCER_AT[0], 212, 88, 22, SUN, **outlined()),
            ellipse(SAUCER_AT[0], 208, 54, 10, "#d9a514"),
            rect(x - RACK_WIDTH / 2, y - RACK_HEIGHT / 2, RACK_WIDTH, RACK_HEIGHT, "#232d58", rx=16),
        ]
    )


HAT = join(
    [
        path("M-56 -66L-80 66q80 34 160 0L56 -66z", "#d6352f", **outlined(5)),
        path("M-76 44q76 32 152 0l4 22q-80 34-160 0z", SUN, **outlined(4)),
        ellipse(0, -66, 56, 15, "#f0584c", **outlined(5)),
        group(star(5, 30, 14, SUN, **outlined(3.5)), x=-4, y=4),
        stroke("M0 -68Q62-84 68-26", INK, 6),
        path("M68 -26l-13 46q14 8 28 0z", INK, stroke=SUN, stroke_width=2.5, stroke_linejoin="round"),
        circle(68, -26, 8, SUN, **outlined(3)),
    ]
)


def emblem(layout: Layout, ball: int, size: float) -> Svg:
    """A ball's picture or number, to fit a square of that size."""
    name = layout.names[ball]
    return group(PICTURES[name], scale=round(size / 116, 3)) if name in PICTURES else text(name, 0, 0, size * 0.6)


def tint(layout: Layout, ball: int) -> str:
    return TINTS[ball // layout.column_balls]


@cache
def ball(layout: Layout, number: int, radius: float) -> Svg:
    shell = circle(0, 0, radius, tint(layout, number), **outlined(max(1, radius / 16)))
    return join([shell, emblem(layout, number, radius * (1.7 if radius > 20 else 2.1))])


def rack_place(layout: Layout, number: int) -> tuple[Point, float]:
    """Where a drawn ball is kept, and its radius."""
    row, column = divmod(number, layout.column_balls)
    across, down = (RACK_WIDTH - 10) / layout.column_balls, (RACK_HEIGHT - 10) / layout.side
    x, y = across * (column - (layout.column_balls - 1) / 2), down * (row - (layout.side - 1) / 2)
    return (RACK_AT[0] + x, RACK_AT[1] + y), min(across, down) * 0.48


@cache
def rack(layout: Layout) -> Svg:
    places = (rack_place(layout, number) for number in range(layout.balls))
    return join(circle(x, y, radius * 0.8, NIGHT) for (x, y), radius in places)


def cell_size(layout: Layout, size: float) -> float:
    return (size - 2 * BORDER) / layout.side


def cell_at(layout: Layout, cell: int, size: float) -> Point:
    """From the middle of a card."""
    column, row = divmod(cell, layout.side)
    return cell_size(layout, size) * (column - layout.side // 2), cell_size(layout, size) * (row - layout.side // 2)


@lru_cache(64)
def card(layout: Layout, balls: tuple[int, ...], livery: Livery, size: float) -> Svg:
    side, cells = cell_size(layout, size), []
    for cell, number in enumerate(balls):
        x, y = cell_at(layout, cell, size)
        content = [] if number in (FREE, EMPTY) else [emblem(layout, number, side)]
        cells.append(
            group(square(side - 4, TINTS[cell // layout.side], rx=side / 9, **outlined(2)), *content, x=x, y=y)
        )
    return join([square(size, livery.fill, rx=20, **outlined(5)), *cells])


@cache
def counter(livery: Livery, side: float, fresh: bool) -> Svg:
    halo = [circle(0, 0, side * 0.43, stroke=SUN, stroke_width=side / 8)] if fresh else []
    rim = circle(0, 0, side * 0.4, stroke=WHITE, stroke_width=2)
    return join([*halo, pieces.token(livery, side * 0.38), rim])
