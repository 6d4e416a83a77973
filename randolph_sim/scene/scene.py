"""What a view hands to the board: a picture whose parts keep their ids, and the things to click."""

from collections.abc import Sequence
from typing import NamedTuple

from randolph_sim.scene.svg import Point, Svg, group, tag

Box = tuple[float, float, float, float]


class Sprite(NamedTuple):
    """A part of the picture. The board glides it to a new place, by way of `via`, as long as its id stays.

    >>> rs.Sprite("die", 40, 40, rs.pieces.pip_die(5, 60), entrance="roll").id
    'die'
    """

    id: str
    x: float
    y: float
    art: Svg
    turn: float = 0
    via: Sequence[Point] = ()
    entrance: str = ""  # "roll" or "pop": how it first appears
    fades: bool = False  # whether it fades out when it is gone, as a captured piece should


class Scene(NamedTuple):
    """A picture: a `backdrop` that stays, `sprites` that move, and a `description` in words for a screen reader.

    >>> rs.Scene(200, 100, rs.svg.rect(0, 0, 200, 100, "green"), [], "An empty table").svg()[:4]
    '<svg'
    """

    width: float
    height: float
    backdrop: Svg
    sprites: Sequence[Sprite]
    description: str  # the position in words, for a screen reader
    focus: Box | None = None  # the part that a narrow screen zooms to
    tray: "Scene | None" = None  # dice or cards that stay in sight below a zoomed board

    def svg(self, crop: Box | None = None) -> Svg:
        """The whole picture as SVG, or the part (x, y, width, height) in `crop`."""
        box = crop or (0, 0, self.width, self.height)
        parts = [group(sprite.art, x=sprite.x, y=sprite.y, turn=sprite.turn) for sprite in self.sprites]
        return tag(
            "svg",
            self.backdrop,
            *parts,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=" ".join(f"{edge:g}" for edge in box),
            width=box[2],
            role="img",
            aria_label=self.description,
            style="max-width:100%;height:auto",
        )


class Spot(NamedTuple):
    """A place on the board to touch. `art` marks it while it can be chosen, `chosen` once it has been.

    >>> rs.Spot("a1", 50, 50, 24, "Square a1").label
    'Square a1'
    """

    id: str
    x: float
    y: float
    radius: float
    label: str
    art: Svg | None = None
    chosen: Svg | None = None
    key: str = ""  # a `KeyboardEvent.key` that touches it


class Button(NamedTuple):
    """A choice below the board. `key` is a `KeyboardEvent.key` that presses it; `hold` repeats it every tick.

    >>> rs.Button("roll", "Roll the die", primary=True, key="r").label
    'Roll the die'
    """

    id: str
    label: str
    primary: bool = False
    key: str = ""
    hold: bool = False
    art: Svg | None = None  # a picture above the label, within 50 of the origin
    confirm: str = ""  # a question that the board asks before it plays the move, as for giving up


class Stick(NamedTuple):
    """Something to steer in live play. A pointer held in `zone` leans it that way from (x, y), fully at `reach`.

    Keys lean a seat's one `keyed` stick: W, A, S, D for the first person, the arrows for the second, either for one.
    """

    id: str
    x: float
    y: float
    reach: float
    zone: Box
    label: str
    keyed: bool = True


class Move(NamedTuple):
    """One way to play an action: the targets to touch. Where several moves share a path, the board draws one.

    >>> move = rs.Move(7, [rs.Spot("a1", 50, 50, 24, "From a1"), rs.Spot("a2", 50, 100, 24, "To a2")])
    >>> [spot.id for spot in move.path]
    ['a1', 'a2']
    """

    action: int
    path: Sequence[Spot | Button | Stick]
    any_order: bool = False
    lean: Point | None = None  # of its stick, within the unit circle. Each tick plays the nearest; upright, it waits.
