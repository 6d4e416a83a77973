"""The dragons' country: a lake with the King's castle, woods and heath, craters, and a rock in each corner."""

import math
from functools import cache, lru_cache

from randolph_sim.games._trails.ui import art as scenery
from randolph_sim.games.drachenfels.realm import SIDE, Realm
from randolph_sim.games.drachenfels.ui import art_pieces
from randolph_sim.scene import pieces
from randolph_sim.scene.marks import halo
from randolph_sim.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    path,
    polar,
    polygon,
    rect,
    star,
    stroke,
    text,
)
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, PAPER, SERIF, WHITE, WOOD

HEATH, MEADOW, ROAD, WATER, ROCK, LAVA = "#a9b565", "#c0c878", "#ecd9a6", "#4a98c9", "#857d76", "#f2622b"
WOODS = ["#3f7a45", "#2f6a40", "#568c45", "#7b8f3c"]
SPACE = 17
TABLE = 200  # the strip below the map, for the cards
HEIGHT = SIDE + TABLE
CARDS_Y = SIDE + 114
DECK_X, DISCARDS_X = 70, 196


def _blob(radius: float, roughness: float, corners: int = 14) -> list[Point]:
    return [polar(radius * (1 + roughness * math.sin(at * at * 1.7)), at * 360 / corners) for at in range(corners)]


def _rounded(radius: float, roughness: float, fill: str, **style: str | float) -> Svg:
    points = _blob(radius, roughness)
    return path(scenery.curve([*points, points[0]]), fill, **style)


def _wilds(lot: float) -> Svg:
    colour = WOODS[int(lot * 997) % len(WOODS)]
    if lot < 0.2:
        snow = path("M0-34L7-22L2-24L-2-19L-7-22Z", WHITE)
        return join([path("M-22 2L0-34L22 2Z", "#99918a"), path("M0-34L22 2H4Z", "#746c66"), snow])
    if lot < 0.3:
        return stroke("M-6 0l-2-7M0 0v-9M6 0l2-7", "#7b8f3c", 2)
    return scenery.fir(colour) if lot < 0.7 else scenery.oak(colour)


def _pit(radius: float) -> Svg:
    return join(
        [
            polygon(_blob(radius, 0.1), "#8a6a48", stroke="#5c452e", stroke_width=2),
            polygon(_blob(radius * 0.78, 0.12), "#38211a"),
            _rounded(radius * 0.5, 0.2, LAVA),
            _rounded(radius * 0.24, 0.25, "#ffd34d"),
        ]
    )


def heading(realm: Realm, gap: int) -> float:
    """The way in which a bridge lies over a gap."""
    ends = [realm.places[space] for space in [gap, *realm.net.beside[gap]]][-2:]
    return math.degrees(math.atan2(ends[-1][1] - ends[0][1], ends[-1][0] - ends[0][0]))


def _chasm(realm: Realm, moat: int) -> Svg:
    crack = "M2-74L-12-52L-9-36L-22-16L-19 12L-23 28L-9 48L3 74L8 50L21 30L17 10L23-12L13-34L14-52Z"
    parts = [path(crack, "#38211a", stroke="#5c452e", stroke_width=3), stroke("M2-48L-3-22L4-2L-4 22L2 46", LAVA, 6)]
    return group(*parts, x=realm.places[moat][0], y=realm.places[moat][1], turn=heading(realm, moat))


def tower_at(realm: Realm, stronghold: int) -> Point:
    x, y = realm.places[stronghold]
    return min(SIDE - 28, max(28, x + math.copysign(42, x - SIDE / 2))), max(88, y + 18)


def _stronghold(realm: Realm, space: int) -> Svg:
    (x, y), (tower_x, tower_y) = realm.places[space], tower_at(realm, space)
    keep = [group(art_pieces.princess(), y=-44), scenery.battlements(38, 48, 3, "#b3b0ad")]
    rock = [polygon(_blob(58, 0.08), "#5f5853"), polygon(_blob(49, 0.08), ROCK)]
    return join([group(*rock, x=x, y=y), group(*keep, x=tower_x, y=tower_y)])


def _space(realm: Realm, space: int) -> Svg:
    disc = circle(0, 0, SPACE, PAPER, stroke=WOOD, stroke_width=2)
    if space in realm.starts:
        disc = join(
            [
                circle(0, 0, SPACE + 8, PAPER, stroke=WOOD, stroke_width=2),
                pieces.token(LIVERIES[realm.starts.index(space)], 17),
            ]
        )
    elif space in realm.stars:
        disc = join([circle(0, 0, SPACE + 7, "#25306b", stroke=PAPER, stroke_width=2), star(5, 21, 9, "#ffd34d")])
    elif space in realm.greens:
        disc = join([disc, circle(0, 0, 9, "#1f9447")])
    elif space in realm.crags:
        cliff = path("M-34 20L-28-8L-14-26L4-22L16-29L31-6L35 20L4 30Z", "#2c6e4a", stroke=INK, stroke_width=2)
        disc = join([cliff, path("M-28-8L-14-26L4-22L16-29L31-6L18 14H-16Z", "#4fa368"), disc])
    elif space in realm.gaps or space == realm.castle:
        return group()
    return group(disc, x=realm.places[space][0], y=realm.places[space][1])


@lru_cache(maxsize=32)
def board(realm: Realm) -> Svg:
    x, y = castle = realm.places[realm.castle]
    lake = min(math.dist(castle, realm.places[crag]) for crag in realm.crags) + 14
    lake = min(lake, x, y, SIDE - x, SIDE - y)
    roads: list[list[Point]] = [[realm.places[space] for space in steps] for steps in realm.net.paths]
    links = [
        (realm.places[one], realm.places[other]) for one, others in enumerate(realm.net.beside) for other in others
    ]
    taken: list[tuple[Point, float]] = [
        *((place, 39) for place in realm.places),
        *((((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), 27) for a, b in links),
        *((realm.places[space], 68) for space in realm.gaps + realm.strongholds),
        (castle, lake + 22),
    ]
    waves = [stroke("M-12 0q6-6 12 0t12 0", "#b5def2", 2)] * 8
    return join(
        [
            rect(0, 0, SIDE, HEIGHT, "#3b2a1e", rx=16),
            rect(5, 5, SIDE - 10, SIDE - 10, HEATH, rx=12),
            stroke("".join(scenery.curve(points) for points in roads if len(points) > 1), MEADOW, 54),
            group(_rounded(lake, 0.04, WATER, stroke=ROAD, stroke_width=8), x=x, y=y),
            *(
                group(wave, x=x + dx, y=y + dy)
                for at, wave in enumerate(waves)
                for dx, dy in [polar(lake * 0.8, 90 * at + 12 * (-1) ** (at // 4))]
            ),
            group(_rounded(lake * 0.52, 0.07, "#7fb257", stroke=ROAD, stroke_width=6), x=x, y=y + 4),
            scenery.scattered(SIDE, SIDE, 31, taken, _wilds),
            scenery.trails(roads, 13, ROAD, "#8a6a48"),
            *(_stronghold(realm, space) for space in realm.strongholds),
            *(group(_pit(46), x=realm.places[gap][0], y=realm.places[gap][1]) for gap in realm.craters),
            *(_chasm(realm, moat) for moat in realm.moats),
            group(scenery.castle("#2f74c0"), x=x, y=y + 26, scale=0.9),
            *(_space(realm, space) for space in range(realm.net.size)),
            rect(4, 4, SIDE - 8, SIDE - 8, rx=14, stroke=WOOD, stroke_width=9),
            text("New hand", DECK_X, SIDE + 19, 23, GOLD, font_family=SERIF),
            text("Reuse", DISCARDS_X, SIDE + 19, 23, GOLD, font_family=SERIF),
            stroke(f"M268 {SIDE + 14}v{TABLE - 28}", WOOD, 3),
        ]
    )


@cache
def ride_mark(steps: int, duel: bool) -> Svg:
    disc = join([circle(0, 0, SPACE + 5, "#ffe14d", stroke=INK, stroke_width=3), text(str(steps), 0, 0, 29)])
    if not duel:
        return disc
    swords = "M-9-9L9 9M9-9L-9 9M2 8L8 2M-2 8L-8 2"
    badge = group(circle(0, 0, 17, "#ffe14d", stroke=INK, stroke_width=2), stroke(swords, INK, 3), x=26, y=20)
    return join([halo(32, "#ffe14d"), badge])


def _plaque(width: float, height: float) -> Svg:
    return rect(-width / 2, -height / 2, width, height, INK, rx=18, stroke=GOLD, stroke_width=5, pointer_events="all")


AWAY = join([_plaque(170, 110), text("Take it", 0, -20, 36, PAPER), text("away", 0, 20, 36, PAPER)])


@cache
def haul(count: int) -> Svg:
    """So many cards to steal."""
    backs = [group(art_pieces.back(), x=40 * (at - (count - 1) / 2), y=-28, scale=0.8) for at in range(count)]
    return join([_plaque(220, 210), *backs, text(f"Steal {count}", 0, 68, 42, PAPER)])


def turn_mark() -> Svg:
    return ellipse(0, 10, 36, 20, WHITE, opacity=0.75, stroke=INK, stroke_width=1.5)


def tried(seat: int) -> Svg:
    """A knight has looked here, and it was not his princess."""
    return join([pieces.token(LIVERIES[seat], 12), stroke("M-12 12L12-12", INK, 3.5)])
