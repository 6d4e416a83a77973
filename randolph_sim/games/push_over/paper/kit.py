"""The print-and-play sheet."""

from randolph_sim.games.push_over.rules import CARRIERS, DICE, PIPS, PushOver
from randolph_sim.games.push_over.ui import art
from randolph_sim.paper.dice import die_key
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, flat
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import group, text
from randolph_sim.scene.theme import GOLD, LIVERIES, PAPER


def kit(game: PushOver) -> Kit:
    pale = [art.DEEP, art.DECK, art.PLANK, art.RIPPLE, "#1b1410"]
    pier = repainted(art.board(tuple(game.push_offs)), blank=[art.WATER], pale=pale, inked=[PAPER, GOLD, "START"])
    board = Board("The pier", pier, (18, 18, art.SIZE - 36, art.SIZE - 36), 0.28, 86)
    # Everyone one short of the goal, and as many again as a winner needs in the Spot.
    rings = game.players * (game.goal - 1) + game.goal
    return Kit(
        [
            board,
            die_key("The dice", [text(str(pips), 0, 0, 80) for pips in PIPS for _ in range(2)], 100),
            flat("Carriers", [group(art.carrier(), y=-3)] * CARRIERS, 72, board.piece),
            flat("Riders", map(art.rider, LIVERIES[: game.players]), 46, 13),
            flat("Rings", [art.ring(0, 0, 18)] * rings, Size(50, 40), 15.5),
        ],
        needs=[f"{DICE} dice"],
        notes=["Read each die by the key on the plates. A rider lies on top of its carrier."],
    )
