"""The atlas's charts, as inline SVG in which each game is a link. `book/_static/atlas.css` gives them their look.

A chart is drawn twice, wide and narrow, and the style sheet shows one: shrinking the wide one would shrink its words.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from randolph_sim.atlas import labels
from randolph_sim.atlas.figures import FAIR_SHARE, Measured
from randolph_sim.atlas.labels import Box
from randolph_sim.templating import Macros

OUR_DESIGN = ("reconstructed", "conjectural")
LONGEST_TITLE = 18
ROW = 24  # the least that a finger should be asked to hit


class Sheet(NamedTuple):
    name: str
    width: int
    height: int  # of a map
    font: float


SHEETS = (Sheet("wide", 800, 640, 14.5), Sheet("narrow", 330, 800, 12.5))


class Axis(NamedTuple):
    measure: str
    title: str
    low: float
    high: float
    ticks: Sequence[float]
    scale: Callable[[float], float] = float

    def share(self, value: float) -> float:
        return (self.scale(value) - self.scale(self.low)) / (self.scale(self.high) - self.scale(self.low))


class Words(NamedTuple):
    text: str
    x: float
    y: float
    anchor: str


class Link(NamedTuple):
    """A game in a chart. `box` can be touched, its name begins at `left`, and `lines` are paths, by their kind."""

    game: Measured
    told: str
    box: Box
    left: float
    lines: dict[str, str]
    point: tuple[float, float]


class Drawing(NamedTuple):
    sheet: Sheet
    height: float
    frame: Box
    grid: list[str]
    words: list[Words]
    lines: dict[str, str]
    links: list[Link]


def luck_and_skill(games: Sequence[Measured]) -> str:
    quarters = (0, 0.25, 0.5, 0.75, 1)
    lowest = min(0, *(game.skill.value for game in games))
    luck = Axis("luck", "Luck: chance’s share of the forks →", -0.04, 1.04, quarters)
    skill = Axis("skill", "↑ Skill: how surely care wins", lowest - 0.08, 1.06, quarters)
    return _html.figure("Luck against skill", [_map(games, luck, skill, sheet) for sheet in SHEETS], games)


def length_and_choices(games: Sequence[Measured]) -> str:
    choices = _ratio_axis(games, "choices", "Choices at a decision →")
    length = _ratio_axis(games, "length", "↑ Decisions in a game")
    return _html.figure("Length against choices", [_map(games, choices, length, sheet) for sheet in SHEETS], games)


def first_seat(games: Sequence[Measured]) -> str:
    """Of the games in which both seats have the same aim."""
    ranked = sorted((game for game in games if not game.first_role), key=lambda game: -game.first_seat.value)
    return _html.figure("The first seat’s share of the wins", [_ranking(ranked, sheet) for sheet in SHEETS], games)


def short_title(game: Measured) -> str:
    """A long title's first two words."""
    title = game.title
    return title if len(title) <= LONGEST_TITLE else " ".join(title.split()[:2]) + "…"


def text_width(text: str, font: float) -> float:
    """About right for the book's serif. The text is then fitted to it, so that no reader's font can overflow."""
    ems = (("iljI.,!' ", 0.28), ("ftr-", 0.36), ("mwMW…", 0.86), ("ABCDGHKNOQRUÜ&", 0.7), ("EFLPSTVZ", 0.6))
    return font * sum(next((em for letters, em in ems if letter in letters), 0.5) for letter in text)


def _ratio_axis(games: Sequence[Measured], measure: str, title: str) -> Axis:
    values = [getattr(game, measure).value for game in games]
    low, high = min(values) / 1.25, max(values) * 1.25
    ticks = [tick for power in range(6) for digit in (1, 2, 5) if low <= (tick := digit * 10**power) <= high / 1.1]
    return Axis(measure, title, low, high, ticks, math.log)


def _map(games: Sequence[Measured], across: Axis, up: Axis, sheet: Sheet) -> Drawing:
    frame = Box(2.3 * sheet.font, 26, sheet.width - 1, sheet.height - 44)

    def x(value: float) -> float:
        return frame.left + across.share(value) * (frame.right - frame.left)

    def y(value: float) -> float:
        return frame.bottom - up.share(value) * (frame.bottom - frame.top)

    grid = [f"M{x(tick):.1f} {frame.top}V{frame.bottom}" for tick in across.ticks]
    grid += [f"M{frame.left:.1f} {y(tick):.1f}H{frame.right}" for tick in up.ticks]
    words = [Words(f"{tick:g}", x(tick), frame.bottom + 16, "middle") for tick in across.ticks]
    words += [Words(f"{tick:g}", frame.left - 4, y(tick) + 4, "end") for tick in up.ticks]
    words += [Words(up.title, 0, 15, "start"), Words(across.title, frame.right, sheet.height - 6, "end")]
    points = [(x(getattr(game, across.measure).value), y(getattr(game, up.measure).value)) for game in games]
    widths = [text_width(short_title(game), sheet.font) + 4 for game in games]
    placed = labels.place(points, widths, 1.3 * sheet.font, frame)
    links = []
    for game, point, (box, line) in zip(games, points, placed, strict=True):
        lines = {"leader": f"M{point[0]:.1f} {point[1]:.1f}L{line[1][0]:.1f} {line[1][1]:.1f}"} if line else {}
        told = ", ".join(f"{axis.measure} {getattr(game, axis.measure).decimal(2)}" for axis in (up, across))
        links.append(Link(game, told, box, box.left + 2, lines, point))
    return Drawing(sheet, sheet.height, frame, grid, words, {}, links)


def _ranking(games: Sequence[Measured], sheet: Sheet) -> Drawing:
    names = max(text_width(short_title(game), sheet.font) for game in games) + 10
    frame = Box(names, 44, sheet.width - 18, 44 + ROW * len(games))

    def x(share: float) -> float:
        return frame.left + share * (frame.right - frame.left)

    ticks = (0, 0.25, 0.5, 0.75, 1)
    grid = [f"M{x(tick):.1f} {frame.top}V{frame.bottom}" for tick in ticks]
    words = [Words(f"{tick:.0%}", x(tick), y, "middle") for tick in ticks for y in (frame.top - 7, frame.bottom + 17)]
    words.append(Words("Games won by the first seat", x(FAIR_SHARE), 15, "middle"))
    links = []
    for row, game in enumerate(games):
        box, share = Box(1, frame.top + row * ROW, frame.right, frame.top + (row + 1) * ROW), game.first_seat
        y = box.top + ROW / 2
        left = names - 7 - text_width(short_title(game), sheet.font)
        ends = "".join(f"M{x(end):.1f} {y - 4}v8" for end in (share.low, share.high))
        lines = {
            "guide": f"M{frame.left:.1f} {y}H{x(share.low):.1f}",
            "interval": f"M{x(share.low):.1f} {y}H{x(share.high):.1f}{ends}",
        }
        links.append(Link(game, f"the first seat wins {share.percent()}", box, left, lines, (x(share.value), y)))
    fair = {"fair": f"M{x(FAIR_SHARE):.1f} {frame.top}V{frame.bottom}"}
    return Drawing(sheet, frame.bottom + 24, frame, grid, words, fair, links)


_html = Macros(
    "atlas/templates/charts.html",
    short_title=short_title,
    text_width=text_width,
    our_design=OUR_DESIGN,
    tenths="{:.1f}".format,
)
