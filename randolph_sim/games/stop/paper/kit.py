"""The print-and-play sheet."""

from randolph_sim.games.stop.city import CARS
from randolph_sim.games.stop.rules import Stop
from randolph_sim.games.stop.ui import art, town
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, flat
from randolph_sim.scene.cards import Size
from randolph_sim.scene.svg import group


def kit(game: Stop) -> Kit:
    roofs = [colour for pair in town.ROOFS for colour in pair]
    city = repainted(town.board(game.city), blank=[town.GROUND, town.PAVEMENT], pale=[town.GRASS, *roofs])
    board = Board("The city", city, (0, 0, town.WIDTH, town.HEIGHT), 0.25, 76)
    cars = [*[art.police_car()] * CARS, art.getaway_car()]
    return Kit([board, flat("Cars", [group(car, turn=90) for car in cars], Size(84, 62), board.piece)])
