"""The print-and-play sheet."""

from randolph_sim.games.pferdeappel.rules import BROWN, BROWN_PLOPS, FULL_SIZE, YELLOW_PLOPS, Pferdeappel
from randolph_sim.games.pferdeappel.rules import WHITE as RUNAWAY
from randolph_sim.games.pferdeappel.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, flat, stands
from randolph_sim.scene.cards import Size
from randolph_sim.scene.theme import PAPER


def kit(game: Pferdeappel) -> Kit:
    field = repainted(art.paddock(FULL_SIZE), blank=[art.HEDGE, art.GRASS[0]], pale=art.GRASS, inked=[PAPER])
    board = Board("The field", field, (0, 0, art.WIDTH, art.SHELF - 3), 0.293, art.CELL)
    return Kit(
        [
            board,
            flat("Brown plops", [art.plop(False, 1)] * BROWN_PLOPS, 62, 18.5),
            flat("Yellow plops", [art.plop(True, 1)] * YELLOW_PLOPS, 62, 18.5),
            stands("Horses", [art.horse(side, 1) for side in (RUNAWAY, BROWN)], Size(68, 76), 18.5),
        ],
    )
