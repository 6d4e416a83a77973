"""The cards and the table. A card is square, and is drawn around the origin."""

from functools import cache

from randolph_sim.games._openmoji.ui.art import picture
from randolph_sim.games._pairs.deck import PAIRS
from randolph_sim.games._pairs.ui.art_looks import Design
from randolph_sim.scene import pieces
from randolph_sim.scene.children import SUN, outlined
from randolph_sim.scene.svg import Point, Svg, circle, group, join, path, polar, polygon, rect, square, stroke, text
from randolph_sim.scene.theme import INK, WHITE, Livery

WIDTH, HEIGHT = 900, 800
CLOTH = "#bfe6f7"
SUBJECT_SIDE = 60  # on a card of 100
SUBJECT_OFFSET = 20
TILTS = (0, -13, 9, -5, 14, -9, 4, -17)  # for the eight cards that show a subject


@cache
def table(design: Design, cloth_top: float) -> Svg:
    return join(
        [
            rect(3, 3, WIDTH - 6, HEIGHT - 6, design.ground, rx=26, **outlined(6)),
            rect(12, cloth_top, WIDTH - 24, HEIGHT - cloth_top - 12, CLOTH, rx=20, **outlined(4)),
        ]
    )


def subject_at(card: int, subject: int, side: float) -> Point:
    """Every other card has its subjects the other way round, so that a corner gives nothing away."""
    way = -1 if (PAIRS[card].index(subject) + card) % 2 else 1
    return way * SUBJECT_OFFSET * side / 100, way * SUBJECT_OFFSET * side / 100


def _subject(design: Design, card: int, subject: int) -> Svg:
    guise = [other for other, pair in enumerate(PAIRS) if subject in pair].index(card)
    look = design.looks[subject]
    name, hue = look.pictures[guise % len(look.pictures)], look.hues[guise // 2 % len(look.hues)]
    x, y = subject_at(card, subject, 100)
    drawn = picture(design.package, name, SUBJECT_SIDE * look.scale, hue, mirrored=(guise + guise // 4) % 2 == 1)
    return group(drawn, x=x, y=y, turn=TILTS[guise])


def _blank(fill: str) -> Svg:
    return join([rect(-49, -47, 100, 100, "#000", rx=10, opacity=0.2), square(100, fill, rx=10, **outlined(1.8))])


@cache
def card(design: Design, number: int, side: float) -> Svg:
    badge = circle(0, 0, 12, design.back, opacity=0.55), picture(design.package, design.mascot, 23)
    subjects = (_subject(design, number, subject) for subject in PAIRS[number])
    return group(_blank(WHITE), group(*badge, x=34, y=-34), *subjects, scale=round(side / 100, 3))


@cache
def back(design: Design, side: float, plain: bool = False) -> Svg:
    dots = (circle(*polar(39, turn), 3.5, WHITE) for turn in range(0, 360, 30))
    device = [] if plain else [*dots, picture(design.package, design.mascot, 52)]
    disc = circle(0, 0, 30, WHITE, **outlined(1.8))
    return group(_blank(design.back), disc, *device, scale=round(side / 100, 3))


@cache
def deck(design: Design, count: int, side: float) -> Svg:
    if not count:
        return square(side, rx=side / 10, stroke=INK, stroke_width=3, stroke_dasharray="10 10", opacity=0.4)
    depths = range(min(count - 1, 1 + count // 8), 0, -1)
    below = (group(back(design, side, plain=True), x=4 * depth, y=5 * depth) for depth in depths)
    number = group(circle(0, 0, 25, WHITE, **outlined(3)), text(str(count), 0, 0, 27), x=side / 2 - 8, y=8 - side / 2)
    return join([*below, back(design, side), number])


@cache
def fan(design: Design, count: int, room: float) -> Svg:
    """Another player's hand, from the origin to the right."""
    step = min(24, room / max(1, count - 1))
    return join(group(back(design, 56, plain=True), x=step * index, turn=index % 3 * 4 - 4) for index in range(count))


@cache
def stop_sign(livery: Livery, radius: float) -> Svg:
    def octagon(size: float) -> list[Point]:
        return [polar(size, 22.5 + turn) for turn in range(0, 360, 45)]

    palm = "M-17 8v-24M-6 4v-30M5 4v-28M16 8v-22M-14 16l-14-13"
    return group(
        polygon(octagon(52), WHITE, **outlined(3)),
        polygon(octagon(45), livery.fill),
        stroke(palm, INK, 14),
        circle(0, 11, 24, INK),
        stroke(palm, WHITE, 9),
        circle(0, 11, 21.5, WHITE),
        group(pieces.token(livery, 11), y=12),
        scale=round(radius / 50, 3),
    )


@cache
def captains_cap(width: float) -> Svg:
    """It sits on the origin."""
    return group(
        path("M-36 -8q-22-14-10-28q46-26 92 0q12 14-10 28z", WHITE, **outlined(4)),
        path("M-38 -12h76v12q-38 20-76 0z", "#1b4679", **outlined(4)),
        circle(0, -28, 8, SUN, **outlined(3)),
        scale=round(width / 100, 3),
    )


@cache
def counter(design: Design, count: int, places: int) -> Svg:
    """The Captain's count, as a row of mascots."""
    discs = []
    for place in range(places):
        mascot = [picture(design.package, design.mascot, 56)] if place < count else []
        disc = circle(0, 0, 32, WHITE, opacity=1 if mascot else 0.4, **outlined(3))
        discs.append(group(disc, *mascot, x=(place - (places - 1) / 2) * 76))
    return join(discs)
