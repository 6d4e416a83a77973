"""Stop!'s cars and road signs, seen from above. A car is drawn facing up."""

from functools import cache

from randolph_sim.scene.marks import halo, ring
from randolph_sim.scene.pieces import emblem
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, polar, polygon, rect, stroke, text
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, WHITE, Livery

RED, BLUE = LIVERIES[0], LIVERIES[1]
GLASS = "#cfe6ee"
BODY = "M-16 -20Q-16 -32 0 -32Q16 -32 16 -20V24Q16 31 8 31H-8Q-16 31 -16 24Z"


def _car(livery: Livery, *trim: Svg) -> Svg:
    wheels = [rect(x, y, 6, 13, "#17130f", rx=2.5) for x in (-19.5, 13.5) for y in (-23, 12)]
    lamps = [ellipse(x, -28.5, 3.6, 2.4, "#fff3b0") for x in (-9, 9)]
    parts = [
        path(BODY, "#000", opacity=0.3, stroke="#000", stroke_width=11),
        *wheels,
        path(BODY, livery.fill, stroke=WHITE, stroke_width=2.2),
        path("M-13 -11Q0 -17 13 -11L11 21Q0 24 -11 21Z", GLASS, stroke=livery.shade, stroke_width=1.5),
        *lamps,
        *trim,
    ]
    return group(*parts, scale=1.28)


@cache
def police_car() -> Svg:
    return _car(
        BLUE,
        rect(-11, -5, 22, 21, WHITE, rx=3),
        rect(-13, -4, 26, 7, "#12305a", rx=3),
        *(circle(x, -0.5, 3, "#7fd4ff") for x in (-7.5, 0, 7.5)),
        group(emblem(BLUE._replace(mark=BLUE.fill), 4.6), y=10.5),
        group(emblem(BLUE, 4.6), y=-22),
    )


@cache
def getaway_car() -> Svg:
    """An open car, with its driver's hat and a sack of loot on the back seat."""
    return _car(
        RED,
        rect(-12, -8, 24, 31, "#4a1d14", rx=4),
        circle(-4, -1, 7, INK, stroke="#8d8378"),
        circle(-4, -1, 3.6, "#6b625a"),
        ellipse(2, 14, 8.5, 7.5, GOLD, stroke="#7a5a12"),
        text("$", 2, 14, 11, INK),
        group(emblem(RED, 5), y=-22),
    )


@cache
def stop_sign() -> Svg:
    corners = [polar(30, 22.5 + 45 * corner) for corner in range(8)]
    return join([polygon(corners, "#c1271b", stroke=WHITE, stroke_width=3.5), text("STOP", 0, 0, 17, WHITE)])


def tyre_tracks(length: float) -> Svg:
    """Of the last move, from the edge of the point that the car left."""
    return stroke(f"M-9 -25V{-length:.0f}M9 -25V{-length:.0f}", "#ffd84d", 5)


def exit_arrow() -> Svg:
    return stroke("M0 9V-10M-8 -3L0 -11L8 -3", GOLD, 4.5)


@cache
def offer() -> Svg:
    """Round a point that can be driven to; its number shows through."""
    return halo(24, "#ffd84d", 9, 4)


@cache
def ready(chosen: bool) -> Svg:
    if chosen:
        return ring(46, "#ffd84d", 7)
    return halo(46, WHITE, 3, 3, BLUE.shade)
