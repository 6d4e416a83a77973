"""The board: any map's streets, with houses, parks and trees fitted between them. A place is a complex number."""

import cmath
import json
import math
from functools import lru_cache

from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.games.stop.city import City
from randolph_sim.games.stop.ui import art
from randolph_sim.scene.svg import Point, Svg, circle, ellipse, group, join, polygon, rect, stroke, text, through
from randolph_sim.scene.theme import INK, WHITE

WIDTH, HEIGHT = 720, 884
LEFT, TOP, ACROSS, DOWN = 60, 96, 6.0, 7.2
FRAME = 12
KERB = 17  # from the middle of a street to the edge of its pavement
SQUARE = 27  # the same for a point
HOUSE = 12  # half of a house's depth
LOT = 27  # between the places where a tree is tried
GROUND, PAVEMENT, ASPHALT, COBBLES, GRASS = "#e6d7b4", "#f8f1de", "#6a6d75", "#b79b72", "#b1cd8b"
ROOFS = [("#d9a07c", "#c4835e"), ("#e3b78c", "#cf9c6c"), ("#c9a398", "#b1857a"), ("#b9bab0", "#9fa196")]

Street = tuple[complex, complex]


def centre(city: City, point: int) -> Point:
    return LEFT + ACROSS * city.xs[point], TOP + DOWN * city.ys[point]


def bearing(city: City, start: int, end: int) -> float:
    """Clockwise from straight up."""
    return math.degrees(cmath.phase((complex(*centre(city, end)) - complex(*centre(city, start))) * 1j))


def _outline(streets: list[Street]) -> str:
    return "".join(through([(start.real, start.imag), (end.real, end.imag)]) for start, end in streets)


def _inside(place: complex, corners: list[complex]) -> bool:
    crossings = 0
    for one, other in zip(corners, corners[1:] + corners[:1], strict=True):
        if (one.imag > place.imag) != (other.imag > place.imag):
            crossings += place.real < (one + (other - one) * (place.imag - one.imag) / (other - one).imag).real
    return crossings % 2 == 1


class Town:
    def __init__(self, city: City) -> None:
        self.city = city
        self.places = places = [complex(*centre(city, point)) for point in range(city.size)]
        self.roads = [(places[start], places[end]) for start, ends in enumerate(city.ahead) for end in ends]
        self.alleys = [
            (places[start], places[end])
            for start, ends in enumerate(city.beside)
            for end in ends
            if start < end and city.ys[start] == city.ys[end]
        ]
        self.ways_out = [(places[point], places[point] - 70j) for point in city.exits]
        self.parks = [[places[point] for point in park] for park in city.parks]
        self.spans = [
            (start, (end - start) / abs(end - start), abs(end - start))
            for start, end in self.roads + self.alleys + self.ways_out
        ]
        self.taken = [(place, float(SQUARE)) for place in places]
        self.rng = KeyedRandom(city.size)

    def clearance(self, place: complex, enough: float = 0) -> float:
        """To the nearest pavement or the frame; or anything less than `enough`, as soon as that is certain."""
        least = min(place.real, place.imag, WIDTH - place.real, HEIGHT - place.imag) - FRAME
        for start, heading, length in self.spans:
            along = (place - start) / heading
            if abs(along.imag) - KERB < least:
                least = min(least, abs(along - min(max(along.real, 0), length)) - KERB)
                if least < enough:
                    break
        return least

    def claim(self, place: complex, radius: float) -> bool:
        if any(abs(place - other) < radius + reach for other, reach in self.taken):
            return False
        if self.clearance(place, radius) < radius:
            return False
        self.taken.append((place, radius))
        return True

    def in_park(self, place: complex) -> bool:
        return any(_inside(place, park) for park in self.parks)

    def ponds(self) -> list[Svg]:
        ponds = []
        for park in self.parks:
            place = sum(park) / len(park)
            radius = min(self.clearance(place) - 4, 36)
            if radius > HOUSE and _inside(place, park) and self.claim(place, radius):
                water = ellipse(0, 0, radius, radius * 0.75, "#9ccbdc", stroke=PAVEMENT, stroke_width=3)
                ripples = stroke("M-12 -4q4 -4 8 0t8 0M-4 7q4 -4 8 0t8 0", WHITE, 1.5)
                ponds.append(group(group(water, turn=-50), ripples, x=place.real, y=place.imag))
        return ponds

    def house(self, place: complex, heading: complex) -> Svg:
        lit, shaded = pick(self.rng, ROOFS)
        depth = pick(self.rng, [HOUSE - 3, HOUSE - 1, HOUSE])
        roof = [rect(-11, -depth, 22, 2 * depth, lit, stroke="#80674e"), rect(-11, 0, 22, depth, shaded)]
        return group(*roof, x=round(place.real), y=round(place.imag), turn=round(math.degrees(cmath.phase(heading))))

    def houses(self) -> list[Svg]:
        """A terrace along each side of each street, and a second behind it where there is room."""
        houses = []
        for setback in (KERB + HOUSE + 1, KERB + 3 * HOUSE + 8):
            for start, heading, length in self.spans:
                for along in range(SQUARE, int(length) - HOUSE, HOUSE + 1):
                    for side in (-1j, 1j):
                        place = start + heading * (along + side * setback)
                        if self.claim(place, HOUSE + 0.5):
                            houses.append(self.tree(place) if self.in_park(place) else self.house(place, heading))
        return houses

    def tree(self, place: complex) -> Svg:
        radius = pick(self.rng, [7, 8, 10])
        x, y = round(place.real + 5 * self.rng.random() - 2), round(place.imag + 5 * self.rng.random() - 2)
        return join([circle(x, y, radius, "#6f9e5c"), circle(x - 2, y - 2, radius - 4, "#8fba73")])

    def trees(self) -> list[Svg]:
        lots = [complex(x + y % 2 * LOT / 2, y) for y in range(LOT, HEIGHT, LOT) for x in range(LOT, WIDTH, LOT)]
        return [self.tree(place) for place in lots if self.rng.random() < 0.6 and self.claim(place, 9)]

    def streets(self) -> list[Svg]:
        roads, alleys = _outline(self.roads + self.ways_out), _outline(self.alleys)
        chevrons = []
        for start, end in self.roads:
            middle, heading = (start + end) / 2, (end - start) / abs(end - start)
            corners = [middle + heading * corner for corner in (-4 - 6j, 4, -4 + 6j)]
            chevrons.append(through((corner.real, corner.imag) for corner in corners))
        return [
            stroke(roads + alleys, PAVEMENT, 2 * KERB),
            *(circle(place.real, place.imag, SQUARE, PAVEMENT) for place in self.places),
            stroke(alleys, COBBLES, 18),
            stroke(alleys, "#7d6543", 7, stroke_dasharray="0.1 11"),
            stroke(roads, ASPHALT, 25),
            stroke("".join(chevrons), "#bfe0ff", 3),
            *(group(art.exit_arrow(), x=end.real, y=end.imag + 12) for _, end in self.ways_out),
        ]

    def points(self) -> list[Svg]:
        city, discs = self.city, []
        for point, place in enumerate(self.places):
            fill = art.BLUE.fill if point in city.police else art.RED.fill if point == city.thief else WHITE
            disc = circle(0, 0, 20, fill, stroke=ASPHALT, stroke_width=4)
            label = text(
                city.names[point], 0, 0, 20 if len(city.names[point]) < 3 else 15, INK if fill == WHITE else WHITE
            )
            discs.append(group(disc, label, x=place.real, y=place.imag))
        return discs


def board(city: City) -> Svg:
    return _board(city.key)


@lru_cache(maxsize=4)
def _board(content: str) -> Svg:
    town = Town(City(json.loads(content)))
    return join(
        [
            rect(0, 0, WIDTH, HEIGHT, art.BLUE.shade, rx=16),
            rect(FRAME - 2, FRAME - 2, WIDTH - 2 * FRAME + 4, HEIGHT - 2 * FRAME + 4, GROUND, rx=8),
            *(polygon([(corner.real, corner.imag) for corner in park], GRASS) for park in town.parks),
            *town.ponds(),
            *town.houses(),
            *town.trees(),
            *town.streets(),
            *town.points(),
        ]
    )
