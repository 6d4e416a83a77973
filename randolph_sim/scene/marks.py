"""Marks for what can be touched, what is chosen and what has just moved. Each is drawn around the origin."""

from randolph_sim.scene.children import SUN, outlined
from randolph_sim.scene.svg import Svg, Value, circle, ellipse, group, join, polygon, rect, square
from randolph_sim.scene.theme import GOLD, INK, WHITE


def ring(radius: float, colour: str = GOLD, width: float = 3.5, dashes: str | None = None, **style: Value) -> Svg:
    return circle(0, 0, radius, "none", stroke=colour, stroke_width=width, stroke_dasharray=dashes, **style)


def halo(radius: float, colour: str = WHITE, width: float = 5, rim: float = 3, ink: str = INK) -> Svg:
    """A ring that shows on any ground, because it lies on one of `ink` that is wider by `rim`."""
    return join([ring(radius, ink, width + rim), ring(radius, colour, width)])


def frame(side: float, corner: float, colour: str, width: float, dashes: str | None = None, **style: Value) -> Svg:
    """A ring for a square."""
    return square(side, "none", rx=corner, stroke=colour, stroke_width=width, stroke_dasharray=dashes, **style)


def square_halo(side: float, corner: float, colour: str, width: float) -> Svg:
    return join([frame(side, corner, INK, width + 4), frame(side, corner, colour, width)])


def glow(across: float, down: float) -> Svg:
    """Lies under a piece that has just moved."""
    return ellipse(0, 0, across, down, SUN, stroke=WHITE, stroke_width=4, opacity=0.9)


def card_glow(width: float, height: float) -> Svg:
    """Lies under a card of this size."""
    return rect(-width / 2 - 6, -height / 2 - 6, width + 12, height + 12, SUN, rx=18, stroke=INK, stroke_width=1.5)


def tile_glow(side: float) -> Svg:
    """Lies under a square tile of this size."""
    return square(side * 1.14, SUN, rx=side / 6, **outlined(side / 30))


def pointer(degrees: float) -> Svg:
    """A pulsing arrow, turned clockwise from twelve o'clock."""
    corners = [(0, -27), (25, 2), (10, 2), (10, 24), (-10, 24), (-10, 2), (-25, 2)]
    return group(group(polygon(corners, SUN, **outlined()), class_="rnd-pulse"), turn=degrees)
