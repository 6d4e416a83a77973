"""The print-and-play sheet."""

from randolph_sim.games.turbo_car.rules import ALL_DICE, TurboCar
from randolph_sim.games.turbo_car.track import BLUE, GATE, MODULE, MODULES, RED, Track, layout
from randolph_sim.games.turbo_car.ui import art
from randolph_sim.paper.dice import die_key
from randolph_sim.paper.ink import paled
from randolph_sim.paper.kit import Board, Kit, flat
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import Svg, arrow, group, join, rect, square, stroke, text, through
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, WHITE

SPAN = MODULE * art.PITCH
EDGE = art.MIDDLE - SPAN
SCALE = 0.52
CHEQUER = 3


def _roads(track: Track) -> Svg:
    lines = [
        "".join(
            through([art.point_at(cell), art.point_at(ray[0])])
            for cell in track.points
            for ray in track.rays[colour][cell]
            if ray[0] > cell
        )
        for colour in (RED, BLUE)
    ]
    road, dots = "".join(lines), "".join(f"M{x:g} {y:g}h0" for x, y in map(art.point_at, track.points))
    return join(
        [
            stroke(road, paled(art.GRASS), 58),
            stroke(road, art.FRAME, 35),
            stroke(road, WHITE, 32),
            *(
                group(square(24, paled(GOLD), rx=4, stroke=art.FRAME), x=x, y=y)
                for x, y in map(art.point_at, track.grid)
            ),
            *(stroke(lines[colour], art.LINE_COLOURS[colour], 1.4) for colour in (BLUE, RED)),
            stroke(dots, art.FRAME, 5),
        ]
    )


def _finish() -> Svg:
    """Wholly on the first module, so that the others can change places."""
    top = EDGE + art.PITCH * GATE[0]
    checks = (
        rect(art.MIDDLE - CHEQUER * (1 + row % 2), top + CHEQUER * row, CHEQUER, CHEQUER, INK) for row in range(30)
    )
    return join([*checks, arrow((art.MIDDLE - 52, top - 26), (art.MIDDLE - 12, top - 26), INK, 4)])


def _modules(track: Track) -> list[Board]:
    """Each is turned to lie as the top left quarter."""
    roads, boards = group(_roads(track), x=-art.MIDDLE, y=-art.MIDDLE), []
    for quarter, (module, side) in enumerate(layout(track.number)):
        name = f"{'ABCD'[module]}{side + 1}"
        marks = [text(name, art.MIDDLE - 20, art.MIDDLE - 16, 18, art.LEAVES), Svg() if module else _finish()]
        picture = join([group(roads, x=art.MIDDLE, y=art.MIDDLE, turn=-90 * quarter), *marks])
        boards.append(Board(f"Module {name}", picture, (EDGE, EDGE, SPAN, SPAN), SCALE, art.PITCH))
    return boards


def kit(game: TurboCar) -> Kit:
    fronts, backs = (_modules(Track(game.modules, number)) for number in (1, 1 << MODULES))
    faces = [art.die(face) for face in (RED, BLUE, art.X) for _ in range(2)]
    cars = flat("Cars", map(art.car, LIVERIES[: game.players]), Size(51, 45), fronts[0].piece)
    return Kit(
        [fronts[0], cars, fronts[1], die_key("The dice", faces, 50), *fronts[2:], *backs],
        needs=[f"{ALL_DICE} dice", "a timer for one minute"],
        notes=[
            "Trim the modules, and lay A, B, C and D in a square with their names meeting in the middle. Either side "
            "of each, and any order, makes a circuit; the first four are enough to begin with. Cars stand on the "
            "dots, start on the yellow squares, and race clockwise.",
            "Read the dice by the key on the plates. For two cars each, take two colours.",
        ],
    )
