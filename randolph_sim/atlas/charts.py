"""The atlas's charts, as inline SVG in which each game is a link. `book/_static/atlas.css` gives them their look.

A chart is drawn twice, wide and narrow, and the style sheet shows one: shrinking the wide one would shrink its words.
"""

import math
from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from randolph_sim.atlas import labels
from randolph_sim.atlas.figures import FAIR_SHARE, Measured
from randolph_sim.atlas.labels import Box

OUR_DESIGN = ("reconstructed", "conjectural")
SHAPES = {
    "other": "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0Z",
    "children": "M0-5.6L5.4 4H-5.4Z",
    "appendix": "M-4-4H4V4H-4Z",
}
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


def luck_and_skill(games: Sequence[Measured]) -> str:
    quarters = (0, 0.25, 0.5, 0.75, 1)
    lowest = min(0, *(game.skill.value for game in games))
    luck = Axis("luck", "Luck: chance’s share of the forks →", -0.04, 1.04, quarters)
    skill = Axis("skill", "↑ Skill: how surely care wins", lowest - 0.08, 1.06, quarters)
    return _figure("Luck against skill", [_map(games, luck, skill, sheet) for sheet in SHEETS], _key(games))


def length_and_choices(games: Sequence[Measured]) -> str:
    choices = _ratio_axis(games, "choices", "Choices at a decision →")
    length = _ratio_axis(games, "length", "↑ Decisions in a game")
    return _figure("Length against choices", [_map(games, choices, length, sheet) for sheet in SHEETS], _key(games))


def first_seat(games: Sequence[Measured]) -> str:
    """Of the games in which both seats have the same aim."""
    ranked = sorted((game for game in games if not game.first_role), key=lambda game: -game.first_seat.value)
    return _figure("The first seat’s share of the wins", [_ranking(ranked, sheet) for sheet in SHEETS], _key(games))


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


def _figure(name: str, drawings: list[tuple[float, str]], key: str) -> str:
    pictures = "".join(
        f'<svg class="atlas-{sheet.name}" viewBox="0 0 {sheet.width} {height:g}" font-size="{sheet.font}" '
        f'role="group" aria-label="{name}">{drawing}</svg>'
        for sheet, (height, drawing) in zip(SHEETS, drawings, strict=True)
    )
    return f'<figure class="atlas-chart">{pictures}<figcaption>{key}</figcaption></figure>'


def _map(games: Sequence[Measured], across: Axis, up: Axis, sheet: Sheet) -> tuple[float, str]:
    frame = Box(2.3 * sheet.font, 26, sheet.width - 1, sheet.height - 44)

    def x(value: float) -> float:
        return frame.left + across.share(value) * (frame.right - frame.left)

    def y(value: float) -> float:
        return frame.bottom - up.share(value) * (frame.bottom - frame.top)

    grid = [f"M{x(tick):.1f} {frame.top}V{frame.bottom}" for tick in across.ticks]
    grid += [f"M{frame.left:.1f} {y(tick):.1f}H{frame.right}" for tick in up.ticks]
    words = [_words(f"{tick:g}", x(tick), frame.bottom + 16, "middle") for tick in across.ticks]
    words += [_words(f"{tick:g}", frame.left - 4, y(tick) + 4, "end") for tick in up.ticks]
    words += [_words(up.title, 0, 15, "start"), _words(across.title, frame.right, sheet.height - 6, "end")]
    points = [(x(getattr(game, across.measure).value), y(getattr(game, up.measure).value)) for game in games]
    widths = [text_width(short_title(game), sheet.font) + 4 for game in games]
    placed = labels.place(points, widths, 1.3 * sheet.font, frame)
    links = []
    for game, point, (box, line) in zip(games, points, placed, strict=True):
        leader = (
            _path("atlas-leader", f"M{point[0]:.1f} {point[1]:.1f}L{line[1][0]:.1f} {line[1][1]:.1f}") if line else ""
        )
        told = ", ".join(f"{axis.measure} {getattr(game, axis.measure).decimal(2)}" for axis in (up, across))
        links.append(_link(game, told, _name(game, box, box.left + 2, sheet) + leader + _mark(game, *point)))
    return sheet.height, _backdrop(frame, grid, words) + "".join(links)


def _ranking(games: Sequence[Measured], sheet: Sheet) -> tuple[float, str]:
    names = max(text_width(short_title(game), sheet.font) for game in games) + 10
    frame = Box(names, 44, sheet.width - 18, 44 + ROW * len(games))

    def x(share: float) -> float:
        return frame.left + share * (frame.right - frame.left)

    ticks = (0, 0.25, 0.5, 0.75, 1)
    grid = [f"M{x(tick):.1f} {frame.top}V{frame.bottom}" for tick in ticks]
    words = [_words(f"{tick:.0%}", x(tick), y, "middle") for tick in ticks for y in (frame.top - 7, frame.bottom + 17)]
    words.append(_words("Games won by the first seat", x(FAIR_SHARE), 15, "middle"))
    links = []
    for row, game in enumerate(games):
        box, share = Box(1, frame.top + row * ROW, frame.right, frame.top + (row + 1) * ROW), game.first_seat
        y = box.top + ROW / 2
        name = _name(game, box, names - 7 - text_width(short_title(game), sheet.font), sheet)
        guide = _path("atlas-guide", f"M{frame.left:.1f} {y}H{x(share.low):.1f}")
        ends = "".join(f"M{x(end):.1f} {y - 4}v8" for end in (share.low, share.high))
        interval = _path("atlas-interval", f"M{x(share.low):.1f} {y}H{x(share.high):.1f}{ends}")
        art = name + guide + interval + _mark(game, x(share.value), y)
        links.append(_link(game, f"the first seat wins {share.percent()}", art))
    fair = _path("atlas-fair", f"M{x(FAIR_SHARE):.1f} {frame.top}V{frame.bottom}")
    return frame.bottom + 24, _backdrop(frame, grid, words) + fair + "".join(links)


def _backdrop(frame: Box, grid: list[str], words: list[str]) -> str:
    lines = _rect("atlas-frame", frame) + _path("atlas-grid", "".join(grid))
    return f'<g class="atlas-axes" aria-hidden="true">{lines}{"".join(words)}</g>'


def _link(game: Measured, told: str, art: str) -> str:
    title = escape(f"{game.title}: {told}; {game.games:,} games")
    return f'<a href="{escape(game.href)}" aria-label="{title}"><title>{title}</title>{art}</a>'


def _name(game: Measured, box: Box, left: float, sheet: Sheet) -> str:
    title, baseline = short_title(game), (box.top + box.bottom) / 2 + 0.32 * sheet.font
    slant = ' font-style="italic"' if game.real_time else ""
    return (
        f'{_rect("atlas-target", box)}<text x="{left:.1f}" y="{baseline:.1f}"{slant} '
        f'textLength="{text_width(title, sheet.font):.1f}" lengthAdjust="spacingAndGlyphs">{escape(title)}</text>'
    )


def _mark(game: Measured, x: float, y: float) -> str:
    shape = "appendix" if game.number is None else "children" if game.for_children else "other"
    return _shape(shape, game.fidelity in OUR_DESIGN, x, y)


def _shape(shape: str, hollow: bool, x: float = 0, y: float = 0) -> str:
    kind = f"atlas-mark atlas-{shape}{' atlas-hollow' if hollow else ''}"
    return f'<path class="{kind}" transform="translate({x:.1f} {y:.1f})" d="{SHAPES[shape]}"/>'


def _key(games: Sequence[Measured]) -> str:
    keys = [
        (_shape("children", False), "for children"),
        (_shape("other", False), "Randolph’s other games"),
        *([(_shape("appendix", False), "not Randolph’s")] if any(game.number is None for game in games) else []),
        (_shape("other", True), "hollow: reconstructed or conjectural"),
    ]
    items = "".join(
        f'<span><svg viewBox="-7 -7 14 14" aria-hidden="true">{art}</svg>{text}</span>' for art, text in keys
    )
    return f"{items}<span><i>in italics: real time</i></span>"


def _words(text: str, x: float, y: float, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text}</text>'


def _path(kind: str, course: str) -> str:
    return f'<path class="{kind}" d="{course}"/>'


def _rect(kind: str, box: Box) -> str:
    size = f'width="{box.right - box.left:.1f}" height="{box.bottom - box.top:.1f}"'
    return f'<rect class="{kind}" x="{box.left:.1f}" y="{box.top:.1f}" {size}/>'
