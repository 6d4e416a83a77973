"""Drawings for players who cannot read yet: whose turn it is, where to touch, and who has won.

The style is round shapes, a thick outline in `INK`, flat bright fills and big eyes. Each is drawn around the origin.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from randolph_sim.scene import pieces
from randolph_sim.scene.scene import Spot, Sprite
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, polar, polygon, rect, star, stroke
from randolph_sim.scene.theme import INK, LIVERIES, WHITE, Livery

SUN = "#ffd93b"
CHEEK = "#ff9d9d"
CONFETTI = 36

HAND = (
    "M-6 4a6 6 0 0 1 12 0v15a5.5 5.5 0 0 1 10 2a5.5 5.5 0 0 1 9.5 3a5 5 0 0 1 9 3v13q0 10-6 17h-29"
    "q-8-8-17-23a5.5 5.5 0 0 1 8-6l3.5 5z"
)


def outlined(width: float = 4) -> dict[str, Any]:
    """The style of an outline: `circle(0, 0, 9, SUN, **outlined())`."""
    return {"stroke": INK, "stroke_width": width, "stroke_linejoin": "round", "stroke_linecap": "round"}


def eye(x: float, y: float, radius: float, glance: float = 0) -> Svg:
    """`glance` runs from -1, to the left, to 1."""
    pupil = x + glance * radius * 0.3
    return join(
        [
            circle(x, y, radius, WHITE, **outlined(radius / 3.5)),
            circle(pupil, y + radius * 0.1, radius * 0.52, INK),
            circle(pupil + radius * 0.2, y - radius * 0.12, radius * 0.18, WHITE),
        ]
    )


@lru_cache
def face(livery: Livery, radius: float, laughing: bool = False) -> Svg:
    """A seat as a child knows it: a face in its colour, with its emblem on the forehead."""
    mouth = (
        path("M-19 19h38q-3 20-19 20t-19-20z", "#7a1f1f", **outlined(3.5))
        if laughing
        else stroke("M-15 24q15 14 30 0", INK, 4.5)
    )
    return group(
        circle(0, 0, 48, livery.fill, **outlined(5)),
        group(pieces.emblem(livery, 11), y=-28),
        *(ellipse(side * 31, 18, 7, 5, CHEEK) for side in (-1, 1)),
        *(eye(side * 16, 0, 12.5) for side in (-1, 1)),
        mouth,
        scale=round(radius / 50, 3),
    )


def crown(width: float) -> Svg:
    """It stands on the origin."""
    points = [(-40, 0), (-50, -50), (-22, -28), (0, -60), (22, -28), (50, -50), (40, 0)]
    jewels = (circle(x, y, 8, WHITE, **outlined(5)) for x, y in points[1::2])
    return group(polygon(points, SUN, **outlined(6)), *jewels, scale=round(width / 100, 3))


@lru_cache
def player(livery: Livery, radius: float, active: bool = False, winner: bool = False) -> Svg:
    """A seat's face: in a sunburst on its turn, and crowned when it has won. Leave 1.5 radii of room around it."""
    if winner:
        return join([face(livery, radius, laughing=True), group(crown(radius * 1.1), y=-radius * 0.85)])
    if not active:
        return face(livery, radius * 0.85)
    rays = star(12, radius * 1.48, radius * 1.16, SUN, **outlined(radius / 14))
    return join([group(rays, class_="rnd-shine"), face(livery, radius)])


def finger() -> Svg:
    """A hand that taps."""
    return group(path(HAND, WHITE, **outlined(3.5)), class_="rnd-tap")


def onward() -> Svg:
    """For a button that leads on: an arrow, and the hand that says "touch here"."""
    arrow = path("M-48-23H-2V-48L42-8L-2 32V7H-48Z", "#3fb560", **outlined(7))
    return join([arrow, group(finger(), x=-8, y=-6, turn=-30, scale=1.15)])


@lru_cache
def beckon(radius: float, hand: bool = True) -> Svg:
    """Says "touch here": a ring that pulses and a hand that taps. Among many targets, leave the hands out."""
    width = min(6.0, max(3.0, radius / 9))
    ring = [circle(0, 0, radius - width, stroke=ink, stroke_width=width * wide) for ink, wide in ((INK, 1.8), (SUN, 1))]
    pointing = [group(finger(), x=radius * 0.42, y=radius * 0.4, turn=-35, scale=round(radius / 85, 3))] if hand else []
    # The unseen circle holds the target's bounds still while its parts move.
    return join([circle(0, 0, radius * 1.3), group(*ring, class_="rnd-pulse"), *pointing])


def touch_here(name: str, x: float, y: float, radius: float, label: str, hand: bool = True) -> Spot:
    return Spot(name, x, y, radius, label, beckon(radius, hand))


def celebration(width: float, height: float, winners: Sequence[Livery], y: float | None = None) -> list[Sprite]:
    """Confetti over a scene of that size, and the winners, crowned, on a plaque whose middle is at `y`."""
    if not winners:
        return []
    radius = min(min(width, height) / 10, width / (2.5 * len(winners) + 2))
    across = radius * (2.4 * len(winners) + 1)
    plaque = rect(-across / 2, -radius * 1.9, across, radius * 3.4, WHITE, rx=radius * 0.7, **outlined(radius / 10))
    faces = (
        group(
            group(player(livery, radius, winner=True), class_="rnd-hop"), x=(i - (len(winners) - 1) / 2) * radius * 2.4
        )
        for i, livery in enumerate(winners)
    )
    stars = (
        group(star(5, radius * 0.42, radius * 0.2, SUN, **outlined(radius / 16)), x=side * across / 2, y=down, turn=15)
        for side, down in ((-1, -radius * 1.5), (1, radius * 1.1))
    )
    middle = height / 2 if y is None else y
    return [
        Sprite("confetti", 0, 0, _confetti(width, height)),
        Sprite("winners", width / 2, middle, join([plaque, *stars, *faces]), entrance="pop"),
    ]


def _confetti(width: float, height: float) -> Svg:
    size, scraps = min(width, height) / 55, []
    for index in range(CONFETTI):
        colour = LIVERIES[index % len(LIVERIES)].fill
        corners = [polar(size, index * 47 + turn) for turn in (0, 60, 180, 240)]
        scrap = group(polygon(corners, colour, **outlined(size / 6)), class_="rnd-fall", style=f"--late:{index % 7}")
        # Steps of the golden ratio scatter evenly, with no random numbers.
        scraps.append(group(scrap, x=width * (index * 0.618 % 1), y=height * (index + 0.5) / CONFETTI))
    return join(scraps)
