"""A toy village from above, with its roads, two cars and the switches' levers."""

import math
from functools import cache

from randolph_sim.games.arale_chan.roads import SECTION, SIZE, Circuit
from randolph_sim.scene import pieces
from randolph_sim.scene.marks import ring
from randolph_sim.scene.svg import Point, Svg, circle, group, join, path, polygon, rect, star, stroke, text, through
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, PAPER, WHITE, Livery

SEATS = [LIVERIES[2], LIVERIES[3]._replace(fill="#2fbf77", mark=INK)]  # blue and pink are the cars'
STRIP = 64
HEIGHT = SIZE + STRIP
LAWNS = ["#cfe3a4", "#c3db96"]
TARMAC, KERB, NIGHT = "#565b66", "#f1ead6", "#262b38"
BLUE, PINK = "#2f74e0", "#ff7fb8"
ROOFS = ["#d9694c", "#e8a04a", "#8d7bc0"]
LEVER_OFFSET = 39
BLADE_STEPS = 11


class Layout:
    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        # The rules' points are whole numbers. Smoothing them keeps a car from trembling.
        self.points = [self._smoothed(2 * index) for index in range(len(circuit.points))]
        self.headings = [self._heading(step) for step in range(len(circuit.onward))]
        self.levers = [self._levers(switch) for switch in range(len(circuit.switches))]
        self.blades = [[self._blade(first) for first in branches] for branches in circuit.branches]
        self.backdrop = self._backdrop()

    def at(self, step: int) -> Point:
        return self.points[step >> 1]

    def ahead(self, step: int, distance: float) -> Point:
        """The point that far ahead of a step, in a straight line."""
        (x, y), angle = self.at(step), math.radians(self.headings[step])
        return x + distance * math.cos(angle), y + distance * math.sin(angle)

    def _on(self, step: int) -> int:
        return self.circuit.next_step(step, [0] * len(self.circuit.switches))

    def _smoothed(self, step: int) -> Point:
        around = [self.circuit.points[other >> 1] for other in (step, self._on(step), self._on(step ^ 1))]
        return round(sum(x for x, _ in around) / 3, 1), round(sum(y for _, y in around) / 3, 1)

    def _heading(self, step: int) -> int:
        (x, y), (next_x, next_y) = self.at(self._on(self._on(step ^ 1))), self.at(self._on(self._on(step)))
        return round(math.degrees(math.atan2(next_y - y, next_x - x)))

    def _levers(self, switch: int) -> list[Point]:
        """One for each seat, either side of the road, a little before the fork."""
        stem = self.circuit.facing.index(switch)
        (x, y), angle = self.ahead(stem, -14), math.radians(self.headings[stem])
        across, down = LEVER_OFFSET * math.sin(angle), -LEVER_OFFSET * math.cos(angle)
        sides = [(round(x + sign * across), round(y + sign * down)) for sign in (1, -1)]
        return sorted([(min(max(x, 20), SIZE - 20), min(max(y, 20), SIZE - 20)) for x, y in sides], key=sum)

    def _blade(self, first: int) -> Svg:
        steps = [self._on(first ^ 1) ^ 1, first]
        while len(steps) < BLADE_STEPS:
            steps.append(self._on(steps[-1]))
        line, (x, y) = through(map(self.at, steps)), self.at(steps[-1])
        tip = polygon([(15, 0), (-3, -11), (-3, 11)], WHITE, stroke=INK, stroke_width=2.5, stroke_linejoin="round")
        return join(
            [stroke(line, INK, 13), group(tip, x=x, y=y, turn=self.headings[steps[-1]]), stroke(line, WHITE, 8)]
        )

    def _backdrop(self) -> Svg:
        circuit = self.circuit
        lawns = [
            rect(column * SECTION, row * SECTION, SECTION, SECTION, LAWNS[(column + row) % 2])
            for column in (0, 1)
            for row in (0, 1)
        ]
        roads = "".join(
            through([road[0], *self.points[first:end], road[-1]])
            for road, (first, end) in zip(circuit.roads, circuit.spans, strict=True)
        )
        return join(
            [
                *lawns,
                *self._village(),
                stroke(roads, KERB, 44),
                stroke(roads, TARMAC, 36),
                stroke(roads, "#3f434c", 3),
                path(f"M{SECTION} 0v{SIZE}M0 {SECTION}h{SIZE}", stroke=INK, stroke_width=2, opacity=0.25),
                *map(self._number, range(len(circuit.switches))),
                rect(0, SIZE, SIZE, STRIP, NIGHT),
            ]
        )

    def _number(self, switch: int) -> Svg:
        """Painted on the road before the fork, for the log and the hints to name."""
        x, y = self.ahead(self.circuit.facing.index(switch), -22)
        return join([circle(x, y, 14, TARMAC), text(str(switch + 1), x, y, 21, KERB)])

    def _village(self) -> list[Svg]:
        taken = [*self.points[::3], *(lever for pair in self.levers for lever in pair)]
        built: list[Point] = []
        parts = []
        for index in range(320):
            spot = (22 + (SIZE - 44) * (index * 0.7549 % 1), 22 + (SIZE - 44) * (index * 0.5698 % 1))
            if any(math.dist(spot, other) < 54 for other in built):
                continue
            room = min(math.dist(spot, other) for other in taken)
            if room > 44:
                built.append(spot)
                is_house = room > 56 and len(built) % 4
                parts.append(group(_house(ROOFS[index % 3]) if is_house else _tree(), x=spot[0], y=spot[1]))
        return parts


def _house(roof: str) -> Svg:
    return join(
        [
            pieces.shadow(24, 5, 20),
            rect(-18, -4, 36, 24, PAPER, stroke="#8b7d62", stroke_width=1.5),
            polygon([(-24, -2), (-14, -21), (14, -21), (24, -2)], roof),
            rect(-12, 6, 9, 14, "#8b6a48"),
            rect(3, 4, 10, 9, "#9cc8e6"),
        ]
    )


def _tree() -> Svg:
    crowns = [(-7, 4, 11, "#6fa057"), (8, 4, 10, "#7bad60"), (0, -6, 12, "#8aba6b")]
    return join(circle(x, y, radius, fill) for x, y, radius, fill in crowns)


@cache
def car(police: bool, driver: Livery | None, flash: bool = False) -> Svg:
    """It faces right, in a ring of its player's colour."""
    ring = [circle(0, 0, 28, driver.fill, fill_opacity=0.55, stroke=driver.fill, stroke_width=4)] if driver else []
    wheels = [rect(x, y, 10, 6, INK, rx=2) for x in (-16, 6) for y in (-15, 9)]
    body = [
        rect(-21, -12, 42, 24, BLUE if police else PINK, rx=7 if police else 11, stroke=INK, stroke_width=2.5),
        path("M5-9l7 2q2 7 0 14l-7 2z", "#dff3ff", stroke=INK, stroke_width=1.5),
        *(circle(18, y, 2.5, "#fff3a8") for y in (-6, 6)),
    ]
    if police:
        lamps = ["#ff3b30", "#7fe3ff"][:: -1 if flash else 1]
        roof = [rect(-13, -9, 17, 18, WHITE, rx=3), rect(-8, -9, 7, 9, lamps[0]), rect(-8, 0, 7, 9, lamps[1])]
    else:
        roof = [circle(-7, 0, 8.5, "#e2bd76", stroke=INK, stroke_width=1.5), text("¥", -7, 0, 13)]
    return join([*ring, *wheels, *body, *roof])


@cache
def lever(owner: Livery | None) -> Svg:
    """A player's marker, or the plain knob of a switch that nobody owns."""
    if owner is None:
        return rect(-16, -16, 32, 32, WHITE, rx=7, stroke=INK, stroke_width=2.5)
    return join([pieces.token(owner, 18), circle(0, 0, 19, stroke=INK, stroke_width=2.5)])


@cache
def key_cap(key: str, livery: Livery, owned: bool) -> Svg:
    if owned:
        cap = circle(0, 0, 20, livery.fill, stroke=INK, stroke_width=2.5)
        return group(cap, group(pieces.token(livery, 9), x=15, y=15), text(key, 0, 0, 25), class_="rnd-key")
    return join([lever(None), text(key, 0, -2, 23, class_="rnd-key"), rect(-11, 10, 22, 4, livery.fill)])


def route(points: list[Point], livery: Livery) -> Svg:
    return stroke(through(points), livery.fill, 9, opacity=0.9)


PLACE_MARK = circle(0, 0, 8, GOLD, stroke=INK, stroke_width=2)
CHOICE_RING = ring(36, GOLD, 6, class_="rnd-pulse")
CLAIM_RING = ring(28, GOLD, 6, class_="rnd-pulse")
CRASH = join([star(11, 62, 36, "#ff5a3c", stroke=INK, stroke_width=3), star(11, 44, 26, "#ffe14d")])


@cache
def heading_mark(degrees: int) -> Svg:
    arrow = polygon([(14, 0), (-8, -12), (-3, 0), (-8, 12)], INK)
    return group(circle(0, 0, 22, GOLD, stroke=INK, stroke_width=2.5), arrow, turn=degrees)


def timer(share: float, seconds: int) -> Svg:
    """From the middle of the strip."""
    sand = rect(-130, -10, round(200 * share), 20, "#ff6b57" if seconds <= 5 else PAPER, rx=10)
    return join([rect(-130, -10, 200, 20, "#ffffff26", rx=10), sand, text(f"{seconds} s", 140, 0, 28, PAPER, "end")])


@cache
def role(police: bool, driver: Livery | None) -> Svg:
    badge = [group(pieces.token(driver, 17), x=-62)] if driver else []
    word = text("chase" if police else "escape", 12, 0, 23, PAPER, "start")
    return join([*badge, group(car(police, None), x=-17), word])


def turned(picture: Svg, degrees: int) -> Svg:
    return group(picture, turn=degrees)
