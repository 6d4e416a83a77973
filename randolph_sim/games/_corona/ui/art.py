"""Where things lie on the wheel of twelve places and the desk below it, and what each game has to draw."""

from collections.abc import Sequence

from randolph_sim.engine.auction import Auction
from randolph_sim.games._corona.position import STARS, Move, strides
from randolph_sim.scene.svg import Point, Svg, circle, group, join, polar, polygon, rect, stroke, text, through
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, WHITE, Livery

WIDTH, HEIGHT = 600, 806
MIDDLE = 300
SECTOR = 360 / STARS
# From the middle outwards.
HUB, NUMBERS, SEATS, TRAIL, FIELDS, RIM = 103, 117, 163, 198, 245, 293
SEAT_RADIUS = 31
BANNER_Y, UPPER_ROW, LOWER_ROW, CAPTION_Y = 622, 678, 740, 790
DESK_TOP, DESK_HEIGHT = 644, 130
KEY = 54
PITCH = 57
CHOSEN = "#7dfcff"

MORE_COLOURS = [
    ("Teal", "#14918f", "#0a5452", WHITE),
    ("Pink", "#f291b8", "#99365f", INK),
    ("Brown", "#8a5a33", "#4f3018", WHITE),
    ("Grey", "#a9adb3", "#55595f", INK),
    ("Lime", "#a8d534", "#56730c", INK),
    ("Navy", "#2b3f94", "#8f9fe0", WHITE),
    ("Wine", "#8c1f45", "#4d0c23", WHITE),
    ("Sky", "#8ccdf2", "#2c6f96", INK),
    ("Olive", "#77792a", "#42430f", WHITE),
    ("Lilac", "#c9aeee", "#694a96", INK),
    ("Mint", "#9ee6c3", "#2f7d57", INK),
    ("Coral", "#fa9c85", "#a3432c", INK),
    ("Black", "#26262b", "#8b8b94", WHITE),
    ("White", "#f6f4ee", "#7d7a72", INK),
]
SEAT_LIVERIES = LIVERIES + [
    Livery(*colours, LIVERIES[index % len(LIVERIES)].emblem) for index, colours in enumerate(MORE_COLOURS)
]

# By how many pieces a field holds at most: their radius, and how many lie in each row from the rim inwards.
PACKINGS = [(1, 28, [1]), (2, 26, [2]), (4, 23, [2, 2]), (6, 18, [3, 3]), (9, 15, [3, 3, 3]), (16, 11.5, [4, 4, 4, 4])]
HUB_ROWS = {5: [2, 3], 6: [3, 3], 7: [2, 3, 2], 8: [3, 2, 3], 9: [3, 3, 3], 10: [3, 4, 3], 11: [4, 4, 3]}


class Skin:
    """One game's words and drawings. Pieces are drawn around the origin."""

    piece = ""
    place = ""
    prize = ""

    def backdrop(self) -> Svg:
        raise NotImplementedError

    def draw_piece(self, radius: float, die: int | None, label: str) -> Svg:
        """`die` is which of the dice has moved it."""
        raise NotImplementedError

    def draw_prize(self, value: int, turn: float) -> Svg:
        """`turn` is the angle of its place."""
        raise NotImplementedError

    def draw_die(self, index: int, face: int, side: float) -> Svg:
        raise NotImplementedError

    def draw_clock(self, auction: Auction) -> Svg:
        """For the top right corner."""
        raise NotImplementedError


def at(radius: float, star: float) -> Point:
    return polar(radius, star * SECTOR, MIDDLE, MIDDLE)


def sector(star: int, inner: float, outer: float) -> str:
    corners = [at(outer, star - 0.5), at(outer, star + 0.5), at(inner, star + 0.5), at(inner, star - 0.5)]
    one, two, three, four = (f"{x:.1f} {y:.1f}" for x, y in corners)
    return f"M{one}A{outer} {outer} 0 0 1 {two}L{three}A{inner} {inner} 0 0 0 {four}Z"


def field(star: int, count: int) -> tuple[float, list[Point]]:
    """The radius and the places of so many pieces in one field."""
    _, radius, widths = next(packing for packing in PACKINGS if count <= packing[0])
    rows = [min(width, count - sum(widths[:row])) for row, width in enumerate(widths) if count > sum(widths[:row])]
    places = []
    for row, abreast in enumerate(rows):
        x, y = at(FIELDS + radius * (len(rows) - 1 - 2 * row) * 0.96, star)
        places += [polar(radius * (2 * n - abreast + 1) * 1.04, star * SECTOR + 90, x, y) for n in range(abreast)]
    return radius, places


def row(count: int, y: float, pitch: float = PITCH) -> list[Point]:
    return [(MIDDLE + pitch * (index - (count - 1) / 2), y) for index in range(count)]


def hub_dice(count: int) -> tuple[float, list[Point]]:
    side, rows = 48 if count <= 7 else 36, HUB_ROWS.get(count, [count] if count < 4 else [2, 2])
    pitch = side + 7
    lines = [row(abreast, MIDDLE + pitch * (n - (len(rows) - 1) / 2), pitch) for n, abreast in enumerate(rows)]
    return side, [place for line in lines for place in line]


def desk_dice(count: int) -> tuple[float, list[Point]]:
    pitch = min(80, (WIDTH - 30) / count)
    return pitch * 0.82, row(count, UPPER_ROW + 14, pitch)


def stride(moving: int, move: Move) -> int:
    star, die, target = move
    return next(steps for steps in strides(moving, die) if (star + steps) % STARS == target)


def passed(star: int, steps: int) -> list[Point]:
    """The fields between a move's two ends."""
    way = 1 if steps > 0 else -1
    return [at(FIELDS, star + way * step) for step in range(1, abs(steps))]


def trail(star: int, steps: int) -> Svg:
    start = circle(*at(TRAIL, star), 7, GOLD, stroke=INK, stroke_width=2)
    if not steps:
        return start
    line = through(at(TRAIL, star + steps * part / (6 * abs(steps))) for part in range(6 * abs(steps) + 1))
    x, y = at(TRAIL, star + steps)
    head = polygon([(11, 0), (-9, -10), (-9, 10)], GOLD, stroke=INK, stroke_width=2)
    turn = (star + steps) * SECTOR + (0 if steps > 0 else 180)
    return join([stroke(line, INK, 9), stroke(line, GOLD, 5), start, group(head, x=x, y=y, turn=turn)])


def numbers(colour: str) -> Svg:
    return join(text(str(star), *at(NUMBERS, star), 19, colour) for star in range(STARS))


def desk(colour: str, edge: str) -> Svg:
    return rect(8, DESK_TOP, WIDTH - 16, DESK_HEIGHT, colour, rx=14, stroke=edge, stroke_width=1.5)


def fitted(words: str, y: float, size: float, colour: str, room: float = WIDTH - 24) -> Svg:
    """A centred line, in smaller letters if it is long."""
    return text(words, 0, y, min(size, room / (0.55 * max(1, len(words)))), colour)


def key(label: str, fill: str, width: float = KEY) -> Svg:
    face = rect(-width / 2, -KEY / 2, width, KEY, fill, rx=11, stroke=INK, stroke_width=2)
    return join([face, text(label, 0, 0, 27 if len(label) < 3 else 23, INK)])


def rings(places: Sequence[Point], radius: float, origin: Point, chosen: bool = False) -> Svg:
    colour, width = (CHOSEN, 6) if chosen else (GOLD, 3.5)
    return join(
        circle(x - origin[0], y - origin[1], radius, stroke=paint, stroke_width=thickness)
        for paint, thickness in [(INK, width + 2.5), (colour, width)]
        for x, y in places
    )


def plate(label: str, radius: float) -> Svg:
    """A disc with a word to a line."""
    words = label.split()
    lines = [text(word, 0, 32 * (n - (len(words) - 1) / 2), 28, INK) for n, word in enumerate(words)]
    return join([circle(0, 0, radius, GOLD, stroke=INK, stroke_width=2), *lines])


def badge(label: str, radius: float, fill: str = GOLD, ink: str = INK) -> Svg:
    size = radius * (1.2 if len(label) < 3 else 0.9)
    return join([circle(0, 0, radius, fill, stroke=INK, stroke_width=2), text(label, 0, 0, size, ink)])
