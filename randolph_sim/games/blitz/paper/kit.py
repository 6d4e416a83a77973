"""The print-and-play sheet."""

from randolph_sim.games.blitz.field import TOWERS_EACH
from randolph_sim.games.blitz.island import ARMY, Island, default_map
from randolph_sim.games.blitz.rules import Blitz
from randolph_sim.games.blitz.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, flat, stands
from randolph_sim.scene.cards import Size
from randolph_sim.scene.theme import LIVERIES, PAPER

SCALE = 0.29


def _board(players: int, layout: int) -> Board:
    island = Island(default_map(), players, layout)
    chart = art.chart(island, [art.outline(island, cells) for cells in island.territories])
    pale = [art.SHALLOWS, "#1d4250", *(colour for colour, _ in art.TERRAINS)]
    picture = repainted(chart, blank=[art.WATER], pale=pale, inked=[PAPER])
    return Board(f"The island for {players} players", picture, (0, 0, *art.size(island)), SCALE, art.CELL)


def kit(game: Blitz) -> Kit:
    boards = [_board(players, game.options["layout"]) for players in game.info.players]
    seats, side = LIVERIES[: game.players], boards[0].piece
    return Kit(
        [
            flat("Men", [art.soldier(livery) for livery in seats for _ in range(ARMY)], 56, side),
            stands("Towers", [art.tower(livery) for livery in seats for _ in range(TOWERS_EACH)], Size(56, 64), side),
            *boards,
        ],
        notes=[
            "The modules are already laid, in one island for each number of players. Print only the one that you need."
        ],
    )
