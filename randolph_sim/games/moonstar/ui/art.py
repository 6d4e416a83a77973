"""Moonstar's night sky: the wheel of the zodiac, moons, planets and the sand timer."""

from functools import cache

from randolph_sim.engine.auction import Auction
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games._corona.ui import art
from randolph_sim.scene import pieces
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, polygon, rect, star, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, PAPER, WHITE

NIGHT, DEEP = "#0d1230", "#090c22"
SKIES = ["#1c2a63", "#28397e"]
URGENT_SECONDS = 10
SKY_SEED = 49

# From Aries to Pisces, each within 12 of the origin.
SIGNS = [
    "M-10-2C-15-12-1-16 0 11C1-16 15-12 10-2",
    "M-10-11Q-7-3 0-3Q7-3 10-11M0-3a7 7 0 1 0 .1 0",
    "M-10-11Q0-6 10-11M-10 11Q0 6 10 11M-4-8V8M4-8V8",
    "M11-6Q0-12-9-7a4 4 0 1 0 .1 0M-11 6Q0 12 9 7a4 4 0 1 0-.1 0",
    "M-4 0a4 4 0 1 0 .1 .1C-10-15 11-15 5 0Q1 12 10 9",
    "M-12-9Q-9-9-9-4V8M-9-4Q-5-14-2-4V8M-2-4Q2-14 5-4V4Q5 10 9 12M5-2Q14-6 10 4Q8 9 1 11",
    "M-11 9H11M-11 3H-4a6.5 6.5 0 1 1 8 0H11",
    "M-13-9Q-10-9-10-4V8M-10-4Q-6-14-3-4V8M-3-4Q1-14 4-4V4Q4 9 12 8M9 4l3 4-3 4",
    "M-10 10L10-10M0-10H10V0M-8-1L1 8",
    "M-12-8Q-8-9-6 4Q-2-18 1-4Q2 9 8 7a4 4 0 1 0-4-4Q3 11-3 11",
    "M-12-2l6-5 3 5 6-5 3 5 6-5M-12 8l6-5 3 5 6-5 3 5 6-5",
    "M-9-11Q0 0-9 11M9-11Q0 0 9 11M-9 0H9",
]


@cache
def _sky() -> Svg:
    rng = KeyedRandom(SKY_SEED)
    fields, specks = [], []
    for place, sign in enumerate(SIGNS):
        x, y = art.at(art.SEATS, place)
        fields += [
            path(art.sector(place, art.HUB, art.RIM), SKIES[place % 2], stroke=BRASS, stroke_width=1.5),
            group(star(8, art.SEAT_RADIUS, 21, DEEP, opacity=0.55), x=x, y=y),
            group(stroke(sign, "#d8c588", 2), x=x, y=y, scale=1.1),
        ]
    for _ in range(150):
        x, y = art.WIDTH * rng.random(), 600 * rng.random()
        if (x - art.MIDDLE) ** 2 + (y - art.MIDDLE) ** 2 > art.TRAIL**2:
            specks.append(circle(x, y, 0.6 + 1.2 * rng.random(), WHITE, opacity=0.45))
    return join(
        [
            rect(0, 0, art.WIDTH, art.HEIGHT, NIGHT),
            *fields,
            *specks,
            circle(art.MIDDLE, art.MIDDLE, art.RIM, stroke=GOLD, stroke_width=5),
            circle(art.MIDDLE, art.MIDDLE, art.TRAIL, stroke=BRASS, stroke_width=1, stroke_dasharray="2 5"),
            circle(art.MIDDLE, art.MIDDLE, art.NUMBERS, stroke=DEEP, stroke_width=26, opacity=0.6),
            circle(art.MIDDLE, art.MIDDLE, art.HUB, DEEP, stroke=GOLD, stroke_width=3),
            art.numbers("#e6d9ab"),
            art.desk(SKIES[0], BRASS),
        ]
    )


class Zodiac(art.Skin):
    piece, place, prize = "moon", "star", "planet"

    def backdrop(self) -> Svg:
        return _sky()

    def draw_piece(self, radius: float, die: int | None, label: str) -> Svg:
        """A moon waxes as it moves: a crescent before, and full and golden after."""
        if die is not None:
            disc = circle(0, 0, 20, "#ffe08a", stroke=BRASS, stroke_width=2)
            face = text(label, 0, 0, 23, INK) if label else star(4, 12, 4, BRASS)
            return group(disc, face, scale=round(radius / 20.5, 3))
        return group(
            circle(0, 0, 20, "#aab4cf", stroke=DEEP, stroke_width=1.5),
            path("M0-19A19 19 0 1 1-14 13A21 21 0 0 0 0-19Z", WHITE),
            *(circle(x, y, size, "#8792b4") for x, y, size in [(-9, -6, 4), (-4, 3, 2.2), (-13, 4, 1.8)]),
            scale=round(radius / 20.5, 3),
        )

    def draw_prize(self, value: int, turn: float) -> Svg:
        """The richer planets have a ring."""
        ringed = value >= 10
        body, shade = ("#f2973a", "#c2641a") if ringed else ("#55c7c0", "#2b8f96")
        radius = 28 if ringed else 25
        back = group(ellipse(0, 0, 40, 12, stroke="#ffe3a8", stroke_width=5), turn=-24) if ringed else Svg()
        globe = group(
            circle(0, 0, 25, body, stroke=DEEP, stroke_width=1.5),
            path("M17-18A25 25 0 0 1-18 17A30 30 0 0 0 17-18Z", shade),
            scale=radius / 25,
        )
        return join([back, globe, text(str(value), -1, -1, 31, INK)])

    def draw_die(self, index: int, face: int, side: float) -> Svg:
        return pieces.pip_die(face, side)

    def draw_clock(self, auction: Auction) -> Svg:
        left = auction.seconds_left / auction.terms.seconds
        upper, lower = 25 * left**0.5, 25 * (1 - left)
        colour = "#ff7a63" if auction.seconds_left <= URGENT_SECONDS else PAPER
        timer = group(
            polygon(
                [(-17, -28), (17, -28), (2, 0), (17, 28), (-17, 28), (-2, 0)], "#33458f", stroke=PAPER, stroke_width=1.5
            ),
            polygon([(0, 0), (-upper * 0.58, -upper), (upper * 0.58, -upper)], GOLD),
            polygon([(-15, 27), (15, 27), (0, 27 - lower)], GOLD),
            stroke("M0 0V27", GOLD, 1),
            stroke("M-20-30H20M-20 30H20", BRASS, 5),
            x=20,
            y=-8,
        )
        return join([timer, text(str(auction.seconds_left), -6, -16, 50, colour, "end")])
