"""What the games of the wheel share on paper."""

from randolph_sim.games._corona.ui import art
from randolph_sim.paper.kit import Board
from randolph_sim.scene.svg import Svg


def wheel(name: str, picture: Svg) -> Board:
    return Board(name, picture, (0, 0, art.WIDTH, art.WIDTH), 0.313, 60)
