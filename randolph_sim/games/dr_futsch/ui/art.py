"""Dr. Futsch's face, its eight features, the cards and the detectives' office. A face fills a square of side 100."""

from collections.abc import Sequence
from functools import cache

from randolph_sim.games.dr_futsch.deck import DECK, TRAITS
from randolph_sim.scene.layouts import Points
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, rect, stroke, text
from randolph_sim.scene.theme import GOLD, INK, OXBLOOD, PAPER, SERIF, WHITE, WOOD

WIDTH, HEIGHT = 600, 584
WALL, DESK, SKIN, CARD_BACK = "#24434a", "#5d3a22", "#f3cfa4", "#7c2a2a"
POSTER = (112, 136)
ROSTER_X, ROSTER_TOP, ROSTER_HEIGHT = 222, 58, 196
HAND_Y, PILE = 318, (66, 480)
TILE_WIDTH, TILE_HEIGHT = 108, 96

HEAD = join(
    [
        path("M-34 50Q-32 34-12 32H12Q32 34 34 50Z", "#8794a0"),
        ellipse(-26, 0, 5, 7, SKIN, stroke=INK, stroke_width=1.2),
        ellipse(26, 0, 5, 7, SKIN, stroke=INK, stroke_width=1.2),
        ellipse(0, 0, 25, 32, SKIN, stroke=INK, stroke_width=1.4),
        circle(-9, -6, 2.4, INK),
        circle(11, -6, 2.4, INK),
        stroke("M-17-15L-5-12M17-16L5-12M0-5Q7 6-1 7M-7 18Q2 21 9 16", INK, 1.6),
    ]
)
FEATURES = [
    join(
        [
            path("M-20-24L-23-48H23L20-24Z", "#2c2540"),
            rect(-20.5, -32, 41, 7, "#d6452f"),
            rect(-35, -26, 70, 6, "#2c2540", rx=3),
        ]
    ),
    join(
        [
            stroke("M-26-8H-20M-2-7H2M20-8H26", "#123f8c", 3),
            *(circle(x, -6, 9, "#7fc4f566", stroke="#123f8c", stroke_width=3.6) for x in (-11, 11)),
        ]
    ),
    path("M0 8Q-8 4-14 10Q-21 14-27 6Q-26 21-12 18Q-4 17 0 13Q4 17 12 18Q26 21 27 6Q21 14 14 10Q8 4 0 8Z", "#1d1612"),
    path("M-25 5Q-18 24 0 23Q18 24 25 5Q29 28 13 36L0 42L-13 36Q-29 28-25 5Z", "#d2691e", stroke="#7a3508"),
    stroke("M-22-19L-14 11M-25-12L-16-15M-23-3L-13-6M-21 6L-11 3", "#d0102a", 3),
    join(
        [
            stroke("M6 19Q20 20 26 28H36", "#3d2412", 4),
            path("M31 13H46V25Q46 33 38 33Q31 33 31 25Z", "#8a4a1c", stroke=INK, stroke_width=1.4),
            stroke("M39 9Q34 3 40-2Q46-7 40-13", "#8d99a3", 3),
        ]
    ),
    join([circle(-31, 14, 8.5, stroke=INK, stroke_width=6), circle(-31, 14, 8.5, stroke="#ffc71f", stroke_width=4)]),
    join(
        [
            path("M0 42L-21 33V50ZM0 42L21 33V50Z", "#1fa35c", stroke="#0c4528", stroke_width=1.5),
            circle(0, 42, 4.5, "#0c4528"),
        ]
    ),
]
# From the back to the front, so that no feature covers a smaller one.
PAINTING_ORDER = [
    TRAITS.index(name) for name in ["beard", "bow tie", "hat", "glasses", "scar", "earring", "moustache", "pipe"]
]


def layers(traits: Sequence[int]) -> list[Svg]:
    return [HEAD, *(FEATURES[trait] for trait in PAINTING_ORDER if trait in traits)]


def face(traits: Sequence[int], scale: float, x: float = 0, y: float = 0) -> Svg:
    return group(*layers(traits), x=x, y=y, scale=scale)


def stranger() -> Svg:
    shape = path("M-36 50Q-34 32-14 27Q-26 16-26-4Q-26-36 0-36Q26-36 26-4Q26 16 14 27Q34 32 36 50Z", "#30282b")
    return group(shape, text("?", 0, 0, 42, PAPER, font_family=SERIF), scale=1.45)


def poster(heading: str, portrait: Svg, caption: str) -> Svg:
    return group(
        rect(-90, -112, 186, 230, "#000", opacity=0.3),
        rect(-93, -116, 186, 230, PAPER, stroke="#b59c68", stroke_width=2),
        circle(0, -109, 4.5, OXBLOOD),
        text(heading, 0, -87, 26, OXBLOOD, font_family=SERIF),
        rect(-80, -70, 160, 150, "#e6d7b2"),
        group(portrait, y=7),
        text(caption, 0, 97, 17),
        turn=-1.5,
    )


def answer_badge(answer: int, radius: float) -> Svg:
    return join([circle(0, 0, radius, GOLD, stroke=INK, stroke_width=1.5), text(str(answer), 0, 0, radius * 1.5)])


def card(number: int, answer: int) -> Svg:
    return join(
        [
            rect(-38, -46, 80, 98, "#000", rx=7, opacity=0.3),
            rect(-40, -49, 80, 98, WHITE, rx=7, stroke=INK, stroke_width=1.2),
            face(DECK.faces[number], 0.8, y=-5),
            group(answer_badge(answer, 14), x=27, y=40),
        ]
    )


def card_back(answer: int) -> Svg:
    """Another investigator's card: all that can be known of it is its answer."""
    back = rect(-13, -16, 26, 32, CARD_BACK, rx=4, stroke=PAPER, stroke_width=1.5)
    return join([back, text(str(answer), 0, 0, 21, WHITE)])


def pile() -> Svg:
    backs = [rect(-40 + 3 * n, -49 - 3 * n, 80, 98, CARD_BACK, rx=7, stroke=PAPER, stroke_width=2) for n in range(3)]
    lens = [circle(2, -12, 17, "#ffffff30", stroke=GOLD, stroke_width=4), stroke("M14 1L28 18", GOLD, 7)]
    return join([*backs, *lens])


tile_centre = Points(4, 190, 426, TILE_WIDTH + 6, TILE_HEIGHT + 5).centre


def tile_frame(fill: str = "none", **style: str | float) -> Svg:
    return rect(-TILE_WIDTH / 2, -TILE_HEIGHT / 2, TILE_WIDTH, TILE_HEIGHT, fill, rx=16, **style)


def tile(trait: int, fill: str = PAPER) -> Svg:
    portrait = group(group(HEAD, opacity=0.6), FEATURES[trait], y=-11, scale=0.7)
    return join([tile_frame(fill, stroke=INK, stroke_width=1.2), portrait, text(TRAITS[trait], 0, 35, 18)])


@cache
def office(with_tiles: bool) -> Svg:
    stripes = [rect(x, 8, 14, 252, "#ffffff08") for x in range(20, WIDTH - 20, 34)]
    grain = [stroke(f"M14 {y}Q200 {y - 7} 330 {y}T586 {y}", "#00000018", 2) for y in range(282, HEIGHT - 10, 26)]
    tiles = [group(tile(n), x=tile_centre(n)[0], y=tile_centre(n)[1]) for n in range(len(TRAITS)) if with_tiles]
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, DESK, rx=14),
            rect(8, 8, WIDTH - 16, 252, WALL, rx=8),
            *stripes,
            rect(0, 256, WIDTH, 7, WOOD),
            *grain,
            text("DR. FUTSCH", ROSTER_X + 4, 33, 28, GOLD, "start", font_family=SERIF, letter_spacing=2),
            *tiles,
            group(pile(), x=PILE[0], y=PILE[1]),
        ]
    )
