"""Due Secoli di Guerre's drawings: a campaign map, units with their flags, and the cup."""

import math
from functools import cache

from randolph_sim.games.due_secoli_di_guerre.land import TERRITORIES, Land
from randolph_sim.scene import pieces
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
    tag,
    text,
    through,
)
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, PAPER, SANS, SERIF, WHITE, WOOD, Livery

CELL = 42.0  # from one centre to the next
CORNER = CELL / math.sqrt(3)
ROW = 1.5 * CORNER
MARGIN_ACROSS = 34.0
CAMP_GAP, CAMP_STEP = 58.0, 62.0
TRAY_WIDTH, TRAY_HEIGHT = 270, 104
RED = "#b5281e"
SEPIA = "#6b5433"
GROUND = ["#dfe0ae", "#ecdcab", "#d5dfb4", "#e9e0b8", "#dbd7a0", "#e8d6b0"]


class Sheet:
    """Where things lie on the page."""

    def __init__(self, land: Land) -> None:
        self.land = land
        self.cells = [(x * CELL / 2, y * ROW) for x, y in zip(land.xs, land.ys, strict=True)]
        places = [self.camp(side, flags) for side in range(len(TERRITORIES)) for flags in (1, 3)] + self.cells
        xs, ys = [x for x, _ in places], [y for _, y in places]
        self.cells = [(x - min(xs) + MARGIN_ACROSS, y - min(ys) + 40) for x, y in self.cells]
        self.width, self.height = max(xs) - min(xs) + 2 * MARGIN_ACROSS, max(ys) - min(ys) + 80

    def camp(self, side: int, flags: int) -> Point:
        frontier = [self.cells[cell] for cell in self.land.frontiers[side]]
        middle = [math.fsum(values) / len(frontier) for values in zip(*frontier, strict=True)]
        along = 60 * side + (90 if side in (0, 1, 5) else 270)
        return polar(CAMP_STEP * (flags - 2), along, *polar(CAMP_GAP, 60 * side, *middle))


def hexagon(radius: float, fill: str = "none", **style: str | float) -> Svg:
    return polygon([polar(radius, 60 * corner) for corner in range(6)], fill, **style)


def _outline(x: float, y: float) -> str:
    return through(polar(CORNER, 60 * corner, x, y) for corner in range(6)) + "Z"


def _tree(x: float, y: float) -> Svg:
    return join([stroke(f"M{x} {y}v9", SEPIA, 1.6), circle(x, y, 6, "#8fae6a", stroke="#5f7d45", stroke_width=1)])


def _house(x: float, y: float) -> Svg:
    walls = rect(x - 5, y - 2, 10, 8, PAPER, stroke=SEPIA, stroke_width=0.9)
    return join([walls, polygon([(x - 7, y - 2), (x, y - 8), (x + 7, y - 2)], "#c07a55")])


SCENERY = {
    "w": join([_tree(0, -10), _tree(-9, 1), _tree(8, 3)]),
    "h": join(
        [
            path("M-4 3Q6-21 17 3", "#cdb883", stroke=SEPIA, stroke_width=1),
            path("M-17 10Q-5-17 7 10", "#d9c592", stroke=SEPIA, stroke_width=1),
            stroke("M-4 1l2 7M-1 2l3 6M8-5l2 6M11-3l2 5", SEPIA, 0.8),
        ]
    ),
    "v": join([stroke("M0-19v9M-3-16h6", SEPIA, 1.2), _house(0, -4), _house(-9, 7), _house(9, 8)]),
    "f": join(
        [
            polygon([(-15, -7), (11, -12), (15, 8), (-11, 13)], "#e6c977"),
            stroke("M-12-3l23-4M-11 1l23-4M-10 5l23-4M-9 9l22-4", "#b6933e", 1),
        ]
    ),
}


def _compass() -> Svg:
    ring = circle(0, 0, 27, stroke=SEPIA, stroke_width=1.2)
    points = [group(star(4, 26, 6, BRASS), turn=45), star(4, 38, 7, SEPIA), circle(0, 0, 3, PAPER)]
    return join([ring, *points, text("N", 0, -48, 15, SEPIA, font_family=SERIF)])


def cannon() -> Svg:
    spokes = "".join(through([polar(13, turn, 0, 10), polar(13, turn + 180, 0, 10)]) for turn in (0, 45, 90, 135))
    return join(
        [
            stroke("M0 4L-34 22", WOOD, 6),
            group(path("M-20-8L34-5V5L-20 8A8 8 0 0 1-20-8Z", "#4b4a48"), rect(31, -7, 5, 14, "#333", rx=2), turn=-16),
            stroke(spokes, "#b98a55", 2),
            circle(0, 10, 14, stroke=WOOD, stroke_width=4),
        ]
    )


def _roads(sheet: Sheet) -> Svg:
    """From the centre, by way of each territory's village, to its frontier."""
    land, (x, y), lines = sheet.land, sheet.cells[sheet.land.centre], []
    for cell in (cell for cell in range(land.size) if land.marks[cell] == "v"):
        frontier = land.frontiers[_territory(land, cell)]
        (vx, vy), (fx, fy) = sheet.cells[cell], sheet.cells[frontier[len(frontier) // 2]]
        lines.append(
            f"M{x:.0f} {y:.0f}Q{(x + vx) / 2 + 22:.0f} {(y + vy) / 2 + 14:.0f} {vx:.0f} {vy:.0f}L{fx:.0f} {fy:.0f}"
        )
    return stroke("".join(lines), "#a88455", 2, stroke_dasharray="7 5", opacity=0.6)


def _river(sheet: Sheet) -> Svg:
    ends = [sheet.cells[cell] for cell in range(sheet.land.size) if sheet.land.marks[cell] == "x"]
    if len(ends) < 2:
        return Svg("")
    (x, y), (last_x, last_y) = ends[0], ends[-1]
    bends = []
    for step in range(61):
        along = step / 60
        swing = 95 * math.sin(along * math.pi) + 20 * math.sin(along * 7 * math.pi)
        bends.append((x + (last_x - x) * along - swing, y + (last_y - y) * along + swing / 3))
    return join([stroke(through(bends), "#7fa9bd", 7, opacity=0.7), stroke(through(bends), "#c4dfe6", 3.5)])


def _territory(land: Land, cell: int) -> int:
    return min(range(len(TERRITORIES)), key=lambda side: land.depth[side][cell] - land.depth[side][land.centre])


def _lettering(sheet: Sheet) -> Svg:
    lines = [("DUE SECOLI", 0, 21), ("DI GUERRE", 24, 21), ("Theatre of war", 47, 14)]
    title = [text(words, 0, y, size, OXBLOOD if y < 40 else SEPIA, font_family=SERIF) for words, y, size in lines]
    balls = [circle(x, y, 6, "#4b4a48") for x, y in ((44, 20), (57, 20), (50.5, 9))]
    scale = [rect(20 * part, 0, 20, 6, PAPER if part % 2 else SEPIA, stroke=SEPIA) for part in range(5)]
    return join(
        [
            group(*title, x=96, y=36),
            group(_compass(), x=sheet.width - 72, y=78),
            group(cannon(), *balls, x=68, y=sheet.height - 56),
            group(
                *scale, text("leagues", 50, 20, 14, SEPIA, font_family=SERIF), x=sheet.width - 132, y=sheet.height - 56
            ),
        ]
    )


def campaign_map(sheet: Sheet, holders: dict[int, Livery]) -> Svg:
    """`holders` has the livery of each territory that an army starts from."""
    land, cells = sheet.land, sheet.cells
    parts = [
        rect(0, 0, sheet.width, sheet.height, WOOD, rx=12),
        rect(6, 6, sheet.width - 12, sheet.height - 12, "#f1e4c3", rx=7),
        rect(11, 11, sheet.width - 22, sheet.height - 22, stroke=SEPIA, stroke_width=1, opacity=0.6),
        _lettering(sheet),
        stroke("".join(_outline(*place) for place in cells), SEPIA, 6),
    ]
    for side, colour in enumerate(GROUND):
        own = "".join(_outline(*cells[cell]) for cell in range(land.size) if _territory(land, cell) == side)
        parts.append(path(own, colour, stroke="#a39766", stroke_width=0.9))
    parts += [_river(sheet), _roads(sheet)]
    hatching = stroke("M-17-6L-2-19M-18 5L7-17M-13 13L15-12M-5 17L18-3M3 19L17 7", RED, 2)
    for (x, y), mark in zip(cells, land.marks, strict=True):
        if mark in SCENERY:
            parts.append(group(SCENERY[mark], x=x, y=y, opacity=0.75))
        elif mark == "x":
            parts.append(group(hexagon(CORNER - 1, "#f3d9c4", stroke=RED, stroke_width=1.5), hatching, x=x, y=y))
        elif mark == "*":
            fort = [star(5, 19, 12, "#b9ab8c", stroke=SEPIA), group(cannon(), scale=0.36, y=-1)]
            parts.append(group(hexagon(CORNER - 1, PAPER, stroke=RED, stroke_width=4), *fort, x=x, y=y))
    for side, name in enumerate(TERRITORIES):
        x, y = sheet.camp(side, 2)
        turn = (60 * side + 90) % 180 - 90
        if side not in holders:
            words = text(name.upper(), 0, 0, 19, SEPIA, font_family=SERIF, letter_spacing=4, opacity=0.8)
            parts.append(group(words, x=polar(-14, 60 * side, x, y)[0], y=polar(-14, 60 * side, x, y)[1], turn=turn))
            continue
        livery = holders[side]
        tents = [group(_tent(livery), x=across, y=0) for across in (-124, 124)]
        ground = rect(-96, -27, 192, 54, livery.fill, rx=27, fill_opacity=0.22, stroke=livery.shade, stroke_width=1.5)
        parts.append(group(ground, *tents, x=x, y=y, turn=turn))
        gate = join([hexagon(CORNER - 2, livery.fill, opacity=0.6), group(pieces.emblem(livery, 7), opacity=0.75)])
        parts += [group(gate, x=cells[cell][0], y=cells[cell][1]) for cell in land.frontiers[side]]
    return join(parts)


def cell_names(sheet: Sheet) -> Svg:
    """As the log gives them. Each is at the foot of its cell, below the scenery."""
    names = [tag("text", name, x=x, y=y + 17) for name, (x, y) in zip(sheet.land.names, sheet.cells, strict=True)]
    haloed = group(*names, stroke=PAPER, stroke_width=2.5, stroke_opacity=0.7, paint_order="stroke")
    return group(haloed, font_family=SANS, font_size=11, text_anchor="middle", fill="#54401f")


def _tent(livery: Livery) -> Svg:
    canvas = polygon([(-19, 13), (0, -14), (19, 13)], WHITE, stroke=SEPIA, stroke_width=1.3)
    return join(
        [
            canvas,
            polygon([(-6, 13), (0, -3), (6, 13)], livery.shade),
            polygon([(0, -14), (0, -23), (11, -19)], livery.fill),
        ]
    )


@cache
def unit(livery: Livery, flags: int, spent: bool = False) -> Svg:
    """A grey base with a flag in each of up to three holes, and their number. A unit that has moved is `spent`."""
    poles = {1: [(-9, -24)], 2: [(-3, -28), (-13, -20)], 3: [(0, -30), (-8, -24), (-16, -17)]}[flags]
    parts = [pieces.shadow(19, 9, 13), ellipse(0, 9, 19, 10.5, "#5d6166", stroke=INK, stroke_width=1.2)]
    for x, top in poles:
        cloth = path(f"M{x} {top}q6-3 11 0t11 0v16q-5 3-11 0t-11 0z", livery.fill, stroke=INK, stroke_width=1.2)
        parts += [stroke(f"M{x} {top - 1}V7", INK, 2), cloth]
    parts += [group(pieces.emblem(livery, 4.6), x=poles[-1][0] + 11, y=poles[-1][1] + 8)]
    parts += [text(str(flags), 4, 10, 19, WHITE)]
    return group(*parts, opacity=0.55) if spent else join(parts)


def count_badge(count: int) -> Svg:
    return group(rect(-14, -10, 30, 20, WHITE, rx=9, stroke=INK), text(f"×{count}", 1, 0, 16), x=17, y=18)


def burst(radius: float) -> Svg:
    return join(
        [
            star(9, radius, 0.62 * radius, "#f08a2c", stroke=RED, stroke_width=1.5),
            star(9, 0.7 * radius, 0.4 * radius, GOLD),
        ]
    )


def speech(words: str, livery: Livery) -> Svg:
    bubble = path(
        "M-19-62h38q7 0 7 7v18q0 7-7 7H7l-7 8-7-8h-12q-7 0-7-7v-18q0-7 7-7z", WHITE, stroke=livery.shade, stroke_width=3
    )
    return join([bubble, text(words, 0, -46, 25)])


@cache
def tray() -> Svg:
    return join(
        [rect(0, 0, TRAY_WIDTH, TRAY_HEIGHT, WOOD, rx=12), rect(4, 4, TRAY_WIDTH - 8, TRAY_HEIGHT - 8, "#27483a", rx=9)]
    )


@cache
def cup(dice: tuple[int, int] | None) -> Svg:
    """Seen through its glass, or from its closed end."""
    rim = [
        circle(0, 0, 44, BRASS, stroke=INK, stroke_width=1.5),
        circle(0, 0, 39, OXBLOOD if dice is None else "#cfe3e4"),
    ]
    if dice is None:
        return join(
            [*rim, circle(0, 0, 31, stroke=GOLD, stroke_width=1.5), text("?", 0, 0, 42, GOLD, font_family=SERIF)]
        )
    faces = [
        group(pieces.pip_die(dice[0], 29), x=-17, y=-4, turn=-9),
        group(pieces.pip_die(dice[1], 29), x=17, y=5, turn=12),
    ]
    return join([*rim, *faces, stroke("M-24-24A34 34 0 0 1 4-33", WHITE, 3, opacity=0.8)])
