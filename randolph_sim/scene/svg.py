"""Shapes for a picture. Text and attributes are escaped here, so nothing that a user wrote can become markup.

Further keywords are SVG's attributes, as in `stroke_width=2`.

>>> print(rs.svg.circle(10, 20, 5, "red"))
<circle cx="10" cy="20" r="5" fill="red"/>
"""

import math
from collections.abc import Iterable
from functools import lru_cache

from randolph_sim.scene.theme import INK, SANS

Point = tuple[float, float]
Value = str | float | None

# A view draws much the same shapes at every move, and writing out their numbers is most of its work. A server draws
# every game at once.
REMEMBERED = 32_768


class Svg(str):
    """Markup made by this module."""

    __slots__ = ()


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def tag(name: str, *children: str, **attributes: Value) -> Svg:
    """`stroke_width=2` becomes `stroke-width="2"` and `class_` becomes `class`. A plain string is text."""
    pairs = _written(*attributes.items())
    return Svg(f"<{name}{pairs}>{join(children)}</{name}>" if children else f"<{name}{pairs}/>")


@lru_cache(maxsize=REMEMBERED)
def _written(*attributes: tuple[str, Value]) -> str:
    return "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes
        if value is not None
    )


def join(children: Iterable[str]) -> Svg:
    return Svg("".join([child if isinstance(child, Svg) else escape(child) for child in children]))


def group(*children: Svg, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, **style: Value) -> Svg:
    """Several shapes as one, moved, turned by some degrees and scaled."""
    moves = [
        f"translate({_point(x, y)})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({scale:g})" if scale != 1 else "",
    ]
    return tag("g", *children, transform="".join(moves) or None, **style)


def circle(x: float, y: float, radius: float, fill: str = "none", **style: Value) -> Svg:
    """A circle around (x, y)."""
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def ellipse(x: float, y: float, across: float, down: float, fill: str = "none", **style: Value) -> Svg:
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **style)


def rect(x: float, y: float, width: float, height: float, fill: str = "none", **style: Value) -> Svg:
    """A rectangle whose top left corner is (x, y)."""
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def square(side: float, fill: str = "none", **style: Value) -> Svg:
    """Centred on the origin."""
    return rect(-side / 2, -side / 2, side, side, fill, **style)


def path(outline: str, fill: str = "none", **style: Value) -> Svg:
    return tag("path", d=outline, fill=fill, **style)


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join([_point(x, y) for x, y in points])


@lru_cache(maxsize=REMEMBERED)
def _point(x: float, y: float) -> str:
    return f"{number(x)} {number(y)}"


def polygon(points: Iterable[Point], fill: str = "none", **style: Value) -> Svg:
    """A shape with a corner at each point (x, y)."""
    return path(through(points) + "Z", fill, **style)


def stroke(outline: str, colour: str, width: float, **style: Value) -> Svg:
    """A line with round ends and corners."""
    return path(
        outline, "none", stroke=colour, stroke_width=width, stroke_linecap="round", stroke_linejoin="round", **style
    )


def text(words: str, x: float, y: float, size: float, fill: str = INK, anchor: str = "middle", **style: Value) -> Svg:
    """A line of text. `y` is the middle of the capitals."""
    style = {"font_family": SANS, "font_weight": "700", **style}
    return tag("text", words, x=x, y=y + size * 0.35, font_size=size, fill=fill, text_anchor=anchor, **style)


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """Clockwise from twelve o'clock."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(points: int, outer: float, inner: float, fill: str, **style: Value) -> Svg:
    corners = (polar(inner if i % 2 else outer, i * 180 / points) for i in range(2 * points))
    return polygon(corners, fill, **style)


def arrow(start: Point, end: Point, colour: str, width: float) -> Svg:
    """An arrow from one point (x, y) to another."""
    length = math.dist(start, end)
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    head = polygon([(length, 0), (length - 3 * width, -2 * width), (length - 3 * width, 2 * width)], colour)
    shaft = stroke(through([(0, 0), (length - 3 * width, 0)]), colour, width)
    return group(shaft, head, x=start[0], y=start[1], turn=heading)
