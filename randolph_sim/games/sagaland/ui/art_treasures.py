"""The thirteen treasures, each within 40 of the origin."""

from collections.abc import Callable
from functools import cache

from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, polar, rect, star, stroke
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, WHITE, WOOD

GLASS, ROSE, LEATHER = "#b9e2f2", "#e58aa5", "#b5402f"


def _spindle() -> list[Svg]:
    parts = [
        path("M0-42L3-18V30L0 40L-3 30V-18Z", WOOD),
        path("M0-22C16-10 15 10 5 20H-5C-15 10-16-10 0-22Z", ROSE),
        stroke("M-8-10L11-2M-11-1L10 8M-10 8L7 15", OXBLOOD, 1.2),
        ellipse(0, 23, 15, 5, BRASS),
        stroke("M8-12C26-16 14-32 30-30", OXBLOOD, 1.6),
    ]
    return [group(*parts, turn=25)]


def _mirror() -> list[Svg]:
    return [
        path("M-4 14H4L6 36Q0 42-6 36Z", GOLD),
        ellipse(0, -10, 22, 27, GOLD),
        ellipse(0, -10, 16, 21, GLASS),
        stroke("M-9-12L3-24M-7-2L9-18", WHITE, 3),
        circle(0, -37, 4, OXBLOOD),
    ]


def _slipper() -> list[Svg]:
    return [
        path("M-29-20C-14-14-8 8 8 8L16 1C26 7 37 13 36 22H2C-8 20-12 6-21 3L-22 22H-27L-29 2Q-36-8-29-20Z", GLASS),
        circle(16, 5, 5, ROSE),
        group(star(4, 10, 3, WHITE, stroke_width=1), x=14, y=-18),
    ]


def _dove() -> list[Svg]:
    return [
        path("M-4 0Q-2-22 12-32Q12-14 10-4Z", "#dfe6ee"),
        path("M30-12L38-8L30-5C28 18 4 24-14 16L-34 24L-37 8L-14 5L12-6C14-20 28-20 30-12Z", WHITE),
        path("M8 4C6-14-10-28-28-28Q-28-20-22-17Q-24-10-16-7Q-16 6 8 4Z", WHITE),
        circle(23, -11, 1.2, INK),
    ]


def _crown() -> list[Svg]:
    tips = [circle(x, y, 4, WHITE) for x, y in ((-31, -16), (0, -27), (31, -16))]
    return [
        path("M-25 16L-31-14L-14 0L0-24L14 0L31-14L25 16Z", GOLD),
        rect(-26, 14, 52, 11, OXBLOOD, rx=3),
        circle(0, 4, 4.5, "#2f9463"),
        *tips,
    ]


def _ball() -> list[Svg]:
    return [
        ellipse(0, 24, 35, 9, "#6db4dc"),
        circle(0, -2, 26, GOLD),
        stroke("M-16-8A18 18 0 0 1-4-19", WHITE, 5),
        stroke("M19 4A20 20 0 0 1 2 18", BRASS, 3),
    ]


def _feathers() -> list[Svg]:
    def feather(colour: str) -> Svg:
        vane = path("M0-10C-16-20-14-48 0-64C14-48 16-20 0-10Z", colour)
        return join([vane, stroke("M0 6V-54M0-20L-8-28M0-28L9-37M0-36L-7-45", INK, 1.3)])

    return [group(feather(colour), y=28, turn=turn) for turn, colour in ((-30, GLASS), (30, GLASS), (0, WHITE))]


def _boots() -> list[Svg]:
    boot = join(
        [
            path("M-12-20H8L6 12C14 18 24 18 24 28H-2L-4 24V28H-13Z", LEATHER),
            path("M-17-31H13L9-15H-13Z", WOOD),
            rect(-3, 9, 8, 7, GOLD),
        ]
    )
    return [group(boot, x=10, y=-2), group(boot, x=-13, y=4)]


def _belt() -> list[Svg]:
    return [
        ellipse(0, -8, 35, 12, "#4a2f1a"),
        path("M-35-8Q0 12 35-8V10Q0 32-35 10Z", WOOD),
        rect(-12, -3, 24, 28, GOLD, rx=4),
        stroke("M-5 4H5L-2 19", INK, 3),
    ]


def _duck() -> list[Svg]:
    return [
        path("M24-24L38-18L24-13Z", "#f08a2c"),
        path("M-35-8Q-16 4 6-2C-4-30 24-38 27-19Q27-10 20-4C36 8 28 27 0 27C-22 27-32 14-35-8Z", GOLD),
        stroke("M-16 7Q-4 22 12 8", BRASS, 2.5),
        circle(17, -21, 1.4, INK),
    ]


def _table() -> list[Svg]:
    return [
        path("M-25 12H-19L-21 33H-26ZM19 12H25L26 33H21Z", WOOD),
        path("M-31-4H31L35 16H-35Z", WHITE),
        stroke("M-32 10H32", LEATHER, 3),
        path("M-25-4C-25-24 3-24 3-4Z", "#c97b3a"),
        path("M12-30H26Q26-17 20-15V-7L25-4H13L18-7V-15Q12-17 12-30Z", OXBLOOD),
    ]


def _coin() -> list[Svg]:
    sparks = [
        group(star(4, 7, 2.5, GOLD, stroke_width=1), x=x, y=y) for x, y in (polar(34, turn) for turn in (-45, 10, 60))
    ]
    return [circle(0, 7, 26, "#cfd6df"), circle(0, 7, 20, "#33488a"), group(star(5, 17, 7, WHITE), y=7), *sparks]


def _gingerbread() -> list[Svg]:
    outline = "M0 32C-44 2-36-30-14-28Q-4-27 0-17Q4-27 14-28C36-30 44 2 0 32Z"
    icing = path(outline, stroke=WHITE, stroke_width=4, stroke_dasharray="7 5")
    return [path(outline, "#a8622b"), group(icing, scale=0.74), circle(0, 1, 5, LEATHER)]


DRAWINGS: list[Callable[[], list[Svg]]] = [
    _spindle, _mirror, _slipper, _dove, _crown, _ball, _feathers, _boots, _belt, _duck, _table, _coin, _gingerbread,
]  # fmt: skip


@cache
def treasure(number: int) -> Svg:
    return group(*DRAWINGS[number](), stroke=INK, stroke_width=1.8, stroke_linejoin="round")
