"""One palette for every board. Like cardboard, a board keeps its colours in dark mode.

It has the colours `INK`, `PAPER`, `WHITE`, `GOLD`, `BRASS`, `OXBLOOD` and `WOOD`, the fonts `SANS` and `SERIF`, and a
look for each seat in `LIVERIES`.

>>> rs.theme.LIVERIES[0].emblem
'disc'
"""

from typing import NamedTuple

from randolph_sim.engine.words import SEAT_NAMES

INK = "#2a211c"
PAPER = "#f7efdc"
WHITE = "#fffdf7"
GOLD = "#e9b53c"
BRASS = "#a87a1f"
OXBLOOD = "#8a2b25"
WOOD = "#7a4e2d"

SANS = "'Trebuchet MS','Segoe UI',Roboto,'Liberation Sans',sans-serif"
SERIF = "'Iowan Old Style','Palatino Linotype',Palatino,Georgia,'Liberation Serif',serif"


class Livery(NamedTuple):
    """A seat's look. The emblem tells seats apart without their colours."""

    name: str
    fill: str
    shade: str
    mark: str
    emblem: str


_LOOKS = [
    ("#d6452f", "#8e2617", WHITE, "disc"),
    ("#2f74c0", "#1b4679", WHITE, "triangle"),
    ("#f3c433", "#8a6606", INK, "square"),
    ("#2f9463", "#19593a", WHITE, "star"),
    ("#8a4fb5", "#54297a", WHITE, "diamond"),
    ("#f08a2c", "#9c4d08", INK, "cross"),
]
LIVERIES = [Livery(name, *look) for name, look in zip(SEAT_NAMES, _LOOKS, strict=True)]
