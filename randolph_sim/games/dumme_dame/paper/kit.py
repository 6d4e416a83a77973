"""The print-and-play sheet."""

from randolph_sim.games.dumme_dame.rules import DummeDame
from randolph_sim.games.dumme_dame.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Kit, flat
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import group
from randolph_sim.scene.theme import WOOD

GRIDS = 6


def kit(game: DummeDame) -> Kit:
    width, height = art.extent(game.size)
    page = repainted(art.sheet(game.size), blank=[WOOD, art.SHEET, "#e4ddc8"])
    grids = flat("Grids", [group(page, x=-width / 2, y=-height / 2)] * GRIDS, Size(width + 190, height + 10), 94)
    return Kit([grids._replace(counted=False)], needs=["a pencil each"])
