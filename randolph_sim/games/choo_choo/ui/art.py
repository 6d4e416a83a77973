"""Choo-Choo's two frames, their counters and the bag. Lengths are those of a map: places lie 100 apart."""

import math
from functools import cache

from randolph_sim.games.choo_choo.rules import LONGEST_ORDER
from randolph_sim.games.choo_choo.track import Track
from randolph_sim.scene import pieces
from randolph_sim.scene.scene import Box
from randolph_sim.scene.svg import Point, Svg, circle, group, join, path, polygon, rect, stroke, text, through
from randolph_sim.scene.theme import BRASS, GOLD, INK, LIVERIES, OXBLOOD, PAPER, SERIF, WHITE, Livery

SEATS = LIVERIES[4:6]  # the first four colours are the counters'
NEUTRAL = SEATS[1]._replace(fill=PAPER)
FETCH_KEYS = ["QE", "KL"]
TABLE, MEADOW, BALLAST, GROOVE, SLEEPER, RAIL = "#3b2a20", "#dfe6bd", "#bba37c", "#4a3c33", "#6d5744", "#a9a39a"
RADIUS = 42
DISC_RADIUS = 31
BAND = 96  # between the frames
PLATFORM = 104


class Layout:
    """The first seat's frame lies below the second's."""

    def __init__(self, track: Track) -> None:
        self.track = track
        (x, y), (next_x, next_y) = track.points[:2]
        self.engine = (x + (x - next_x) * 1.2, y + (y - next_y) * 1.2)
        self.engine_turn = math.degrees(math.atan2(next_y - y, next_x - x))
        xs, ys = zip(*track.points, self.engine, strict=True)
        self.left, self.top = 92 - min(xs), 84 - min(ys)
        self.width = max(max(xs) + self.left + 84, 100 * LONGEST_ORDER + 200)
        self.frame_height = max(ys) + self.top + 66 + PLATFORM
        self.height = 2 * self.frame_height + BAND
        self.tops = [self.frame_height + BAND, 0]
        self.places = [[self.at(seat, point) for point in track.points] for seat in (0, 1)]
        self.backdrop = join([rect(0, 0, self.width, self.height, TABLE), self._frame(0), self._frame(1)])

    def at(self, seat: int, point: Point) -> Point:
        return point[0] + self.left, point[1] + self.top + self.tops[seat]

    def box(self, seat: int) -> Box:
        return 0, self.tops[seat], self.width, self.frame_height

    def close_up(self, seat: int) -> Box:
        """A seat's frame, the bag, and the near edge of the other frame."""
        height = self.frame_height + BAND + 2 * PLATFORM
        return 0, 0 if seat else self.height - height, self.width, height

    def disc(self, seat: int, index: int) -> Point:
        return 212 + 100 * index, self.tops[seat] + self.frame_height - PLATFORM / 2 - 8

    def past_buffer(self, siding: int, distance: float) -> Point:
        last = self.track.sidings[siding][-1]
        (x, y), (before_x, _) = self.track.points[last], self.track.points[self.track.parent[last]]
        return x + math.copysign(distance, x - before_x), y

    def home_is_right(self) -> bool:
        """Whether the way to the engine runs to the right at the junctions, where a player at the keys looks."""
        junction = self.track.junctions[0]
        return self.track.points[junction - 1][0] > self.track.points[junction + 1][0]

    def _frame(self, seat: int) -> Svg:
        track, livery, top = self.track, SEATS[seat], self.tops[seat]
        routes = [list(range(track.length))]
        routes += [[junction, *siding] for junction, siding in zip(track.junctions, track.sidings, strict=True)]
        grooves = [_curve([track.points[place] for place in route]) for route in routes]
        approach = through([self.engine, track.points[0]])
        railway = [
            *(stroke(line, BALLAST, 112) for line in [approach, *grooves]),
            *(stroke(line, GROOVE, 92) for line in grooves),
            *(path(line, stroke=SLEEPER, stroke_width=64, stroke_dasharray="11 14") for line in grooves[::-1]),
            *(part for line in grooves[::-1] for part in _rails(line)),
            *(circle(*track.points[place], 36, GROOVE, stroke=GOLD, stroke_width=5) for place in track.junctions),
            *(
                text(name, *track.points[siding[-1]], 44, PAPER)
                for name, siding in zip("AB", track.sidings, strict=True)
            ),
            group(_engine(livery), x=self.engine[0], y=self.engine[1], turn=self.engine_turn),
        ]
        slots = (
            circle(*self.disc(seat, index), DISC_RADIUS, "#0000001c", stroke="#00000030", stroke_width=2)
            for index in range(LONGEST_ORDER)
        )
        return join(
            [
                rect(6, top + 6, self.width - 12, self.frame_height - 12, MEADOW, rx=34),
                rect(10, top + self.frame_height - PLATFORM, self.width - 20, PLATFORM - 10, PAPER, rx=20),
                *slots,
                group(*self._trees(), *railway, x=self.left, y=self.top + top),
                rect(7, top + 7, self.width - 14, self.frame_height - 14, rx=32, stroke=livery.fill, stroke_width=14),
            ]
        )

    def _trees(self) -> list[Svg]:
        taken = [*self.track.points, self.engine, *(self.past_buffer(siding, 115) for siding in (0, 1))]
        trees = []
        for index in range(90):
            x = 55 + (self.width - 110) * (index * 0.7549 % 1) - self.left
            y = 60 + (self.frame_height - PLATFORM - 110) * (index * 0.5698 % 1) - self.top
            if all(math.dist((x, y), point) > 104 for point in taken):
                taken.append((x, y))
                trees.append(group(_tree(), x=x, y=y, turn=index * 40))
        return trees


def _curve(points: list[Point]) -> str:
    """A Catmull-Rom spline through the points."""
    padded, parts = [points[0], *points, points[-1]], []
    for before, start, end, beyond in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        first = [start[axis] + (end[axis] - before[axis]) / 6 for axis in (0, 1)]
        second = [end[axis] - (beyond[axis] - start[axis]) / 6 for axis in (0, 1)]
        parts.append("C" + " ".join(f"{value:.0f}" for value in (*first, *second, *end)))
    return through(points[:1]) + "".join(parts)


def _rails(line: str) -> list[Svg]:
    return [
        path(line, stroke=RAIL, stroke_width=42),
        path(line, stroke=GROOVE, stroke_width=33),
        path(line, stroke=SLEEPER, stroke_width=33, stroke_dasharray="11 14"),
    ]


def _tree() -> Svg:
    crowns = [(-12, 7, 19, "#7f9f5a"), (13, 8, 17, "#8fae66"), (0, -11, 20, "#9dba72")]
    return join(circle(x, y, radius, fill, stroke="#66844a", stroke_width=2) for x, y, radius, fill in crowns)


def _engine(livery: Livery) -> Svg:
    """From the side, facing left."""
    parts = [
        *(circle(x, y, size, WHITE, opacity=0.9) for x, y, size in [(-34, -76, 11), (-16, -92, 15), (8, -102, 11)]),
        polygon([(-48, -58), (-24, -58), (-30, -24), (-42, -24)], INK),
        circle(-6, -26, 11, GOLD, stroke=INK, stroke_width=4),
        rect(-58, -26, 84, 44, livery.fill, rx=16, stroke=INK, stroke_width=4),
        rect(16, -48, 46, 66, livery.shade, rx=4, stroke=INK, stroke_width=4),
        rect(10, -55, 58, 10, INK, rx=4),
        rect(27, -36, 24, 22, PAPER, rx=3),
        group(pieces.emblem(livery, 11), x=-20, y=-4),
        polygon([(-54, 12), (74, 12), (74, 22), (-50, 22), (-50, 38), (-72, 38)], INK),
    ]
    for x, size in [(-32, 14), (0, 14), (40, 21)]:
        parts += [circle(x, 44 - size, size, OXBLOOD, stroke=INK, stroke_width=4), circle(x, 44 - size, 4, GOLD)]
    return join(parts)


@cache
def counter(colour: int, held: bool) -> Svg:
    livery = LIVERIES[colour]
    return join(
        [
            circle(0, 5, RADIUS, "#000", opacity=0.35),
            circle(
                0, 0, RADIUS - 2, livery.fill, stroke=WHITE if held else livery.shade, stroke_width=9 if held else 5
            ),
            stroke("M-27-13a30 30 0 0 1 20-16", WHITE, 4, opacity=0.5),
            pieces.emblem(livery, 17),
        ]
    )


@cache
def disc(colour: int, matched: bool) -> Svg:
    tick = [circle(27, 19, 15, WHITE, stroke=INK, stroke_width=3), stroke("M20 19l5 6 9-12", INK, 4.5)]
    return join([pieces.token(LIVERIES[colour], DISC_RADIUS), *(tick if matched else [])])


@cache
def berth(colour: int) -> Svg:
    """Marks the place that a colour must reach."""
    livery = LIVERIES[colour]
    return circle(0, 0, 34, livery.fill, fill_opacity=0.25, stroke=livery.fill, stroke_width=5, stroke_dasharray="10 8")


@cache
def score(seat: int, discs: int) -> Svg:
    return join([group(pieces.token(SEATS[seat], 24), x=-36), text(str(discs), 0, 0, 54, INK, "start")])


@cache
def bag(discs: int) -> Svg:
    sack = path("M-16-34h32l-7 13q27 17 25 42q-1 15-34 15t-34-15q-2-25 25-42z", "#c79a5b", stroke=BRASS, stroke_width=3)
    return join([sack, stroke("M-12-21h24", OXBLOOD, 5), text(str(discs), 0, 12, 34, INK)])


def notice(words: str) -> Svg:
    return text(words, 0, 0, 44, PAPER, font_family=SERIF)


def banner(words: str, livery: Livery) -> Svg:
    plaque = rect(-270, -52, 540, 104, livery.fill, rx=30, stroke=WHITE, stroke_width=7)
    return join([plaque, text(words, 0, 0, 54, livery.mark, font_family=SERIF)])


@cache
def fetch_button(key: str) -> Svg:
    face = circle(0, 0, 42, PAPER, stroke=INK, stroke_width=3)
    keyed = group(face, text("out", 0, -15, 32), text(key, 0, 18, 32), class_="rnd-key")
    return join([face, text("out", 0, -2, 36), keyed])
