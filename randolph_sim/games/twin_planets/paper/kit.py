"""The print-and-play sheet."""

from randolph_sim.games.twin_planets.rules import AREAS, PLANETS, WHOLE_SET, TwinPlanets
from randolph_sim.games.twin_planets.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, copies, flat
from randolph_sim.scene.svg import join, rect

PITCH, ROW, APART = 70, 72, 14


def _board(name: str, cells: int) -> Board:
    def middle(area: int) -> float:
        return ROW * (area + 0.5) + APART * (area // 2)

    xs = [PITCH * (cell + 0.5) for cell in range(cells)]
    areas = [
        repainted(art.area(area, xs, middle(area), PITCH, ROW - 3), [livery.shade], [livery.fill])
        for area, livery in enumerate(art.AREA_LIVERIES)
    ]
    edges = [
        rect(-3, middle(area) - (ROW - 3) / 2, PITCH * cells + 6, ROW - 3, rx=11, stroke=livery.fill, stroke_width=3)
        for area, livery in enumerate(art.AREA_LIVERIES)
    ]
    return Board(name, join([*areas, *edges]), (-8, -5, PITCH * cells + 16, ROW * AREAS + APART + 10), 0.36, PITCH)


def kit(game: TwinPlanets) -> Kit:
    boards = [_board(f"The {pair} pair's board", game.cells) for pair in ("first", "second")]
    planets = [repainted(art.planet(number), pale=[art.NIGHT]) for number in range(PLANETS)]
    return Kit(
        [*boards, flat("Planets", copies(planets, WHOLE_SET), 64, 20.8)],
        needs=["a timer"],
        notes=["Partners sit on opposite sides of their board. Agree on the time before you start: try two minutes."],
    )
