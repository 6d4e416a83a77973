"""The print-and-play sheet."""

from randolph_sim.games.due_secoli_di_guerre.cup import MOST_FLAGS
from randolph_sim.games.due_secoli_di_guerre.field import ARMY
from randolph_sim.games.due_secoli_di_guerre.land import TERRITORIES
from randolph_sim.games.due_secoli_di_guerre.rules import SEATING, DueSecoli
from randolph_sim.games.due_secoli_di_guerre.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, copies, flat
from randolph_sim.scene.svg import group
from randolph_sim.scene.theme import LIVERIES

# By their flags: any unit can sink to one, all can begin with two, and a three needs a one beside it.
UNITS = [ARMY, ARMY, ARMY // 2]


def kit(game: DueSecoli) -> Kit:
    sheet = art.Sheet(game.land)
    land = repainted(art.campaign_map(sheet, {}), blank=["#f1e4c3"], pale=art.GROUND)
    board = Board("The map", land, (8, 8, sheet.width - 16, sheet.height - 16), 0.5, art.CELL)
    armies = [
        flat(
            f"{livery.name} units",
            copies((group(art.unit(livery, flags + 1), y=5) for flags in range(MOST_FLAGS)), UNITS),
            58,
            14.4,
        )
        for livery in LIVERIES[: game.players]
    ]
    seats = "; ".join(f"for {count}, {', '.join(TERRITORIES[side] for side in SEATING[count])}" for count in SEATING)
    return Kit(
        [board, *armies],
        needs=["two dice", "a mug to shake them under"],
        notes=[
            f"Muster {ARMY} counters whose flags come to {2 * ARMY}, and keep the rest as change: when a unit loses a "
            "flag, swap it for a weaker one. Your camp is the table behind your frontier.",
            f"The territories to start from: {seats}.",
        ],
    )
