"""Hand in Hand's drawings: children, tiles, cards and the things on the table. Each is 100 wide, around the origin."""

from functools import cache

from randolph_sim.games.hand_in_hand.tiles import CORNER, GIRL, HAT, RED
from randolph_sim.scene import pieces
from randolph_sim.scene.children import SUN, outlined
from randolph_sim.scene.svg import Svg, circle, group, join, path, polygon, rect, square, stroke, text
from randolph_sim.scene.theme import INK, WHITE, Livery

SCARLET = "#e5322d"
TEAL = "#56c2b4"
STRAW = "#ffc93c"
WICKER = "#d9a05b"
SACK = "#b48ad6"
SKINS = ["#ffdfb0", "#e3ac78"]
HAIR = "#6b4226"

HEART = "M0 7C-13-2-6-11 0-4C6-11 13-2 0 7z"
BRIMMED_HAT = "M-13-33q0-14 13-14t13 14q13 0 13 6h-52q0-6 13-6z"


def _figure(child: int, raised: bool, clothes: str) -> Svg:
    """The hands touch the middles of a tile's edges: opposite ones, or, raised, neighbouring ones."""
    skin = SKINS[child.bit_count() % 2]
    arms = "M-32-32Q-34 0-8 6H8Q34 0 32-32" if raised else "M-45 0Q-20 8 0 4Q20 8 45 0"
    hands = (circle(side * 32, -32, 6, skin) if raised else circle(side * 45, 0, 6, skin) for side in (-1, 1))
    body = "M-8 0h16l15 32q-23 7-46 0z" if child & GIRL else "M-12 0h24l3 40h-12l-3-13l-3 13h-12z"
    plaits = "M-14-25q-15 4-12 22q11-2 14-14M14-25q15 4 12 22q-11-2-14-14" if child & GIRL else ""
    return group(
        path(arms, stroke_width=10),
        path(arms, stroke=clothes, stroke_width=5.5),
        path("M-8 30v14h-6M8 30v14h6", stroke_width=5),
        path(body, clothes),
        *([group(path(HEART, WHITE, stroke="none"), y=15)] if child & RED else []),
        *([path(plaits, HAIR)] if plaits else []),
        *hands,
        circle(0, -16, 17, skin),
        path("M-17-18a17 17 0 0 1 34 0q-9-2-14-9q-7 8-20 9z", HAIR),
        path("M-6-15v1M6-15v1", stroke_width=5),
        path("M-6-8q6 6 12 0", stroke_width=2),
        *([path(BRIMMED_HAT, STRAW)] if child & HAT else []),
        **outlined(2.4),
    )


@cache
def tile(child: int, shape: int, size: float, edge: str = INK) -> Svg:
    """Unturned, its hands are to the west and east, or to the north and east."""
    figure = _figure(child, shape == CORNER, SCARLET if child & RED else TEAL)
    return group(
        square(96, WHITE, rx=12, stroke=edge, stroke_width=3 if edge == INK else 5),
        group(figure, turn=45 * shape),
        scale=round(size / 100, 3),
    )


@cache
def sign(card: int) -> Svg:
    """As on the original cards, two strokes across a thing mean "without"."""
    trait, present = 1 << (card >> 1), card & 1
    if trait == GIRL:
        return group(_figure(present, False, WHITE), y=-5, scale=0.9)
    if trait == HAT:
        head = circle(0, -16, 17, SKINS[0]), path("M-6-17v1M6-17v1", stroke_width=5), path("M-6-9q6 6 12 0")
        hat = path(BRIMMED_HAT, STRAW), path("M-13-34h26", stroke_width=4)
        # The head is faint, so that the strokes cross out the hat and not the child.
        thing = group(group(*head, opacity=0.35), *hat, y=40, scale=1.7, **outlined(2.2))
    else:
        thing = join([circle(0, 0, 34, SCARLET, **outlined()), group(path(HEART, WHITE), y=2, scale=2.4)])
    cross = "M-26-44L26 0M26-44L-26 0" if trait == HAT else "M-34-34L34 34M34-34L-34 34"
    return thing if present else join([thing, stroke(cross, WHITE, 8), stroke(cross, INK, 5)])


@cache
def card(trait: int, livery: Livery, size: float) -> Svg:
    frame = [rect(-56, -64, 112, 128, livery.fill, rx=14, **outlined()), rect(-47, -55, 94, 110, WHITE, rx=8)]
    return group(*frame, sign(trait), scale=round(size / 112, 3))


def die(trait: int) -> Svg:
    return pieces.die(group(sign(trait), scale=0.72), 76)


def bag(count: int) -> Svg:
    sack = "M-20-32q-34 34-28 62q4 20 48 20t48-20q6-28-28-62l12-20q-32 8-64 0z"
    return join([path(sack, SACK, **outlined()), stroke("M-21-31h42", INK, 7), text(str(count), 0, 14, 34)])


def basket(count: int) -> Svg:
    return join(
        [
            path("M-48 0h96l-10 48h-76z", WICKER, **outlined()),
            stroke("M-44 20h18M26 20h18M-41 35h15M26 35h15", INK, 2.5),
            rect(-53, -8, 106, 14, WICKER, rx=7, **outlined()),
            text(str(count), 0, 27, 28),
        ]
    )


def pencil(length: float) -> Svg:
    """Upright, with its point at the bottom."""
    end = length / 2
    return group(
        rect(-9, -end, 18, length - 26, SUN, rx=4),
        rect(-9, -end, 18, 18, "#ff9d9d", rx=4),
        polygon([(-9, end - 28), (9, end - 28), (0, end)], SKINS[0]),
        polygon([(-3, end - 9), (3, end - 9), (0, end)], INK),
        **outlined(3),
    )


def finish_line(height: float) -> Svg:
    side = height / 12
    checks = (rect(row % 2 * side, row * side, side, side, INK) for row in range(12))
    return join([rect(0, 0, 2 * side, height, WHITE, **outlined(3)), *checks])


@cache
def flag(livery: Livery) -> Svg:
    """It hangs to the right of the origin."""
    return join(
        [path("M0 0h44l-9 15l9 15h-44z", livery.fill, **outlined(3)), group(pieces.emblem(livery, 8), x=17, y=15)]
    )
