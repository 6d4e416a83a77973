"""How a deck's subjects look. The game is about knowing a thing in another guise, so no two cards draw it alike."""

from collections.abc import Sequence
from typing import NamedTuple

ANY_COLOUR = (0, 130, 210, 300)


class Look(NamedTuple):
    """OpenMoji's names for a subject's pictures, and the turns of hue that suit them."""

    pictures: Sequence[str]
    hues: Sequence[int] = (0,)
    scale: float = 1  # less for pictures that fill their corners


class Design(NamedTuple):
    package: str  # the one that holds `pictures.json`
    mascot: str  # on every card, and never a match
    back: str
    ground: str
    looks: tuple[Look, ...]  # in the order of the game's subjects

    def pictures(self) -> list[str]:
        return [self.mascot, *(name for look in self.looks for name in look.pictures)]
