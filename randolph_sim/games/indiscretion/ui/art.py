"""Indiscretion's cards and table. The butterfly is for the prototype, Butterfly Cards."""

from functools import cache

from randolph_sim.games.indiscretion.deck import NO_SUIT, RANK_NAMES, RANKS
from randolph_sim.scene import cards
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, rect, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, PAPER, SERIF, WHITE, WOOD

WIDTH = 660
CLOTH, CLOTH_SHADE = "#4b2c49", "#3a2039"
SUIT_COLOURS = ["#23222b", "#c9302c", "#1f62c4", "#1c7c45"]
PLAIN = "#8a7460"
SKIN = "#f3d2b0"
FACE = Size(84, 120)  # a face is drawn at this size, and scaled

PIP_OUTLINES = [
    "M0-10C3-5 10-2 10 3C10 8 3 8.5 1 4.5L3.5 10H-3.5L-1 4.5C-3 8.5-10 8-10 3C-10-2-3-5 0-10Z",
    "M0 10C-3 5-10 1-10-4C-10-10.5-1.5-11 0-4.5C1.5-11 10-10.5 10-4C10 1 3 5 0 10Z",
    "M0-11Q3.5-4.5 8.5 0Q3.5 4.5 0 11Q-3.5 4.5-8.5 0Q-3.5-4.5 0-11Z",
    "M-2.6-1.5A4.8 4.8 0 1 1 2.6-1.5A4.8 4.8 0 1 1 1 4L3.5 10H-3.5L-1 4A4.8 4.8 0 1 1-2.6-1.5Z",
]
# By number: how many pips stand in each outer column, and the heights of those in the middle one
PIP_LAYOUTS: dict[int, tuple[int, list[float]]] = {
    2: (0, [-1, 1]),
    3: (0, [-1, 0, 1]),
    4: (2, []),
    5: (2, [0]),
    6: (3, []),
    7: (3, [-0.5]),
    8: (3, [-0.5, 0.5]),
    9: (4, [0]),
    10: (4, [-0.67, 0.67]),
}
WING = "M2-2C8-24 30-34 38-26C44-16 30-2 14 1C28 4 32 16 24 24C14 30 5 16 2 3Z"


def pip(suit: int, x: float, y: float, radius: float, colour: str = "") -> Svg:
    return group(path(PIP_OUTLINES[suit], colour or SUIT_COLOURS[suit]), x=x, y=y, scale=radius / 10)


def butterfly(colour: str, marks: str, scale: float) -> Svg:
    half = join(
        [
            path(WING, colour),
            circle(27, -18, 5, marks),
            circle(17, -8, 2.5, marks),
            circle(18, 15, 3.5, marks),
            stroke("M1-10Q3-22 9-26", colour, 1.2),
        ]
    )
    return group(half, group(half, transform_origin="0 0", style="transform:scaleX(-1)"), _body(colour), scale=scale)


def _body(colour: str) -> Svg:
    return ellipse(0, 2, 2.4, 14, colour)


def _courtier(rank: str, suit: int) -> Svg:
    """A masked guest: the suit is there for all to see, but not who wears it."""
    colour = SUIT_COLOURS[suit]
    hair = {
        "J": path("M-13-14Q-17 4-10 4H10Q17 4 13-14Z", WOOD),
        "Q": path("M-12-18Q-24 8-15 18H15Q24 8 12-18Z", BRASS),
        "K": path("M-13-16Q-18 2-11 6H11Q18 2 13-16Z", "#b9b3aa"),
    }
    hats = {
        "J": join([path("M4-22Q10-42 21-38Q19-26 8-20Z", GOLD), path("M-16-15Q-14-30 4-27Q18-24 15-15Z", colour)]),
        "Q": join([path("M-11-17L-13-29L-6-23L0-33L6-23L13-29L11-17Z", GOLD), circle(0, -35, 2.5, colour)]),
        "K": path("M-13-16L-16-36L-7-27L0-39L7-27L16-36L13-16Z", GOLD, stroke=BRASS),
    }
    return join(
        [
            rect(-24, -48, 48, 96, PAPER, rx=4, stroke=colour, stroke_width=1.2),
            hair[rank],
            path("M-24 46V28Q-22 12 0 10Q22 12 24 28V46Z", colour),
            path("M-14 12L0 23L14 12L0 7Z", WHITE if rank == "Q" else GOLD),
            ellipse(0, -6, 11.5, 14, SKIN),
            path("M-11-2Q-9 16 0 19Q9 16 11-2Q0 4-11-2Z", "#b9b3aa") if rank == "K" else Svg(""),
            path("M-13-13Q0-11 13-13Q13-2 4-4L0-6L-4-4Q-13-2-13-13Z", colour),
            *(ellipse(x, -8, 2.6, 1.6, WHITE) for x in (-5.5, 5.5)),
            stroke("M-3 3Q0 5 3 3", "#a33", 1.5),
            hats[rank],
            pip(suit, 0, 35, 7.5, WHITE),
        ]
    )


def _picture(rank: str, suit: int) -> Svg:
    if rank == "A":
        return join([group(butterfly(GOLD, WHITE, 0.6), y=-30), pip(suit, 0, 10, 22)])
    if not rank.isdigit():
        return _courtier(rank, suit)
    rows, middle = PIP_LAYOUTS[int(rank)]
    places = [(x, 2 * row / (rows - 1) - 1) for row in range(rows) for x in (-14, 14)] + [(0, y) for y in middle]
    return join(pip(suit, x, 38 * y, 8) for x, y in places)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "0"


@cache
def face(card: int, size: Size, points: str = "") -> Svg:
    """All that matters is in the left margin, which stays in sight when cards overlap."""
    suit, rank = card // RANKS, RANK_NAMES[card % RANKS]
    colour = SUIT_COLOURS[suit]
    parts = [
        text(rank, -26, -42, 27, colour, letter_spacing=-2 if rank == "10" else None),
        pip(suit, -26, -15, 11),
        group(_picture(rank, suit), x=13),
    ]
    if points:
        parts += [rect(-41, 32, 38, 25, colour, rx=6), text(points, -22, 44.5, 20, WHITE)]
    return cards.card(size, group(*parts, scale=size.width / FACE.width))


@cache
def back(suit: int, size: Size) -> Svg:
    if suit == NO_SUIT:
        return cards.back(size, PLAIN, butterfly(PAPER, PLAIN, min(size) / 130))
    colour, radius = SUIT_COLOURS[suit], min(size) / 5.6
    x, y = 1.35 * radius - size.width / 2, 1.35 * radius - size.height / 2
    device = [
        group(butterfly(GOLD, colour, min(size) / 125), x=radius / 2 if size.width > size.height else 0, y=radius / 2),
        circle(x, y, 1.15 * radius, WHITE),
        pip(suit, x, y, 0.88 * radius),
    ]
    return cards.back(size, colour, join(device))


@cache
def table(height: float, title: str, middle: float) -> Svg:
    corner = join(
        stroke(f"M0 {reach}A{reach} {reach} 0 0 0 {reach} 0", GOLD, 1.5, opacity=0.5) for reach in (18, 26, 34)
    )
    corners = [(20, 20), (WIDTH - 20, 20), (WIDTH - 20, height - 20), (20, height - 20)]
    return join(
        [
            rect(0, 0, WIDTH, height, WOOD, rx=18),
            rect(10, 10, WIDTH - 20, height - 20, CLOTH, rx=12, stroke=INK, stroke_width=2),
            rect(20, 20, WIDTH - 40, height - 40, stroke=GOLD, stroke_width=1.5, opacity=0.5),
            *(group(corner, x=x, y=y, turn=90 * index) for index, (x, y) in enumerate(corners)),
            circle(WIDTH / 2, middle, 140, CLOTH_SHADE, stroke=BRASS, stroke_width=2),
            circle(WIDTH / 2, middle, 132, stroke=GOLD, stroke_width=3, stroke_dasharray="1 9", opacity=0.6),
            group(butterfly(CLOTH, CLOTH_SHADE, 2.4), x=WIDTH / 2, y=middle - 12),
            text(title.upper(), WIDTH / 2, middle + 78, 19, GOLD, font_family=SERIF, letter_spacing=3, opacity=0.55),
        ]
    )
