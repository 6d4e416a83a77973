"""The print-and-play sheet."""

from randolph_sim.games.ketten_go.rules import ALL_RINGS, BLACK, FULL_SIZE, KettenGo
from randolph_sim.games.ketten_go.rules import WHITE as SECOND
from randolph_sim.games.ketten_go.ui import art
from randolph_sim.paper.ink import paled, repainted
from randolph_sim.paper.kit import Board, Kit, flat
from randolph_sim.scene.svg import circle, join, square
from randolph_sim.scene.theme import WHITE

PITCH_MM = 17.8
STONE_MM = 12.5
SMALL_SIZE = 7


def _board(size: int) -> Board:
    picture = repainted(art.board(size), blank=[art.LACQUER, art.KAYA, art.GRAIN, "#9a6a2e"])
    box = (art.BLOCK_LEFT, art.BLOCK_TOP, art.BLOCK, art.BLOCK)
    return Board(f"The board of {size} × {size}", picture, box, PITCH_MM / art.gap(size), art.gap(size))


def kit(game: KettenGo) -> Kit:
    points = FULL_SIZE * FULL_SIZE
    # A ring is wider than a stone, so that it still shows under one.
    ring = join([square(94, paled(art.ENAMEL), rx=20), circle(0, 0, 42, WHITE, stroke=art.ENAMEL, stroke_width=11)])
    return Kit(
        [
            _board(SMALL_SIZE),
            flat("Rings", [ring] * ALL_RINGS, 100, PITCH_MM - 0.6),
            flat("Black stones", [art.stone(BLACK, 80)] * (points - points // 2), 100, STONE_MM),
            flat("White stones", [art.stone(SECOND, 80)] * (points // 2), 100, STONE_MM),
            _board(FULL_SIZE),
        ],
        notes=[
            "A ring is wider than a stone, and shows round one that lies on it. For the small board, thirty stones of "
            "each colour are plenty to begin with. If you own a Go set, you need only the rings."
        ],
    )
