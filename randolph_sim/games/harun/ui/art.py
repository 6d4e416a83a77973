"""Harun's palace: twelve rooms round a pool, sages and their turbans, carpets, and the count of Kismet."""

from functools import cache

from randolph_sim.engine.auction import NOBODY, Auction
from randolph_sim.games._corona.position import STARS
from randolph_sim.games._corona.ui import art
from randolph_sim.scene import pieces
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, rect, square, star, stroke, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, PAPER, WHITE

DUSK, POOL, TILE, WALL = "#33172e", "#0f4552", "#1f8a94", "#8a5630"
FLOORS = ["#ecd5a4", "#dfc088"]
# A turban and its die, and the colour of the pips.
COLOURS = [
    ("#e0402f", WHITE),
    ("#f58f29", INK),
    ("#f7d838", INK),
    ("#2f9e55", WHITE),
    ("#2f7fe0", WHITE),
    ("#9a55cf", WHITE),
    (WHITE, INK),
]
ARCH = "M-43 42V-2C-58-28-16-32 0-45C16-32 58-28 43-2V42Z"
URGENT_SECONDS = 5


@cache
def _palace() -> Svg:
    lattice = [
        group(star(8, 24, 17, "none", stroke="#53294a", stroke_width=1.5), x=x, y=y)
        for x in range(25, art.WIDTH, 50)
        for y in range(25, 600, 50)
        if (x - art.MIDDLE) ** 2 + (y - art.MIDDLE) ** 2 > (art.RIM - 10) ** 2
    ]
    rooms = []
    for room in range(STARS):
        (x, y), (seat_x, seat_y), turn = art.at(art.FIELDS, room), art.at(art.SEATS, room), room * art.SECTOR
        rooms += [
            path(art.sector(room, art.HUB, art.RIM), FLOORS[room % 2], stroke=WALL, stroke_width=4),
            group(path(ARCH, "#c79a5e", stroke=WALL, stroke_width=1.5, opacity=0.6), x=x, y=y, turn=turn),
            group(
                star(8, 19, 13, "none", stroke=WALL, stroke_width=1.5),
                circle(0, 0, 5, TILE),
                x=seat_x,
                y=seat_y,
                opacity=0.5,
            ),
        ]
    middle = (art.MIDDLE, art.MIDDLE)
    return join(
        [
            rect(0, 0, art.WIDTH, art.HEIGHT, DUSK),
            *lattice,
            *rooms,
            circle(*middle, art.RIM, stroke=TILE, stroke_width=10),
            circle(*middle, art.RIM, stroke=PAPER, stroke_width=4, stroke_dasharray="4 8.79"),
            circle(*middle, art.NUMBERS, stroke="#17707a", stroke_width=26),
            circle(*middle, art.HUB, POOL, stroke=GOLD, stroke_width=3),
            group(star(8, 98, 75, "none", stroke=TILE, stroke_width=1.5, opacity=0.5), x=art.MIDDLE, y=art.MIDDLE),
            art.numbers(WHITE),
            art.desk("#4b2443", BRASS),
        ]
    )


class Palace(art.Skin):
    piece, place, prize = "sage", "room", "carpet"

    def backdrop(self) -> Svg:
        return _palace()

    def draw_piece(self, radius: float, die: int | None, label: str) -> Svg:
        parts = [
            path("M-17 20Q-16-2 0-3Q16-2 17 20Z", "#3b3470", stroke=INK, stroke_width=1.2),
            circle(0, -8, 10, "#d9a06b", stroke=INK, stroke_width=1.2),
            path("M-9.5-6Q0 0 9.5-6Q9 6 0 12Q-9 6-9.5-6Z", WHITE, stroke=INK, stroke_width=0.8),
            *(circle(x, -8, 1.3, INK) for x in (-3.8, 3.8)),
        ]
        if die is not None:
            parts += [
                ellipse(0, -17, 14, 8, COLOURS[die][0], stroke=INK, stroke_width=1.2),
                stroke("M-12-20Q-4-19 0-11M12-20Q4-19 0-11", INK, 0.8),
                circle(0, -17, 2.4, GOLD, stroke=INK, stroke_width=0.6),
            ]
        if label:
            parts.append(group(art.badge(label, 10.5), y=13))
        return group(*parts, scale=round(radius / 20, 3))

    def draw_prize(self, value: int, turn: float) -> Svg:
        """Red for 5, and green for 10."""
        wool = "#1f7a48" if value >= 10 else "#b92b27"
        rug = group(
            stroke("".join(f"M{x}-32V32" for x in range(-21, 22, 6)), "#7b4a21", 2),
            rect(-26, -27, 52, 54, wool, stroke=INK, stroke_width=1.2),
            rect(-22, -23, 44, 46, stroke=GOLD, stroke_width=2.5, stroke_dasharray="4 2"),
            turn=turn,
        )
        return join([rug, text(str(value), 0, 0, 28, WHITE)])

    def draw_die(self, index: int, face: int, side: float) -> Svg:
        body, ink = COLOURS[index]
        pips = [circle(x * side / 4, y * side / 4, side / 10, ink) for x, y in pieces.PIPS[face]]
        return pieces.die(join([square(side * 0.9, rx=side / 6, stroke=WHITE, opacity=0.35), *pips]), side, body)

    def draw_clock(self, auction: Auction) -> Svg:
        left = auction.seconds_left
        title, count = (
            ("Time", left) if auction.leader == NOBODY else ("Kismet", auction.terms.quiet_seconds - left + 1)
        )
        colour = "#ff8a70" if left <= URGENT_SECONDS else GOLD
        return join([text(title, 38, -28, 22, PAPER, "end"), text(str(count), 38, 12, 50, colour, "end")])
