"""A hand's leans as the moves of a stick."""

from randolph_sim.games._tabletop.hand import LEAN, UNIT, push
from randolph_sim.scene.scene import Move, Stick

LEANING = [(action, (push(action)[0] / UNIT, push(action)[1] / UNIT)) for action in LEAN.all()]


def leans(stick: Stick) -> list[Move]:
    return [Move(action, [stick], lean=lean) for action, lean in LEANING]
