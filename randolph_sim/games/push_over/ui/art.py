"""Push Over's board and pieces: a round pier in a lagoon, with two planks to be pushed off."""

from functools import cache

from randolph_sim.games.push_over.rules import START, STATIONS
from randolph_sim.scene import pieces
from randolph_sim.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    group,
    join,
    path,
    polar,
    rect,
    stroke,
    text,
    through,
)
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, PAPER, SERIF, WHITE, WOOD, Livery

SIZE = 700
MIDDLE = SIZE / 2
TRACK = 226
SPOT_AT = (MIDDLE, MIDDLE - 122)
NEXT_DIE_AT = (MIDDLE, MIDDLE + 112)
FREE_CARRIERS_AT = [(MIDDLE + across, MIDDLE + down) for across, down in [(-66, 112), (66, 112), (-114, 84), (114, 84)]]
CORNERS = [(74, 82), (SIZE - 74, 82), (SIZE - 74, SIZE - 70), (74, SIZE - 70)]

WATER, RIPPLE, DEEP = "#1f7f8c", "#59b3b8", "#14545f"
DECK, PLANK = "#dcae6c", "#b9854a"


def angle(station: float, stations: int) -> float:
    return (station - 0.5) * 360 / stations


def station_at(station: int, stations: int, radius: float = TRACK) -> Point:
    return polar(radius, angle(station, stations), MIDDLE, MIDDLE)


@cache
def board(push_offs: tuple[int, ...], stations: int = STATIONS) -> Svg:
    return join(
        [
            rect(0, 0, SIZE, SIZE, WOOD, rx=26),
            rect(9, 9, SIZE - 18, SIZE - 18, WATER, rx=19),
            _ripples(),
            group(
                circle(0, 7, TRACK + 48, "#000", opacity=0.18),
                *(_plank(angle(station, stations)) for station in push_offs),
                _pier(stations),
                x=MIDDLE,
                y=MIDDLE,
            ),
            _spot(stations),
            *(_station(station, stations, station in push_offs) for station in range(1, stations + 1)),
            text("PUSH OVER", MIDDLE, SIZE - 41, 30, PAPER, font_family=SERIF, letter_spacing=6),
        ]
    )


def _ripples() -> Svg:
    waves = [
        f"M{22 + 70 * column + 35 * (row % 2)} {30 + 40 * row}q7 -7 14 0t14 0"
        for row in range(17)
        for column in range(9)
    ]
    return stroke("".join(waves), RIPPLE, 2, opacity=0.4)


def _pier(stations: int) -> Svg:
    seams = [through([polar(TRACK - 44, turn * 4.5), polar(TRACK + 44, turn * 4.5)]) for turn in range(80)]
    chevron = stroke(f"M-4 {-TRACK - 8}l8 8l-8 8", OXBLOOD, 3.5)
    return join(
        [
            circle(0, 0, TRACK + 46, DECK, stroke=WOOD, stroke_width=5),
            stroke("".join(seams), PLANK, 1.2),
            circle(0, 0, TRACK - 46, DEEP, stroke=WOOD, stroke_width=5),
            circle(0, 0, TRACK - 56, stroke=RIPPLE, stroke_width=1.5, opacity=0.5),
            *(group(chevron, turn=angle(station + 0.5, stations)) for station in range(stations)),
        ]
    )


def _plank(turn: float) -> Svg:
    tip = -TRACK - 98
    # The lettering is turned upright on the lower half of the pier.
    upright = 180 if 90 < turn < 270 else 0
    label = group(text("PUSH", 0, -8, 15, WHITE), text("OFF", 0, 9, 15, WHITE), y=tip + 27, turn=upright)
    return group(
        ellipse(0, tip + 8, 46, 20, stroke=WHITE, stroke_width=2, opacity=0.55),
        rect(-28, tip, 56, 70, OXBLOOD, rx=10, stroke=PAPER, stroke_width=2.5),
        label,
        turn=turn,
    )


def _spot(stations: int) -> Svg:
    x, y = SPOT_AT
    return join(
        [
            stroke(through([station_at(stations, stations), SPOT_AT]), GOLD, 34),
            circle(x, y, 45, GOLD, stroke=BRASS, stroke_width=2),
            circle(x, y, 37, "#1b1410"),
            text("THE", x - 54, y, 16, GOLD, "end", font_family=SERIF, letter_spacing=1),
            text("SPOT", x + 54, y, 16, GOLD, "start", font_family=SERIF, letter_spacing=1),
        ]
    )


def _station(station: int, stations: int, push_off: bool) -> Svg:
    x, y = station_at(station, stations)
    fill, ink = (OXBLOOD, WHITE) if push_off else (GOLD, INK) if station == stations else (PAPER, WOOD)
    label = text("START", x, y, 15, WHITE) if station == START else text(str(station), x, y, 23, ink, font_family=SERIF)
    return join(
        [
            circle(
                x, y, min(31, 3 * TRACK / stations), DEEP if station == START else fill, stroke=WOOD, stroke_width=2.5
            ),
            label,
        ]
    )


def carrier() -> Svg:
    """A white porter, arms raised for a rider."""
    arms = "M-9 1Q-22 -2 -17 -19M9 1Q22 -2 17 -19"
    return join(
        [
            pieces.shadow(24, 8, 27),
            stroke(arms, INK, 10),
            path("M-10 -3Q-11 14 -20 24Q0 33 20 24Q11 14 10 -3Z", WHITE, stroke=INK, stroke_width=2),
            stroke(arms, WHITE, 6),
            circle(0, -8, 10.5, WHITE, stroke=INK, stroke_width=2),
            circle(-3.5, -9, 1.4, INK),
            circle(3.5, -9, 1.4, INK),
            stroke("M-3.5 -4.5q3.5 3 7 0", INK, 1.3),
        ]
    )


def rider(livery: Livery) -> Svg:
    return join([circle(0, 0, 21.5, WHITE), pieces.token(livery, 19)])


def ring(x: float, y: float, across: float) -> Svg:
    return join(
        [
            ellipse(x, y, across, across * 0.42, stroke="#6d4c0d", stroke_width=7.5),
            ellipse(x, y, across, across * 0.42, stroke=GOLD, stroke_width=5),
        ]
    )


def pot(rings: int) -> Svg:
    shown = min(rings, 7)
    heap = [ring(4 * (index % 2) - 2, 3 * shown - 6 * index, 18) for index in range(shown)]
    count = [circle(31, 31, 15, WHITE, stroke=BRASS, stroke_width=2), text(str(rings), 31, 31, 19)]
    return join([*heap, *count])


def column(livery: Livery, rings: int, goal: int) -> Svg:
    """A player's raft, with the column that their rings go on."""
    pitch = 70 / goal
    return join(
        [
            rect(-56, -60, 112, 116, PAPER, rx=14, stroke=livery.fill, stroke_width=5),
            rect(-34, -52, 8, 82, WOOD, rx=4),
            ellipse(-30, 29, 19, 7, livery.fill),
            *(ring(-30, 24 - pitch * index, 13) for index in range(min(rings, goal))),
            text(f"{rings}/{goal}", -29, 44, 19),
            group(pieces.emblem(livery._replace(mark=livery.fill), 13), x=22, y=-20, opacity=0.45),
            text(livery.name, 25, 44, 14, livery.shade),
        ]
    )
