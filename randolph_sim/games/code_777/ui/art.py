"""Code 777's tiles, racks, cards and keypad. Every tile names its colour, so that none has to be told by eye."""

from functools import cache
from textwrap import wrap

from randolph_sim.engine.cards import spread
from randolph_sim.games.code_777.questions import QUESTIONS
from randolph_sim.games.code_777.tiles import COLOUR, COPIES, HIGHEST, NUMBER
from randolph_sim.scene.scene import Scene, Sprite
from randolph_sim.scene.svg import Point, Svg, circle, group, join, path, polygon, rect, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, PAPER, SERIF, WHITE, WOOD

WIDTH, HEIGHT = 600, 668
TABLE, PANEL, STEEL, FAINT = "#1f3340", "#15232d", "#41596a", "#b9c9d4"
GOOD = "#17704a"
PAINTS = {
    "green": ("#1f8a4c", WHITE),
    "yellow": ("#f7d038", INK),
    "black": ("#17151a", WHITE),
    "brown": ("#8a5426", WHITE),
    "red": ("#d42f2a", WHITE),
    "pink": ("#f7a6c8", INK),
    "blue": ("#2468cf", WHITE),
}
TILE_WIDTH, TILE_HEIGHT, TILE_STEP = 57, 76, 60
OTHERS: list[Point] = [(106, 58), (300, 58), (494, 58)]
OWN: Point = (106, 386)
PACK: Point = (77, 240)
CARD: Point = (366, 240)
CARD_WIDTH, CARD_HEIGHT = 436, 168
STOCK: Point = (250, 392)
DISCARDS: Point = (322, 371)
DISCARD_STEP, DISCARD_SCALE = 47, 0.76
ROWS = ["Lowest", "Middle", "Highest"]
KEY_WIDTH, KEY_HEIGHT = 62, 50
LETTERS_IN_A_LINE = 35


def _slab(fill: str) -> Svg:
    left, top = -TILE_WIDTH / 2, -TILE_HEIGHT / 2
    return join(
        [
            rect(left, top, TILE_WIDTH, TILE_HEIGHT, fill, rx=7, stroke=PAPER, stroke_width=2),
            rect(left + 4, top + 4, TILE_WIDTH - 8, 5, "#ffffff38", rx=2.5),
        ]
    )


@cache
def tile(kind: int) -> Svg:
    fill, ink = PAINTS[COLOUR[kind]]
    return join([_slab(fill), text(str(NUMBER[kind]), 0, -7, 46, ink), text(COLOUR[kind], 0, 24, 16, ink)])


TILE_BACK = join([_slab(STEEL), circle(0, -2, 20, stroke=GOLD, stroke_width=1.5), text("?", 0, -2, 30, GOLD)])


@cache
def pad_tile(kind: int) -> Svg:
    fill, ink = PAINTS[COLOUR[kind]]
    return join(
        [
            rect(-46, -46, 92, 92, fill, rx=10),
            text(str(NUMBER[kind]), 0, -13, 58, ink),
            " ",  # or the two are read as one word
            text(COLOUR[kind], 0, 27, 27, ink),
        ]
    )


def all_tiles() -> Svg:
    """For the chapter: the 1 to the 4s, the 5s and the 6s, and the 7s, a row each."""
    kinds = spread(COPIES)
    sprites = [
        Sprite(f"{row}-{place}", 350 + 62 * (place - (len(line) - 1) / 2), 50 + 84 * row, tile(kind))
        for row, line in enumerate([kinds[:10], kinds[10:21], kinds[21:]])
        for place, kind in enumerate(line)
    ]
    names = ", ".join(f"{COLOUR[kind]} {NUMBER[kind]} × {copies}" for kind, copies in enumerate(COPIES))
    return Scene(700, 268, rect(0, 0, 700, 268, TABLE, rx=14), sprites, names).svg()


def ghost() -> Svg:
    body = path("M-10 11V-2A10 10 0 0 1 10-2V11L5 7L0 11L-5 7Z", WHITE)
    return join([body, circle(-4, -2, 2, INK), circle(4, -2, 2, INK)])


def stand(badge: Svg, name: str, points: int, goal: int, active: bool) -> Svg:
    """The wooden ledge under three tiles. A ghost's has no `goal`."""
    lamps = [circle(78 - 17 * (goal - 1 - n), 58, 6.5, GOLD if n < points else "#3b2412") for n in range(goal)]
    return join(
        [
            rect(-95, -45, 190, 122, rx=10, stroke=GOLD if active else "none", stroke_width=3),
            polygon([(-86, 20), (86, 20), (91, 42), (-91, 42)], "#4f311a"),
            rect(-91, 41, 182, 33, WOOD, rx=5),
            rect(-91, 41, 182, 3, "#a87544"),
            group(badge, x=-74, y=58),
            text(name, -56, 58, 20, WHITE, "start"),
            *(lamps if goal <= 3 else [text(f"{points}/{goal}", 84, 58, 19, GOLD, "end")]),
        ]
    )


def _card(edge: str, heading: str, corner: str, *body: Svg) -> Svg:
    left, top = -CARD_WIDTH / 2, -CARD_HEIGHT / 2
    return join(
        [
            rect(left + 3, top + 4, CARD_WIDTH, CARD_HEIGHT, "#00000055", rx=12),
            rect(left, top, CARD_WIDTH, CARD_HEIGHT, PAPER, rx=12),
            rect(left + 6, top + 6, CARD_WIDTH - 12, CARD_HEIGHT - 12, rx=8, stroke=edge, stroke_width=1.5),
            text(heading, left + 18, top + 25, 19, edge, "start"),
            text(corner, -left - 18, top + 25, 19, edge, "end"),
            *body,
        ]
    )


def _lines(words: str, y: float) -> list[Svg]:
    lines = wrap(words, LETTERS_IN_A_LINE)
    if len(lines) > 1 and " or more " in words:
        lines = words.replace(" or more ", "\nor more ").splitlines()
    return [text(line, 0, y + 28 * (n - (len(lines) - 1) / 2), 23, font_weight="400") for n, line in enumerate(lines)]


def _banner(words: str, fill: str) -> Svg:
    return join([rect(-200, 29, 400, 42, fill, rx=8), text(words, 0, 50, 26, WHITE)])


def question_card(card: int, answer: int, reader: str) -> Svg:
    question = QUESTIONS[card]
    heading = f"{reader} looks at the other three racks"
    return _card(OXBLOOD, heading, f"№ {card + 1}", *_lines(question.text, -9), _banner(question.say(answer), TABLE))


def opening_card() -> Svg:
    title = text("CODE 777", 0, -30, 50, OXBLOOD, font_family=SERIF, letter_spacing=4)
    return _card(OXBLOOD, "", "", title, *_lines("Everyone can see your three tiles. Everyone but you.", 32))


def declaration_card(who: str, code: str, kinds: list[int], right: bool) -> Svg:
    colour = GOOD if right else OXBLOOD
    tiles = [group(tile(kind), x=52 * (slot - 1), y=-9, scale=0.84) for slot, kind in enumerate(kinds)]
    return _card(colour, f"{who} declares {code}", "", *tiles, _banner("Right: a point" if right else "Wrong", colour))


def pack_frame(fill: str = "none", **style: str | float) -> Svg:
    return rect(-56, -80, 112, 160, fill, rx=10, **style)


def key_centre(row: int, number: int) -> Point:
    return 140 + 68 * (number - 1), 510 + 56 * row


def key(number: int, fill: str, ink: str, edge: str = "none") -> Svg:
    cap = rect(-KEY_WIDTH / 2, -KEY_HEIGHT / 2, KEY_WIDTH, KEY_HEIGHT, fill, rx=9, stroke=edge, stroke_width=3)
    return join([cap, text(str(number), 0, 0, 28, ink)])


@cache
def table() -> Svg:
    back = [
        pack_frame(fill=OXBLOOD, stroke=PAPER, stroke_width=2),
        rect(-48, -72, 96, 144, rx=6, stroke=GOLD, stroke_width=1.5),
        circle(0, -14, 30, stroke=GOLD, stroke_width=6, stroke_dasharray="2 5.85"),
        circle(0, -20, 9, GOLD),
        polygon([(-3, -16), (3, -16), (8, 4), (-8, 4)], GOLD),
        text("777", 0, 44, 32, PAPER, font_family=SERIF),
    ]
    under = [group(pack_frame(fill="#5e1c18", stroke=PAPER), x=PACK[0] - n, y=PACK[1] + n) for n in (6, 3)]
    keys = [
        group(key(number, "#243846", "#8399a8"), x=key_centre(row, number)[0], y=key_centre(row, number)[1])
        for row in range(len(ROWS))
        for number in range(1, HIGHEST + 1)
    ]
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, TABLE, rx=14),
            stroke("".join(f"M8 {y}H592" for y in range(16, HEIGHT - 8, 12)), "#ffffff08", 1),
            rect(4, 4, WIDTH - 8, HEIGHT - 8, rx=11, stroke=BRASS, stroke_width=2),
            *under,
            group(*back, x=PACK[0], y=PACK[1]),
            *(group(_slab(STEEL), x=STOCK[0] - n, y=STOCK[1] + n, scale=0.9) for n in (6, 3, 0)),
            text("stock", STOCK[0] - 3, 448, 18, FAINT, font_weight="400"),
            rect(292, 338, 295, 128, PANEL, rx=10),
            rect(13, 475, 574, 181, PANEL, rx=10, stroke=STEEL, stroke_width=1.5),
            *(text(name, 24, key_centre(row, 1)[1], 20, FAINT, "start") for row, name in enumerate(ROWS)),
            *keys,
        ]
    )
