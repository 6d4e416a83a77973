"""Drachenfels's figures and cards. Each stands on the origin."""

from functools import cache

from randolph_sim.games.drachenfels.hands import BRIDGE, CARD_NAMES, CLOUD, DRAGON, RAINBOW
from randolph_sim.scene import cards, pieces
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, rect, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, PAPER, SERIF, WHITE, WOOD, Livery

STEEL, SKIN, SCALES, WING, PLANK = "#cfd6dd", "#f3d2ae", "#6d3a96", "#f08a2c", "#c9954f"
SPECTRUM = ["#e0402f", "#f5922b", "#f9dc3e", "#47b356", "#3c8be0", "#8a4fb5"]
BAND = 4.6
CARD = cards.Size(104, 142)


def outlined(*parts: Svg) -> Svg:
    return group(*parts, stroke=INK, stroke_width=2, stroke_linejoin="round")


@cache
def dragon() -> Svg:
    body = outlined(
        path("M0-12L6-50L17-38L31-45L31-29L45-27L26-4Z", WING),
        path("M18 8Q47 14 45-8L52-6L45-22L35-9L40-9Q37 2 18-6Z", SCALES),
        path("M-10 6L-14 19H-2L0 8M12 6L11 19H23L21 5", SCALES),
        ellipse(5, -1, 22, 13, SCALES),
        path("M-20-38L-15-51L-12-38M-12-37L-3-46L-6-31", PAPER),
        path("M-14 5Q-23-8-16-23L-31-20Q-40-23-37-30L-22-39Q-6-43-5-29Q-4-18 6-12", SCALES),
    )
    details = [
        stroke("M8-14L7-44M12-14L29-41M17-12L39-26", "#9c4d08", 1.5),
        stroke("M-14-18Q-18-5-9 4Q2 10 14 7", "#f9dc3e", 4),
        circle(-19, -32, 3.6, "#f9dc3e"),
        circle(-20, -32, 1.7, INK),
        path("M-36-21Q-48-22-52-10L-46-12L-47-2Q-35-9-33-19Z", "#e0402f", stroke="#f9dc3e", stroke_width=1.5),
    ]
    return join([pieces.shadow(30, 8, 18), body, *details])


@cache
def knight(livery: Livery, armoured: bool, swift: bool) -> Svg:
    if armoured:
        head = [
            path("M0-42Q2-60 20-52Q14-48 17-38Q8-46 0-42Z", livery.fill),
            path("M-11-20V-34Q0-50 11-34V-20Q0-15-11-20Z", STEEL),
            rect(-8, -32, 16, 3, INK),
        ]
        sword = path("M20-2V-34L23-41L26-34V-2M15-3H31V1H25V9H21V1H15Z", STEEL)
    else:
        head = [circle(0, -28, 10, SKIN), path("M-13-30Q-6-48 14-42Q9-37 13-30Q0-34-13-30Z", livery.fill)]
        sword = group()
    shield = path("M-14-15H14V0Q12 12 0 17Q-12 12-14 0Z", livery.fill) if armoured else group()
    body = path("M-18 12Q-19-16-7-20H7Q19-16 18 12Q0 19-18 12Z", STEEL if armoured else livery.fill)
    badge = group(circle(0, 0, 11, GOLD, stroke=INK, stroke_width=1.5), text("×2", 0, 0, 14), x=-20, y=12)
    figure = [pieces.shadow(22, 8, 13), outlined(sword, body, *head, shield), group(pieces.emblem(livery, 7), y=-2)]
    return group(*figure, badge if swift else group(), scale=1.15)


def armour(livery: Livery) -> Svg:
    return outlined(
        path("M0-9Q2-22 13-16L10-8Z", livery.fill), path("M-9 10V-3Q0-16 9-3V10Z", STEEL), rect(-6, -1, 12, 2, INK)
    )


def princess() -> Svg:
    return join(
        [
            stroke("M3-37Q17-34 15-19", WHITE, 3),
            outlined(
                path("M-11 4L-4-13H4L11 4Z", "#f29ac0"), circle(0, -16, 6, SKIN), path("M-7-19L3-38L7-18Z", "#f29ac0")
            ),
        ]
    )


@cache
def shoes(livery: Livery | None) -> Svg:
    """What the princess wears, for one who has looked."""
    if livery is None:
        return join([circle(0, 0, 14, INK, stroke=PAPER, stroke_width=2), text("?", 0, 0, 21, PAPER)])
    slipper = outlined(path("M-16-11Q-6-9 0 0Q12-1 18 9H-1L-10 2V9H-15Z", livery.fill))
    return join(
        [circle(0, 0, 24, PAPER, stroke=GOLD, stroke_width=3), slipper, group(pieces.token(livery, 9), x=9, y=-12)]
    )


@cache
def bridge() -> Svg:
    """It runs from left to right."""
    planks = "".join(f"M{x}-17V17" for x in range(-44, 45, 11))
    return join(
        [
            rect(-56, -13, 112, 36, "#000", opacity=0.3),
            rect(-55, -17, 110, 34, PLANK, stroke=INK, stroke_width=2),
            stroke(planks, WOOD, 1.5),
            stroke("M-56-18H56M-56 18H56", "#4a3420", 5),
            circle(0, 0, 13, PAPER, stroke=WOOD, stroke_width=2),
        ]
    )


@cache
def rainbow(across: float, down: float) -> Svg:
    """An arch from the origin to another point."""
    side, arcs = 1 if across >= 0 else -1, []
    for index, colour in enumerate(SPECTRUM):
        out = (2.5 - index) * BAND
        start, end, top = -side * out, across + side * out, min(0, down) * 0.8 - 40 - 1.3 * out
        outline = f"M{start:g} 0C{start:g} {top:g} {end:g} {top:g} {end:g} {down:g}"
        arcs.append(path(outline, stroke=colour, stroke_width=BAND + 0.8))
    return join([*arcs, group(cloud(), scale=0.55), group(cloud(), x=across, y=down, scale=0.45)])


def cloud() -> Svg:
    return outlined(path("M-24 14A12 12 0 0 1-24-10A16 16 0 0 1 6-17A13 13 0 0 1 25-8A11 11 0 0 1 25 14Z", WHITE))


def _device(card: int) -> Svg:
    if card == RAINBOW:
        return group(rainbow(64, 0), x=-26, y=18, scale=0.82)
    if card == BRIDGE:
        arch = outlined(path("M-40 22V-2Q0-30 40-2V22H24Q0-14-24 22Z", PLANK))
        return join(
            [
                rect(-40, 14, 80, 14, "#3f86b5", rx=4),
                arch,
                stroke("M-40-12Q0-40 40-12M-24-8v-14M0-16v-10M24-8v-14", WOOD, 3),
            ]
        )
    if card == DRAGON:
        return group(dragon(), y=10, scale=0.86)
    if card == CLOUD:
        return join([group(cloud(), y=-6, scale=1.15), stroke("M-22 20l-5 10M-2 20l-5 10M18 20l-5 10", "#3c8be0", 4)])
    turn = outlined(path("M-30-4Q-14-34 16-20L20-29L33-5L6-3L11-11Q-12-20-22 0Z", GOLD))
    return join([turn, group(turn, turn=180)])


@cache
def face(card: int) -> Svg:
    rule = cards.outline(CARD, inset=5, stroke=BRASS, stroke_width=1.5)
    if card < RAINBOW:
        shoe = stroke("M-4 5Q-8-6 0-6Q8-6 4 5", WOOD, 3)
        prints = [group(shoe, x=17 * (step - card / 2), y=50) for step in range(card + 1)]
        return cards.card(
            CARD, rule, text(CARD_NAMES[card], 0, 2, 76, OXBLOOD, font_family=SERIF), *prints, paper=PAPER
        )
    name = text(CARD_NAMES[card], 0, 50, 21)
    return cards.card(CARD, rule, group(_device(card), y=-4), name, paper="#d5e9f5")


def back() -> Svg:
    return cards.back(CARD, OXBLOOD, group(circle(0, 0, 34, PAPER), group(dragon(), y=9, scale=0.55)))


def count_badge(words: str) -> Svg:
    """In a card's top left corner, which the next card leaves in sight."""
    badge = [rect(-22, -14, 44, 28, INK, rx=9), text(words, 0, 0, 24, WHITE)]
    return group(*badge, x=27 - CARD.width / 2, y=19 - CARD.height / 2)


def pile(top: Svg, count: int) -> Svg:
    return join([cards.pile(CARD, top, count, numbered=False), count_badge(str(count)) if count else group()])
