"""What a game's `paper/kit.py` declares: boards, things to cut out, and what to tell the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from randolph_sim.scene.cards import Size
from randolph_sim.scene.scene import Box
from randolph_sim.scene.svg import Svg, group, join

CLEARANCE = 0.9  # of a cell, for a piece that stands in it
FOOT = 0.5  # of a stand's width
GLUE_BACKS = "fold on the dashes, and glue back to back"
GLUE_FEET = "fold into a tent, and glue one foot over the other"


class Board(NamedTuple):
    """The part `box` of a picture, at `scale` mm to its unit. Places on it are `cell` units apart."""

    name: str
    art: Svg
    box: Box
    scale: float
    cell: float = 0

    @property
    def label(self) -> str:
        return self.name

    @property
    def piece(self) -> float:
        """The side of a piece that fits a cell."""
        return self.cell * self.scale * CLEARANCE


class Cutouts(NamedTuple):
    """Rectangles of one size. A face is drawn in mm around the origin, and `folds` are measured down from there."""

    name: str
    faces: Sequence[Svg]
    width: float
    height: float
    folds: Sequence[float] = ()
    making: str = ""
    counted: bool = True  # not so a key or a plan, which is only to be read

    @property
    def label(self) -> str:
        return f"{self.name} ({len(self.faces)})" if self.counted else self.name


class Kit(NamedTuple):
    """`notes` are Markdown."""

    parts: Sequence[Board | Cutouts]
    needs: Sequence[str] = ()
    notes: Sequence[str] = ()
    credit: str = ""  # for borrowed pictures, at the foot of every page that may show them
    players: Sequence[int] = ()  # if paper seats other numbers than the screen

    def seats(self, on_screen: Sequence[int]) -> str:
        counts = self.players or on_screen
        unbroken = len(counts) > 2 and len(counts) == counts[-1] - counts[0] + 1
        return f"{counts[0]} to {counts[-1]}" if unbroken else " or ".join(map(str, counts))

    def also_needed(self) -> str:
        """What the sheet cannot supply, as a sentence."""
        words = "; ".join(self.needs)
        return words and f"{words[0].upper()}{words[1:]}."

    def boards(self) -> list[Board]:
        return [part for part in self.parts if isinstance(part, Board)]

    def cutouts(self) -> list[Cutouts]:
        return [part for part in self.parts if isinstance(part, Cutouts)]


def _fitted(faces: Iterable[Svg], span: Size | float, width: float) -> tuple[list[Svg], float]:
    across, down = span if isinstance(span, Size) else (span, span)
    return [group(face, scale=round(width / across, 4)) for face in faces], width * down / across


def flat(name: str, faces: Iterable[Svg], span: Size | float, width: float) -> Cutouts:
    """Counters or cards, `width` mm across. `span` is how much of the drawing, around its origin, each one shows."""
    fitted, height = _fitted(faces, span, width)
    return Cutouts(name, fitted, width, height)


def two_sided(name: str, sides: Sequence[tuple[Svg, Svg]], span: Size | float, width: float) -> Cutouts:
    """Each front is joined to its back by a fold, because few printers line up the two sides of a page."""
    fronts, height = _fitted((front for front, _ in sides), span, width)
    backs, _ = _fitted((back for _, back in sides), span, width)
    faces = [
        join([group(front, y=height / 2), group(back, y=-height / 2, turn=180)])
        for front, back in zip(fronts, backs, strict=True)
    ]
    return Cutouts(name, faces, width, 2 * height, [0], GLUE_BACKS)


def masked_stands(name: str, sides: Sequence[tuple[Svg, Svg]], span: Size | float, width: float) -> Cutouts:
    """Pieces that stand up, and show one picture to their owner and another to the table."""
    tents = two_sided(name, sides, span, width)
    side = tents.height / 2
    return tents._replace(height=2 * (side + FOOT * width), folds=[-side, 0, side], making=GLUE_FEET)


def stands(name: str, figures: Iterable[Svg], span: Size | float, width: float) -> Cutouts:
    return masked_stands(name, [(figure, figure) for figure in figures], span, width)


def copies(faces: Iterable[Svg], counts: Iterable[int]) -> list[Svg]:
    return [face for face, count in zip(faces, counts, strict=True) for _ in range(count)]
