"""The cards in their blue sleeves, and the desk. Each is drawn around the origin."""

from functools import cache

from randolph_sim.games._openmoji.ui.art import GRID, picture
from randolph_sim.games.leggere.words import THEMES
from randolph_sim.scene.children import outlined
from randolph_sim.scene.marks import card_glow
from randolph_sim.scene.svg import Svg, Value, circle, ellipse, group, join, path, rect, square, star, stroke, text
from randolph_sim.scene.theme import INK, WHITE

LINE: dict[str, Value] = {"stroke": "#000", "stroke_width": 2, "stroke_linejoin": "round"}
# On OpenMoji's grid. Its own island has palms and its bath a shower, which are other words of the same boxes.
OUR_PICTURES = {
    "island": join(
        [
            ellipse(36, 43, 34, 20, "#92d3f5"),
            path("M12 45C10 38 22 35 36 35S62 38 60 45C58 52 48 50 41 53S14 54 12 45Z", "#fcea2b", **LINE),
            path("M34 42C38 33 41 27 45 27S52 35 55 42Q45 46 34 42Z", "#5c9e31", **LINE),
            path("M17 43C22 31 25 18 31 18S40 32 45 44Q31 49 17 43Z", "#b1cc33", **LINE),
            stroke("M24 58q2.5-2.5 5 0t5 0M44 57q2.5-2.5 5 0t5 0", WHITE, 1.6),
        ]
    ),
    "bath": join(
        [
            stroke("M21 52l-3 7M51 52l3 7M13 33V23q0-4 4-4t4 4", "#000", 2.5),
            *(circle(x, y, r, "#92d3f5", **LINE) for x, y, r in ((30, 32, 5), (50, 32, 5), (40, 30, 7), (52, 20, 2.5))),
            path("M10 36H62C62 48 57 54 48 54H24C15 54 10 48 10 36Z", "#d0cfce", **LINE),
            rect(7, 33, 58, 5, WHITE, rx=2.5, **LINE),
        ]
    ),
}
PICTURES = [word.picture for words in THEMES.values() for word in words if word.picture not in OUR_PICTURES]

WIDTH, HEIGHT = 900, 860
TABLE_TOP, DESK_TOP, DESK_BOTTOM = 112, 600, 848
SLEEVE, SLEEVE_SHADE, PAPER = "#62b6ee", "#2f86c9", "#fff4d6"
GROUNDS = {
    "farm": "#a9d977",
    "town": "#d9cfc2",
    "body": "#ffc9b5",
    "nature": "#86cf9a",
    "sea": "#f6dfa0",
    "home": "#e9b98a",
}
CARD_WIDTH, CARD_HEIGHT = 270, 216
LETTER_WIDTH = 0.62  # of the type's size, in the widest of the fonts


@cache
def room(theme: str, extra: float = 0) -> Svg:
    """`extra` makes the table that much taller."""
    return join(
        [
            rect(3, 3, WIDTH - 6, HEIGHT + extra - 6, WHITE, rx=26, **outlined(6)),
            rect(12, TABLE_TOP, WIDTH - 24, DESK_TOP + extra - TABLE_TOP - 8, GROUNDS[theme], rx=20, **outlined()),
            rect(12, DESK_TOP + extra, WIDTH - 24, DESK_BOTTOM - DESK_TOP, PAPER, rx=20, **outlined()),
        ]
    )


def _box(width: float, height: float, fill: str, line: float = 3) -> Svg:
    return rect(-width / 2, -height / 2, width, height, fill, rx=min(height / 7, 16), **outlined(line))


def _word(word: str, y: float, width: float, largest: float) -> Svg:
    size = min(largest, width / (LETTER_WIDTH * len(word)))
    return text(word, 0, y - size * 0.06, size)


@cache
def back(width: float, height: float, series: int) -> Svg:
    """The two series differ in their device."""
    size = height / 4
    device = star(5, size * 1.2, size * 0.58, WHITE) if series else circle(0, 0, size * 0.9, WHITE)
    seam = rect(7 - width / 2, 7 - height / 2, width - 14, height - 14, rx=7, stroke=SLEEVE_SHADE, stroke_width=2.5)
    return join([_box(width, height, SLEEVE), seam, group(device, opacity=0.75)])


def turned(word: str, width: float, height: float) -> Svg:
    """A card on the table, word side up."""
    flap = rect(-width / 2, -height / 2, width, height * 0.45, SLEEVE, rx=min(height / 7, 16), **outlined(3))
    return join(
        [card_glow(width, height), _box(width, height, WHITE), flap, _word(word, height * 0.24, width - 8, height / 3)]
    )


def gap(width: float, height: float) -> Svg:
    return rect(-width / 2, -height / 2, width, height, WHITE, rx=12, opacity=0.25)


def drawing(name: str, side: float) -> Svg:
    if name in OUR_PICTURES:
        return group(group(OUR_PICTURES[name], x=-GRID / 2, y=-GRID / 2), scale=round(side / GRID, 3))
    return picture("randolph_sim.games.leggere", name, side)


def card(word: str, name: str | None) -> Svg:
    """In the hand. With no picture's name, it is still in its sleeve."""
    top = -CARD_HEIGHT / 2
    sleeve = [
        rect(-CARD_WIDTH / 2, top, CARD_WIDTH, 136, SLEEVE, rx=16, **outlined()),
        stroke(f"M-112 {top + 20}H112", SLEEVE_SHADE, 4, stroke_dasharray="10 12"),
        text("?", 0, top + 78, 76, WHITE),
    ]
    upper = sleeve if name is None else [group(drawing(name, 138), y=top + 74)]
    return join([_box(CARD_WIDTH, CARD_HEIGHT, WHITE, 4), *upper, _word(word, 68, CARD_WIDTH - 20, 60)])


def tile(name: str, side: float) -> Svg:
    return join([square(side, WHITE, rx=18, **outlined()), drawing(name, side * 0.92)])


def speech() -> Svg:
    """Says "read it aloud"."""
    bubble = "M-70 -62h140q26 0 26 26v56q0 26-26 26h-90l-46 32l12-32h-16q-26 0-26-26v-56q0-26 26-26z"
    return join([path(bubble, WHITE, **outlined()), *(circle(x, -8, 11, INK) for x in (-40, 0, 40))])
