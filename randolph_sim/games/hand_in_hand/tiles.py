"""The children, the cards that choose among them, and the sets of tiles.

A child is three bits: girl, hat, red. A tile is its shape and the child on each side.
"""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.maps import Part

GIRL: Final = 1
HAT: Final = 2
RED: Final = 4
CHILDREN: Final = 8
CARDS: Final = ["boy", "girl", "no hat", "hat", "no red", "red"]  # 2 × the trait's place + its bit
STRAIGHT: Final = 0
CORNER: Final = 1
SHAPES: Final = ["straight", "corner"]
KINDS: Final = 128
FULL_SET: Final = 64
FEWEST: Final = 16

MIXED: Final = "mixed"
OPPOSITE: Final = "opposite"
GIRL_AND_BOY: Final = "girl-and-boy"
BACKS: Final = [MIXED, OPPOSITE, GIRL_AND_BOY]


def tile_of(shape: int, front: int, back: int) -> int:
    return (shape * CHILDREN + front) * CHILDREN + back


def shape_of(tile: int) -> int:
    return tile >> 6


def child_on(tile: int, side: int) -> int:
    return tile & 7 if side else tile >> 3 & 7


def shows(child: int, card: int) -> bool:
    return child >> (card >> 1) & 1 == card & 1


def suits(tile: int, card: int) -> bool:
    return shows(child_on(tile, 0), card) or shows(child_on(tile, 1), card)


def child_name(child: int) -> str:
    return ("girl" if child & GIRL else "boy") + (" hat" if child & HAT else "") + (" red" if child & RED else "")


def tile_name(tile: int) -> str:
    return f"{SHAPES[shape_of(tile)]}: {child_name(child_on(tile, 0))} / {child_name(child_on(tile, 1))}"


def two_sided(backs: str) -> list[int]:
    """Whatever the backs, each child is on sixteen sides: eight straight and eight at a corner."""
    opposites = [(child, CHILDREN - 1 - child) for child in range(CHILDREN // 2)]
    if backs == OPPOSITE:
        pairs = opposites * 8
    elif backs == GIRL_AND_BOY:
        pairs = [(girl, boy) for girl in range(1, CHILDREN, 2) for boy in range(0, CHILDREN, 2)] * 2
    else:
        pairs = [(front, back) for back in range(CHILDREN) for front in range(back)] + opposites
    return [tile_of(shape, front, back) for shape in (STRAIGHT, CORNER) for front, back in pairs]


def one_sided(count: int) -> list[int]:
    """Every child in both shapes, as often as that goes; then four who share out traits and shapes evenly."""
    every = [tile_of(shape, child, child) for shape in (STRAIGHT, CORNER) for child in range(CHILDREN)]
    spare = [tile_of(index % 2, child, child) for index, child in enumerate([0, GIRL | HAT, GIRL | RED, HAT | RED])]
    return every * (count // len(every)) + spare[: count % len(every)]


def read_tiles(content: Any) -> list[int]:
    """An owner's tiles: `{"tiles": [["corner", "girl hat", "boy red"], …]}`. A one-sided tile names one child."""
    return [_read_tile(tile) for tile in Part(content).only(["tiles"]).field("tiles").items("tile", FEWEST, FULL_SET)]


def _read_tile(tile: Part) -> int:
    if not isinstance(tile.value, list) or len(tile.value) not in (2, 3):
        raise tile.must_be("a list of a shape and one or two children")
    words = tile.items("item")
    return tile_of(words[0].choice(SHAPES, "known shape"), _read_child(words[1]), _read_child(words[-1]))


def _read_child(part: Part) -> int:
    """Its words may stand in any order."""
    words, names = sorted(part.text().lower().split()), [child_name(child) for child in range(CHILDREN)]
    for child, name in enumerate(names):
        if sorted(name.split()) == words:
            return child
    return part.choice(names, "known child")
