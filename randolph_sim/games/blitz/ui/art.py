"""Blitz's drawings: an old chart of an island, its soldiers and its towers."""

from collections.abc import Iterable, Sequence
from functools import cache

from randolph_sim.engine.grid import FILES
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games.blitz.island import NOWHERE, Island
from randolph_sim.scene.layouts import Squares
from randolph_sim.scene.marks import halo, ring
from randolph_sim.scene.pieces import emblem, shadow
from randolph_sim.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    number,
    path,
    polygon,
    rect,
    star,
    stroke,
    text,
    through,
)
from randolph_sim.scene.theme import GOLD, INK, PAPER, SERIF, WHITE, Livery

CELL = 60
MARGIN = 32  # from the frame to the outermost points' squares
WOBBLE = 11
WATER, SHALLOWS, FOAM = "#2c6478", "#47879a", "#8fc3c8"
SAND, EARTH = "#efdfb0", "#5d4526"
STEEL, SKIN = "#cfd5da", "#f0c9a0"

PINE = join([stroke("M0 9V4", EARTH, 2), path("M0-11L5-3H3L8 5H-8L-3-3H-5Z", "#3f7048")])
OAK = join([stroke("M0 9V1", EARTH, 2.5), path("M-5 3A5 5 0 0 1-5-6A5 5 0 0 1 5-6A5 5 0 0 1 5 3Z", "#5f8a3c")])
PEAK = join([path("M-11 7L-2-9L3-1L5-4L11 7Z", "#7f7a78"), path("M-2-9L-5.5-3L-2-4L1-3.5Z", WHITE)])
HILL = stroke("M-11 5Q-4-9 3 5M1-1Q6-6 11 5", "#a2603c", 2)
WHEAT = stroke("M0 9V-9M0 4L-4 0M0 4L4 0M0-1L-4-5M0-1L4-5", "#a37c1c", 1.6)
REEDS = stroke("M-8 7H8M0 7V-8M-3 7L-6-4M3 7L6-4", "#43796a", 1.6)
HEATHER = join([stroke("M0 7V-3M0 7L-6 0M0 7L6 0", "#6d6a4a", 1.4), stroke("M0-5V-3M-7-2L-6 0M7-2L6 0", "#8a5a94", 4)])
DUNE = stroke("M-10 0Q-5-6 0 0T10 0M-6 6Q-2 2 2 6", "#b09350", 1.6)
SHEEP = join([stroke("M-3 7V2M3 7V2", EARTH, 1.5), ellipse(0, 0, 7, 4.5, WHITE), circle(7, -2, 2.6, EARTH)])
# By a territory's number in the map: its ground and what grows there
TERRAINS = [
    ("#e6d6a4", DUNE),
    ("#ecd27c", WHEAT),
    ("#a9cdb6", REEDS),
    ("#9fc184", PINE),
    ("#cfcbc2", PEAK),
    ("#d3b7c8", HEATHER),
    ("#c9dc96", SHEEP),
    ("#e5b28c", HILL),
    ("#b9c47c", OAK),
]

SHIP = join(
    [
        stroke("M0 8V-24", EARTH, 2),
        path("M-14-20H14Q18-9 14 2H-14Q-10-9-14-20Z", PAPER),
        path("M-7-20H-2Q2-9-2 2H-7Q-3-9-7-20ZM4-20H9Q13-9 9 2H4Q8-9 4-20Z", "#b5452f"),
        path("M-25-4Q-22 8-12 7H12Q22 8 25-6Q28 17 10 17H-10Q-26 17-25-4Z", "#8a5a30", stroke=INK),
    ]
)
ROSE = join(
    [
        circle(0, 0, 18, stroke=FOAM, stroke_width=1.5),
        group(star(4, 18, 5, FOAM), turn=45),
        star(4, 27, 6, PAPER),
        circle(0, 0, 3, GOLD),
    ]
)
SERPENT = join(
    [
        stroke("M-24 9Q-19-9-12 9M-5 9Q1-13 7 9M14 9Q12-12 22-10", "#9fd0a8", 4.5),
        ellipse(23, -10, 6, 3.6, "#9fd0a8"),
        circle(23, -11, 1, INK),
        stroke("M-28 11H22", FOAM, 1.5, stroke_dasharray="7 4"),
    ]
)
WAVE = stroke("M-12 0Q-8 5-4 0Q0 5 4 0Q8 5 12 0", FOAM, 1.5, opacity=0.55)


def size(island: Island) -> Point:
    return (island.stride - 2) * CELL + 2 * MARGIN, (island.rows - 2) * CELL + 2 * MARGIN


def centre(island: Island, cell: int) -> Point:
    return Squares(island.stride, MARGIN - CELL, MARGIN - CELL, CELL).centre(cell)


def _wobbled(x: float, y: float) -> Point:
    """A place on the lattice of squares, always nudged the same way, so that neighbours share a border."""
    rng = KeyedRandom(int(2 * x), int(2 * y))
    across, down = WOBBLE * (rng.random() - 0.5), WOBBLE * (rng.random() - 0.5)
    return MARGIN + (x - 1) * CELL + across, MARGIN + (y - 1) * CELL + down


def outline(island: Island, cells: Iterable[int]) -> str:
    """The rounded border of some points, lakes included."""
    inside, stride = set(cells), island.stride
    onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for cell in sorted(inside):
        x, y = cell % stride, cell // stride
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        for side, step in enumerate([-stride, 1, stride, -1]):
            if cell + step not in inside:
                onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    loops = []
    for here in onward:
        bends: list[Point] = []
        while onward[here]:
            there = onward[here].pop()
            bends += [_wobbled(*here), _wobbled((here[0] + there[0]) / 2, (here[1] + there[1]) / 2)]
            here = there
        if bends:
            loops.append(_smooth(bends))
    return "".join(loops)


def _smooth(bends: list[Point]) -> str:
    middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in zip(bends, bends[1:] + bends[:1], strict=True)]
    curves = "".join(f"Q{x:.0f} {y:.0f} {u:.0f} {v:.0f}" for (x, y), (u, v) in zip(bends, middles, strict=True))
    return f"M{middles[-1][0]:.0f} {middles[-1][1]:.0f}{curves}Z"


def chart(island: Island, borders: Sequence[str]) -> Svg:
    width, height = size(island)
    coast = outline(island, island.points)
    parts = [
        rect(0, 0, width, height, WATER, rx=12),
        stroke(coast, SHALLOWS, 34, opacity=0.55),
        stroke(coast, SHALLOWS, 20),
        *_open_sea(island),
        stroke(coast, FOAM, 10),
        path(coast, SAND, stroke=SAND, stroke_width=5, fill_rule="evenodd"),
    ]
    for territory, border in enumerate(borders):
        parts.append(path(border, TERRAINS[island.terrain[territory]][0], fill_rule="evenodd"))
    parts += [stroke("".join(borders), EARTH, 3), _roads(island)]
    parts += [_scenery(island, territory) for territory in range(len(borders))]
    return join([*parts, *_frame(island)])


def _open_sea(island: Island) -> list[Svg]:
    """Waves on the water, and an ornament on each of the three roomiest stretches."""
    stride = island.stride
    inner = [y * stride + x for y in range(1, island.rows - 1) for x in range(1, stride - 1)]
    water = [cell for cell in inner if island.territory_of[cell] == NOWHERE]

    def room(cell: int, taken: list[int]) -> int:
        return min(
            (cell % stride - other % stride) ** 2 + (cell // stride - other // stride) ** 2
            for other in island.points + taken
        )

    parts: list[Svg] = []
    taken: list[int] = []
    for ornament in [SHIP, ROSE, SERPENT][: len(water)]:
        taken.append(max(water, key=lambda cell: room(cell, taken)))
        x, y = centre(island, taken[-1])
        parts.append(group(ornament, x=x, y=y, scale=1.1 if room(taken[-1], taken[:-1]) > 1 else 0.8))
    waves = [centre(island, cell) for cell in water if (cell % stride + cell // stride) % 2 and cell not in taken]
    return parts + [group(WAVE, x=x, y=y) for x, y in waves]


def _roads(island: Island) -> Svg:
    links = [
        through([centre(island, cell), centre(island, cell + step)])
        for cell in island.points
        for step in (1, island.stride)
        if island.territory_of[cell + step] != NOWHERE
    ]
    dots = "".join(f"M{number(x)} {number(y)}h.1" for x, y in (centre(island, cell) for cell in island.points))
    return join([stroke("".join(links), EARTH, 1.5, opacity=0.35), stroke(dots, EARTH, 13), stroke(dots, PAPER, 9.5)])


def _scenery(island: Island, territory: int) -> Svg:
    """The name and the vegetation lie between the points, where no piece hides them."""
    cells, stride = island.territories[territory], island.stride
    gaps = [cell for cell in cells if {cell + 1, cell + stride, cell + stride + 1} <= set(cells)]
    places = [(x + CELL / 2, y + CELL / 2) for x, y in (centre(island, cell) for cell in gaps or cells[:1])]
    mean = (sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places))
    label = min(places, key=lambda place: abs(place[0] - mean[0]) + abs(place[1] - mean[1]))
    ground, plant = TERRAINS[island.terrain[territory]]
    name = island.names[territory]
    return join(
        [
            *(group(plant, x=x, y=y, scale=1.15) for x, y in places if (x, y) != label),
            text(name, *label, 16, EARTH, font_family=SERIF, font_style="italic", stroke=ground, stroke_width=4),
            text(name, *label, 16, INK, font_family=SERIF, font_style="italic"),
        ]
    )


def _frame(island: Island) -> list[Svg]:
    width, height = size(island)
    parts = [rect(12, 12, width - 24, height - 24, rx=2, stroke="#1d4250", stroke_width=24)]
    for column in range(1, island.stride - 1):
        parts.append(text(FILES[column - 1], centre(island, column)[0], height - 14, 19, PAPER))
    for row in range(1, island.rows - 1):
        parts.append(text(str(island.rows - 1 - row), 12.5, centre(island, row * island.stride)[1], 18, PAPER))
    return parts


@cache
def soldier(livery: Livery) -> Svg:
    return join(
        [
            shadow(18, 5, 19),
            stroke("M17 18V-16", EARTH, 2.5),
            polygon([(17, -26), (20.5, -15), (13.5, -15)], STEEL, stroke=INK),
            circle(0, -12, 9, SKIN, stroke=INK),
            path("M-10-13Q-9-23 0-26Q9-23 10-13H1.5V-9H-1.5V-13Z", STEEL, stroke=INK),
            circle(0, 6, 16, livery.fill, stroke=INK, stroke_width=1.5),
            circle(0, 6, 13.8, stroke=livery.shade, stroke_width=2.6),
            group(emblem(livery, 7), y=6),
        ]
    )


@cache
def tower(livery: Livery) -> Svg:
    walls = "M-18 23L-15-8L-21-13V-27H-12V-21H-5V-27H5V-21H12V-27H21V-13L15-8L18 23Z"
    return join(
        [
            shadow(24, 6, 23),
            path(walls, WHITE, stroke=WHITE, stroke_width=6, stroke_linejoin="round"),
            path(walls, livery.fill, stroke=INK, stroke_width=1.8, stroke_linejoin="round"),
            stroke("M-19-13H19M-14-8H14M-16 17H16M-8 17V22M8 17V22", livery.shade, 1.6),
            group(emblem(livery, 7.5), y=4),
        ]
    )


def fallen(livery: Livery, place: Point) -> Svg:
    """Where a man was taken."""
    cross = "M-9-9L9 9M9-9L-9 9"
    return group(stroke(cross, WHITE, 10), stroke(cross, livery.shade, 5), x=place[0], y=place[1])


def dominion(border: str, livery: Livery) -> Svg:
    return path(border, livery.fill, fill_opacity=0.2, stroke=livery.fill, stroke_width=5, fill_rule="evenodd")


def trail(points: Sequence[Point], livery: Livery) -> Svg:
    line = through(points)
    return join(
        [
            stroke(line, WHITE, 9, opacity=0.75),
            stroke(line, livery.shade, 4.5, stroke_dasharray="1 9"),
            circle(*points[0], 8, WHITE, stroke=livery.shade, stroke_width=3),
            circle(*points[-1], 26, WHITE, opacity=0.75),
        ]
    )


PICKABLE = ring(26, WHITE, 2, opacity=0.7)
ARMED = star(12, 31, 26, "none", stroke="#8a1c10", stroke_width=2.5)
PICKED = halo(27, GOLD)
VACANT = circle(0, 0, 7, GOLD, stroke=EARTH, stroke_width=1.5)
FREE = circle(0, 0, 10, GOLD, stroke=INK, stroke_width=2)
BLOW = join(
    [
        star(8, 22, 14, "#c8321c", stroke=WHITE, stroke_width=2),
        stroke("M-7-7L7 7M7-7L-7 7M-7 3L-3 7M7 3L3 7", WHITE, 2.5),
    ]
)
TARGET = ring(26, INK, 3, "9 6")


@cache
def site(livery: Livery) -> Svg:
    return group(tower(livery), scale=0.62, opacity=0.75)
