"""The vegetable bed in which the snails race."""

from functools import cache

from randolph_sim.bots.base import percent
from randolph_sim.games._luck.ui import art_figures
from randolph_sim.games._luck.ui.art import DARK_GRASS, SAND, flower, meadow
from randolph_sim.games.tempo_kleine_schnecke.rules import NOBODY, SNAILS
from randolph_sim.scene import children, pieces
from randolph_sim.scene.children import SUN, outlined
from randolph_sim.scene.svg import Point, Svg, circle, group, join, path, polar, rect, stroke, text, through
from randolph_sim.scene.theme import INK, LIVERIES, WHITE

HEIGHT = 776
TABLE_TOP = 612
TABLE_Y = 688
LANE = 96
START_X, HOME_X = 132, 644
LETTUCE_X = 712
GAUGE_X, GAUGE_WIDTH = 822, 128
CHEQUER = 10


def place_at(snail: int, place: int, track: int) -> Point:
    return START_X + (HOME_X - START_X) * place / track, 70 + LANE * snail


def _lettuce(y: float) -> Svg:
    leaves = (circle(*polar(18, turn), 15, "#4fb548", **outlined(3)) for turn in range(0, 360, 60))
    heart = [circle(0, 0, 19, "#c4ee8a", **outlined(3)), stroke("M-9 -8q12 4 6 20M9 -10q-9 4-9 12", DARK_GRASS, 3)]
    return group(*leaves, *heart, x=LETTUCE_X, y=y)


def _lane(snail: int, owner: int, track: int) -> Svg:
    livery, y = LIVERIES[snail], place_at(snail, 0, track)[1]
    step = (HOME_X - START_X) / track
    stones = (
        circle(*place_at(snail, place, track), min(21, step * 0.4), WHITE, stroke=livery.fill, stroke_width=4)
        for place in range(1, track)
    )
    ends = (group(pieces.token(livery, min(26, step * 0.45)), x=x, y=y) for x in (START_X, HOME_X))
    line = HOME_X - min(step / 2, 44) - CHEQUER / 2
    chequers = (rect(line, y - 40 + CHEQUER * row, CHEQUER, CHEQUER, WHITE if row % 2 else INK) for row in range(8))
    keeper = flower(44, y) if owner == NOBODY else group(children.face(LIVERIES[owner], 31), x=44, y=y)
    bed = rect(80, y - 42, 670, 84, SAND, rx=42, **outlined(3))
    return join([bed, *stones, *chequers, *ends, _lettuce(y), keeper])


@cache
def board(track: int, owners: tuple[int, ...]) -> Svg:
    return join([meadow(HEIGHT, TABLE_TOP), *(_lane(snail, owners[snail], track) for snail in range(SNAILS))])


def lantern(size: float) -> Svg:
    """The prize for coming last."""
    parts = [
        stroke("M-12 -26a12 14 0 0 1 24 0", INK, 6),
        rect(-22, -22, 44, 54, "#e8402a", rx=16, **outlined(6)),
        path("M0 -10q16 20 0 30q-16-10 0-30z", SUN),
        stroke("M-16 -24h32M-16 34h32", INK, 9),
    ]
    return group(*parts, scale=round(size / 80, 3))


def first_prize(size: float) -> Svg:
    return group(children.crown(size), y=size * 0.32)


@cache
def racer(snail: int, first: bool, last: bool) -> Svg:
    crown = [group(children.crown(40), x=-14, y=-31, turn=-8)] if first else []
    lamp = [group(lantern(48), x=-56, y=-4)] if last else []
    return join([art_figures.snail(LIVERIES[snail]), *crown, *lamp])


def slime(snail: int, length: float) -> Svg:
    return stroke(through([(min(30, length), 0), (length, 0)]), LIVERIES[snail].fill, 16, opacity=0.45)


def gauge(snail: int, chance: float, prize: Svg, height: float) -> Svg:
    """A bar that fills with the snail's chance of a prize."""
    left, inner = -GAUGE_WIDTH / 2, height - 8
    words = percent(chance).replace("under ", "<").replace("over ", ">")
    return join(
        [
            rect(left, -height / 2, GAUGE_WIDTH, height, WHITE, rx=10, **outlined(3)),
            rect(left + 4, -inner / 2, (GAUGE_WIDTH - 8) * chance, inner, LIVERIES[snail].fill, rx=6, opacity=0.55),
            group(prize, x=left + 24),
            text(words, -left - 7, 0, 28, INK, "end"),
        ]
    )


def spare_winners(snails: list[int]) -> Svg:
    """A plaque for snails that have won for nobody."""
    across = 190 * len(snails) + 30
    figures = (
        group(racer(snail, index == 0, index == 1), x=190 * (index - (len(snails) - 1) / 2) + 6, y=16, scale=1.4)
        for index, snail in enumerate(snails)
    )
    return join([rect(-across / 2, -95, across, 190, WHITE, rx=40, **outlined(7)), *figures])
