from randolph_sim.bots.parts import Bots

from .solver import search


def judge(sight, played, rng):
    return search(sight.state).judge(sight.seat, played, 1)


BOTS = Bots({}, judge=judge)
