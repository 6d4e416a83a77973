"""Iago's drawings: an ebony board, tiles with a dark red side and a pale blue one, and the timekeeper."""

from functools import cache

from randolph_sim.games.iago.crossword import ACROSS, BOARD, CELLS, CENTRE, SIDE, Word
from randolph_sim.scene import marks, pieces
from randolph_sim.scene.layouts import Squares
from randolph_sim.scene.svg import Point, Svg, circle, group, join, path, polygon, rect, star, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, LIVERIES, PAPER, SERIF, WHITE, WOOD

WIDTH, HEIGHT = 600, 738
CELL = 50
LEFT, TOP = 33, 84  # of the squares
TILE, SMALL_TILE = 45, 18
RACK_Y, FAR_RACK_Y, PANEL_Y = 693, 26, 41
TALLY_X, GLASS_X = 345, 511
WINDOW_X = 46  # from the hourglass to each player's minutes

EBONY, FIELD, SQUARE = "#241c1a", "#15110f", "#3a302b"
FAULT = "#ff8f6b"
# The sides differ in lightness too, for those who cannot tell red from blue.
FACES, EDGES, LETTERING = ["#c5352a", "#a5d0f5"], ["#771a14", "#3f7fbd"], [WHITE, "#10305a"]


cell_at = Squares(BOARD.width, LEFT, TOP, CELL).centre


def rack_at(slot: int, near: bool) -> Point:
    return (36 + 48 * slot, RACK_Y) if near else (33 + 20 * slot, FAR_RACK_Y)


@cache
def tile(letter: str, seat: int, side: float = TILE) -> Svg:
    livery = LIVERIES[seat]._replace(mark=LETTERING[seat])
    parts = [
        rect(-22.5, -21, 45, 45, EDGES[seat], rx=7),
        rect(-22.5, -22.5, 45, 42, FACES[seat], rx=7),
        stroke("M-16 -19.5H16", WHITE, 1.5, opacity=0.35),
    ]
    if letter:
        parts.append(text(letter, 0, -2, 31, LETTERING[seat], font_family=SERIF))
        parts.append(group(pieces.emblem(livery, 2.8), x=16.5, y=14))
    else:
        parts.append(group(pieces.emblem(livery, 8), y=-1, opacity=0.7))
    return group(*parts, scale=round(side / TILE, 3))


def frame(colour: str, width: float = 3, dashes: str | None = None) -> Svg:
    return marks.frame(TILE + 2, 8, colour, width, dashes)


def loose(letter: str, seat: int) -> Svg:
    """A tile of the turn in progress."""
    return join([tile(letter, seat), frame(WHITE, 3.5)])


def turning(seat: int) -> Svg:
    """Over a tile that is about to show this seat's side."""
    corner = path("M-22.5 -4V-15.5Q-22.5 -22.5 -15.5 -22.5H-4Z", FACES[seat], stroke=WHITE, stroke_width=1.5)
    return join([corner, frame(WHITE, 2.5, "6 5")])


def around(word: Word, colour: str) -> Svg:
    """From the middle of the word's first cell."""
    long = CELL * len(word.text) + 2
    width, height = (long, CELL + 2) if word.way == ACROSS else (CELL + 2, long)
    return rect(-CELL / 2 - 1, -CELL / 2 - 1, width, height, rx=9, stroke=colour, stroke_width=3.5)


def pointer(ways: list[int]) -> Svg:
    """Where a typed word could begin."""
    head = polygon([(15, -10), (31, 0), (15, 10)], GOLD, stroke=INK, stroke_width=1.5)
    return join([frame(GOLD, 4), *(group(head, turn=0 if way == ACROSS else 90) for way in ways)])


def query(x: float, y: float) -> Svg:
    return join([circle(x, y, 11, GOLD, stroke=INK, stroke_width=1.5), text("?", x, y, 17)])


def tally(counts: list[int]) -> Svg:
    sign = ">" if counts[0] > counts[1] else "<" if counts[0] < counts[1] else "="
    parts = [text(sign, 0, -7, 24, GOLD), text("on the board", 0, 25, 16, PAPER, font_weight="400")]
    for seat, x in enumerate((-39, 39)):
        parts.append(rect(x - 26, -26, 52, 37, FACES[seat], rx=7, stroke=EDGES[seat], stroke_width=2))
        parts.append(text(str(counts[seat]), x, -7, 26, LETTERING[seat]))
    return join(parts)


def hourglass(seat: int) -> Svg:
    """Its sand has the colour of the player whose time is running."""
    glass = "M-12 -21C-12 -7 -2 -5 -2 0S-12 7 -12 21H12C12 7 2 5 2 0S12 -7 12 -21Z"
    return join(
        [
            path(glass, WHITE, fill_opacity=0.18, stroke=PAPER, stroke_width=1.5),
            path("M-9 -13Q-6 -7 0 -3Q6 -7 9 -13ZM-10 21Q0 7 10 21Z", FACES[seat]),
            stroke("M0 -3V16", FACES[seat], 1.2),
            stroke("M-14 -23H14M-14 23H14", GOLD, 4),
        ]
    )


def minutes(left: list[int]) -> Svg:
    parts = []
    for seat, x in enumerate((-WINDOW_X, WINDOW_X)):
        parts.append(circle(x, -7, 18, FACES[seat], stroke=BRASS, stroke_width=3))
        parts.append(text(str(left[seat]), x, -7, 23, LETTERING[seat]))
        parts.append(text("min", x, 25, 16, PAPER, font_weight="400"))
    return join(parts)


def bag(tiles: int) -> Svg:
    sack = path("M-4 -5L-7 -11H7L4 -5C13 2 12 11 0 11S-13 2 -4 -5Z", "#c9a56a", stroke=WOOD, stroke_width=1.2)
    words = text(f"{tiles} in the bag", 18, 1, 16, PAPER, "start", font_weight="400")
    return join([sack, stroke("M-5 -5H5", WOOD, 2), words])


def _rack(x: float, y: float, width: float, height: float) -> Svg:
    ledge = rect(x, y + height * 0.84, width, height * 0.16, "#a6713f", rx=height / 14)
    return join([rect(x, y, width, height, WOOD, rx=height / 8), ledge])


@cache
def backdrop() -> Svg:
    span = CELL * SIDE
    parts = [
        rect(0, 0, WIDTH, HEIGHT, EBONY, rx=14),
        rect(LEFT - 3, TOP - 3, span + 6, span + 6, FIELD, rx=6, stroke=BRASS, stroke_width=2),
        _rack(19, FAR_RACK_Y - 13, 248, 28),
        _rack(8, RACK_Y - 30, WIDTH - 16, 66),
    ]
    for cell in range(CELLS):
        x, y = cell_at(cell)
        parts.append(rect(x - 23.5, y - 23.5, 47, 47, SQUARE, rx=5))
    x, y = cell_at(CENTRE)
    parts.append(group(circle(0, 0, 19, stroke=BRASS, stroke_width=1.5), star(8, 17, 7, GOLD), x=x, y=y))
    for line in range(SIDE):
        name = BOARD.name(line * SIDE + line)
        x, y = cell_at(line * SIDE + line)
        parts.append(text(name[0], x, TOP + span + 14, 17, "#cdb98e"))
        parts.append(text(name[1:], LEFT - 17, y, 17, "#cdb98e"))
    return join(parts)
