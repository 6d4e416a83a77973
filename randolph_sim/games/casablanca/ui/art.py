"""Casablanca's board, a courtyard ringed with green domes at night, and its tokens, cards and pawns."""

from functools import cache

from randolph_sim.games.casablanca.pieces import DOMES, SYMBOLS
from randolph_sim.scene import cards, pieces
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import Point, Svg, circle, ellipse, group, join, path, polar, rect, star, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, PAPER, SERIF, WHITE, Livery

WIDTH, HEIGHT = 720, 944
MIDDLE_X, MIDDLE_Y = WIDTH / 2, 472
DOME_RING, TOKEN_RING, PAWN_RING, COURT = 306, 251, 200, 176
TOKEN_RADIUS = 26
NIGHT, DUSK, SAND, TILE = "#17294a", "#223a63", "#e6c990", "#1d6a78"
GREEN, GREEN_SHADE, CLAY = "#2c9a63", "#14573a", "#b9532f"
SYMBOL_COLOURS = ["#1c7c45", "#9a5b1e", "#2458b3", "#3d3d4a", "#8a3fa8", "#c9302c", "#0f7f8c"]

FROND = "M0 0Q9-9 19 1Q9-2 0 2Z"
ONION = "M-27 25C-42 2-26-20-10-29Q-2-34 0-43Q2-34 10-29C26-20 42 2 27 25Z"


def angle(dome: float) -> float:
    return 360 * dome / DOMES


def at(ring: float, dome: float) -> Point:
    return polar(ring, angle(dome), MIDDLE_X, MIDDLE_Y)


def dollars(amount: int) -> str:
    return f"${amount:,}"


def _palm(colour: str) -> list[Svg]:
    fronds = [group(path(FROND, colour), x=1, y=-7, turn=turn, scale=0.95) for turn in (30, -15, -60)]
    mirrored = group(*fronds, transform_origin="1 0", style="transform:scaleX(-1)")
    return [stroke("M-2 17Q2 6 1-7", "#7a4e2d", 4), *fronds, mirrored, stroke("M-10 18H7", "#7a4e2d", 2.5)]


def _camel(colour: str) -> list[Svg]:
    body = "M-17 2Q-17-4-12-6Q-6-18 0-7Q4-2 7-4L8-13Q9-17 13-16L19-13V-10H13Q14 5 3 6H-14Z"
    return [path(body, colour), stroke("M-15 3L-16 16M-10 4L-9 16M-1 4L-2 16M3 3L5 16", colour, 2.8)]


def _crescent(colour: str) -> list[Svg]:
    return [path("M8-16A17.5 17.5 0 1 0 8 16A16.4 16.4 0 0 1 8-16Z", colour), group(star(5, 8, 3.4, colour), x=9)]


def _dagger(colour: str) -> list[Svg]:
    blade = path("M-5-4H5Q6 8 14 19Q-5 14-5-4Z", colour)
    return [group(blade, stroke("M-9-5H9M0-6V-16", BRASS, 4.5), circle(0, -17, 3.6, BRASS), turn=50)]


def _teapot(colour: str) -> list[Svg]:
    pot = path("M-7 16L-5 12C-16 8-11-3-6-5Q-6-11 0-14Q6-11 6-5C11-3 16 8 5 12L7 16Z", colour)
    return [pot, circle(0, -16, 2.5, colour), stroke("M9 6Q15 5 15-3L19-7M-8-3C-21-9-21 9-9 7", colour, 3)]


def _fez(colour: str) -> list[Svg]:
    tassel = [stroke("M-1-13Q13-16 14-3", INK, 2), path("M14-5L18 8H10Z", INK)]
    return [path("M-11-12Q-1-16 9-12L14 12Q-1 18-16 12Z", colour), *tassel]


def _key(colour: str) -> list[Svg]:
    bow = circle(0, -11, 6.5, stroke=colour, stroke_width=4.5)
    return [group(bow, stroke("M0-4V18M0 17H7M0 10H6", colour, 4), turn=-40)]


DRAWINGS = [_palm, _camel, _crescent, _dagger, _teapot, _fez, _key]


@cache
def symbol(kind: int, radius: float) -> Svg:
    return group(*DRAWINGS[kind](SYMBOL_COLOURS[kind]), scale=radius / 20)


@cache
def face(kind: int, size: Size) -> Svg:
    arch = "M-20 29V-4C-28-18-8-24 0-32C8-24 28-18 20-4V29Z"
    window = group(path(arch, WHITE, stroke=GOLD, stroke_width=1.5), scale=size.width / 54)
    picture = group(symbol(kind, size.width * 0.34), y=size.height / 18)
    return cards.card(size, cards.outline(size, SYMBOL_COLOURS[kind], size.width / 20), window, picture)


@cache
def back(size: Size) -> Svg:
    return cards.back(size, OXBLOOD, _rosette(size.width / 3.4, GOLD, OXBLOOD), GOLD)


def _rosette(radius: float, colour: str, heart: str) -> Svg:
    return join([star(8, radius, 0.74 * radius, colour), star(8, radius / 2, radius / 4, heart)])


@cache
def token(number: int, private: bool = False) -> Svg:
    """Face down for a negative number. A number that is not for all to see shows through the back."""
    rim = [circle(1, 2, TOKEN_RADIUS, "#000", opacity=0.3)]
    if number >= 0 and not private:
        return join([*rim, circle(0, 0, TOKEN_RADIUS, WHITE, stroke=INK, stroke_width=2), text(str(number), 0, 0, 42)])
    device = _rosette(17, GOLD, CLAY) if number < 0 else text(str(number), 0, 0, 42, WHITE)
    return join([*rim, circle(0, 0, TOKEN_RADIUS, CLAY, stroke=OXBLOOD, stroke_width=2), device])


@cache
def pawn(livery: Livery) -> Svg:
    return join(
        [
            pieces.shadow(18, 6, 19),
            path("M-16 18Q-14 0-5-9H5Q14 0 16 18Q0 24-16 18Z", livery.fill, stroke=INK, stroke_width=2),
            circle(0, -14, 9.5, livery.fill, stroke=INK, stroke_width=2),
            group(pieces.emblem(livery, 6), y=9),
        ]
    )


def pot(amount: int) -> Svg:
    def note(x: float, turn: float) -> Svg:
        paper = rect(-52, -20, 104, 40, "#cfe3bd", rx=3, stroke=GREEN_SHADE, stroke_width=1.5)
        return group(paper, rect(-48, -16, 96, 32, rx=7, stroke=GREEN), x=x, turn=turn)

    below = [note(x, turn) for x, turn, least in [(-22, -12, 1000), (22, 12, 300)] if amount >= least]
    return join([*below, note(0, 0), text(dollars(amount), 0, 0, 26, GREEN_SHADE, font_family=SERIF)])


@cache
def chip(amount: int) -> Svg:
    """Of radius 50."""
    rim = circle(0, 0, 45, stroke=PAPER, stroke_width=7, stroke_dasharray="11.8 11.8")
    face = [circle(0, 0, 40, PAPER), text(dollars(amount), 0, 0, 24, INK)]
    return join([circle(0, 0, 50, OXBLOOD, stroke=INK, stroke_width=2), rim, *face])


def shuffle_mark(colour: str) -> Svg:
    return join([stroke("M7 3A8 8 0 1 1 4-7", colour, 2.5), path("M2-12L10-4L0-2Z", colour)])


def _house(dome: int) -> Svg:
    """Drawn upright and turned to face the courtyard. A token stands in its doorway."""
    building = [
        path("M-31 24H31L25 83H-25Z", WHITE, stroke="#bfae8c", stroke_width=1.5),
        path("M-17 83V62C-28 44-8 38 0 31C8 38 28 44 17 62V83Z", "#dcc9a4"),
        stroke("M0-42V-48", GOLD, 3),
        path(ONION, GREEN, stroke=GREEN_SHADE, stroke_width=2),
        stroke("M-27-4Q-22-19-8-26", WHITE, 2, opacity=0.35),
        rect(-30, 23, 60, 5, GOLD),
    ]
    x, y = at(DOME_RING, dome)
    medallion = [circle(0, 0, 23, PAPER, stroke=GREEN_SHADE, stroke_width=1.5), symbol(dome % SYMBOLS, 19)]
    return join([group(*building, x=x, y=y, turn=angle(dome)), group(*medallion, x=x, y=y)])


def _corner(across: int, down: int) -> Svg:
    sparks = [(305, 305, 17), (335, 250, 7), (250, 335, 7), (340, 338, 5), (288, 262, 4), (338, 196, 4)]
    return join(
        group(star(4, size, size / 3, GOLD, opacity=0.7), x=MIDDLE_X + across * x, y=MIDDLE_Y + down * y)
        for x, y, size in sparks
    )


@cache
def board() -> Svg:
    def lettered(letter: str, degrees: float) -> Svg:
        x, y = polar(148, degrees, MIDDLE_X, MIDDLE_Y)
        return group(text(letter, 0, 0, 25, GOLD, font_family=SERIF), x=x, y=y, turn=degrees)

    paving = (group(_rosette(11, "#d8b672", SAND), x=x, y=y) for x, y in (at(PAWN_RING, dome) for dome in range(DOMES)))
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, NIGHT, rx=18),
            circle(MIDDLE_X, MIDDLE_Y, 356, DUSK),
            *(_corner(across, down) for across in (-1, 1) for down in (-1, 1)),
            circle(MIDDLE_X, MIDDLE_Y, 230, SAND),
            *paving,
            circle(MIDDLE_X, MIDDLE_Y, COURT, TILE, stroke=WHITE, stroke_width=3),
            circle(MIDDLE_X, MIDDLE_Y, COURT - 7, stroke=GOLD, stroke_width=4, stroke_dasharray="4 7"),
            group(star(8, 132, 101, NIGHT, opacity=0.25), x=MIDDLE_X, y=MIDDLE_Y),
            ellipse(MIDDLE_X, MIDDLE_Y - 98, 70, 20, NIGHT, opacity=0.2),
            *(lettered(letter, 9 * place - 40.5) for place, letter in enumerate("CASABLANCA")),
            *(_house(dome) for dome in range(DOMES)),
        ]
    )
