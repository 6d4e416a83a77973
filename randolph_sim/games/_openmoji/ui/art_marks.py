"""Right and wrong, a frame, and a count of cards, for players who cannot read."""

from randolph_sim.scene.children import SUN, outlined
from randolph_sim.scene.marks import square_halo
from randolph_sim.scene.svg import Svg, circle, group, join, rect, stroke, text
from randolph_sim.scene.theme import INK, WHITE, Livery

RIGHT = "#2fa85a"
WRONG = "#e0533d"


def mark(right: bool, radius: float) -> Svg:
    sign = "M-24 2L-7 20L25 -18" if right else "M-18 -18L18 18M18 -18L-18 18"
    disc = circle(0, 0, 47, RIGHT if right else WRONG, **outlined(5))
    return group(disc, stroke(sign, WHITE, 13), scale=round(radius / 50, 3))


def frame(side: float) -> Svg:
    """Rings a square that can be touched, and covers none of it."""
    return square_halo(side + 4, side / 9, SUN, 7)


def tally(livery: Livery, count: int, most: int, width: float) -> Svg:
    """A number, and a bar that is full at `most`."""
    left, bar = -width / 2, width - 12
    filled = [rect(left + 6, 15, bar * min(1, count / most), 14, livery.fill, rx=4)] if count else []
    return join(
        [
            rect(left, -34, width, 70, WHITE, rx=12, **outlined(3)),
            text(str(count), 0, -9, 38),
            *filled,
            rect(left + 6, 15, bar, 14, rx=4, stroke=INK, stroke_width=2),
        ]
    )
