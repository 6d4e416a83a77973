"""Über Bord's board and pieces: a grooved raft on the open sea, sailors and pirates."""

from functools import cache

from randolph_sim.games.uber_bord.rules import BOARD, SIZE
from randolph_sim.games.uber_bord.rules import WHITE as SAILORS
from randolph_sim.scene.layouts import Points
from randolph_sim.scene.svg import Point, Svg, circle, ellipse, group, join, path, polygon, rect, stroke, text
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, WHITE, Livery

CELL = 80
SEA = 58  # from the picture's edge to the raft's
RIM = 54  # from the raft's edge to the outer crossings
DECK = (SIZE - 1) * CELL + 2 * RIM
SIDE = DECK + 2 * SEA
RADIUS = 31
SWIMMERS_APART = 46

DEEP, SHALLOW, FOAM = "#14527d", "#1f6f9f", "#bfe4f2"
PLANKS = ["#c99a5b", "#bf8e50", "#d0a366"]
GROOVE, GROOVE_FLOOR, ROPE = "#5f3d1e", "#7d5429", "#f0dfb2"
NAVY, SKIN = "#1d3557", "#f6d2ae"
CREWS = [Livery("White", WHITE, NAVY, NAVY, "cross"), LIVERIES[0]]


centre = Points(BOARD.width, SEA + RIM, SEA + RIM, CELL, CELL).centre


def in_the_sea(edge: int, heading: Point, index: int = 0, count: int = 1) -> Point:
    """Where one of `count` pieces swims after falling from the crossing `edge`."""
    (x, y), out, aside = centre(edge), RIM + SEA / 2, SWIMMERS_APART * (index - (count - 1) / 2)
    return x + heading[0] * out + abs(heading[1]) * aside, y + heading[1] * out + abs(heading[0]) * aside


@cache
def board() -> Svg:
    lines = [SEA + RIM + CELL * n for n in range(SIZE)]
    grooves = "".join(f"M{at} {SEA}v{DECK}M{SEA} {at}h{DECK}" for at in lines)
    width = DECK / 13
    planks = [
        rect(SEA + n * width, SEA - n % 3 * 2, width, DECK + n % 2 * 4, PLANKS[n % 3], rx=9, stroke="#8a6132")
        for n in range(13)
    ]
    corners = [(x, y) for x in (SEA + 20, SEA + DECK - 20) for y in (SEA + 20, SEA + DECK - 20)]
    return join(
        [
            rect(0, 0, SIDE, SIDE, DEEP, rx=22),
            rect(SEA - 18, SEA - 18, DECK + 36, DECK + 36, SHALLOW, rx=34),
            _waves(),
            _shark(SIDE - 150, 30),
            _shark(52, SIDE - 16),
            rect(
                SEA - 6, SEA - 7, DECK + 12, DECK + 16, rx=16, stroke=FOAM, stroke_width=3, stroke_dasharray="22 9 5 9"
            ),
            rect(SEA, SEA, DECK, DECK, GROOVE, rx=10),
            *planks,
            path(grooves, stroke=GROOVE, stroke_width=15),
            path(grooves, stroke=GROOVE_FLOOR, stroke_width=8),
            *(circle(*centre(cell), 11, GROOVE) for cell in range(BOARD.size)),
            *(group(stroke("M-11-8 8 11M-8-11 11 8M-11 8 8-11M-8 11 11-8", ROPE, 3), x=x, y=y) for x, y in corners),
            *(_coordinate("abcdef"[n], at, SEA + DECK + 36) for n, at in enumerate(lines)),
            *(_coordinate(str(SIZE - n), SEA - 36, at) for n, at in enumerate(lines)),
        ]
    )


def _coordinate(name: str, x: float, y: float) -> Svg:
    """On a patch of calm water, so that no wave crosses it."""
    return join([circle(x, y, 16, DEEP), text(name, x, y, 23, FOAM)])


def _waves() -> Svg:
    along = [(22 + 74 * n, 14 + n * 7 % 3 * 8) for n in range(8)]
    crests = [point for at, out in along for point in ((at, out), (at + 20, SIDE - out))]
    crests += [point for at, out in along[1:] for point in ((out - 8, at), (SIDE - out - 16, at + 10))]
    return stroke("".join(f"M{x} {y}q6 6 12 0q6 6 12 0" for x, y in crests), FOAM, 2, opacity=0.45)


def _shark(x: float, y: float) -> Svg:
    return group(path("M-14 0Q-8-20 10-22Q4-10 12 0Z", "#0b2c45"), stroke("M-20 1q9 4 18 0t22 0", FOAM, 2), x=x, y=y)


def _head(colour: int, mouth: Svg) -> Svg:
    face = circle(0, 4, 17, SKIN, stroke=INK, stroke_width=1.5)
    if colour == SAILORS:
        cap = path("M-16-4-21-15Q0-27 21-15L16-4Z", WHITE, stroke=NAVY, stroke_width=2)
        return join([face, cap, stroke("M-15-5H15", NAVY, 5), stroke("M-6 4v1M6 4v1", INK, 4), mouth])
    scarf = path("M-18 0A18 19 0 0 1 18 0L27 7 20 11 16 0Q0-7-18 0", INK)
    patch = join([circle(6, 4, 5, INK), stroke("M-6 4v1", INK, 4)])
    return join([face, scarf, stroke("M-8-10h0M1-13h0M9-9h0", WHITE, 3), patch, mouth])


@cache
def piece(colour: int) -> Svg:
    livery = CREWS[colour]
    return join(
        [
            circle(1, 4, RADIUS + 1, "#000", opacity=0.3),
            circle(0, 0, RADIUS, livery.fill, stroke=livery.shade, stroke_width=3),
            _head(colour, stroke("M-5 13q5 4 10 0", INK, 2)),
        ]
    )


@cache
def swimmer(colour: int) -> Svg:
    return group(
        circle(0, 3, 36, stroke=FOAM, stroke_width=4, stroke_dasharray="9 8"),
        circle(0, 3, 24, stroke=CREWS[colour].fill, stroke_width=12),
        _head(colour, ellipse(0, 14, 3, 4, INK)),
        scale=0.68,
    )


@cache
def destination(fallen: int, turn: int) -> Svg:
    """Marks where a push ends: its direction, and how many it sends overboard."""
    tip = group(polygon([(-13, -13), (0, -29), (13, -13)], GOLD, stroke=INK, stroke_width=2), turn=turn)
    disc = circle(0, 0, 18 if fallen else 14, GOLD, stroke=INK, stroke_width=2)
    return join([tip, disc, text(str(fallen), 0, 0, 25)] if fallen else [tip, disc])


@cache
def bag() -> Svg:
    return join(
        [
            path("M-9-14-15-25H15L9-14Q28 4 20 22H-20Q-28 4-9-14", "#b9925a", stroke=INK, stroke_width=2),
            stroke("M-10-14H10", ROPE, 4),
        ]
    )
