from randolph_sim.bots.alphabeta import winning_chance
from randolph_sim.bots.base import two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater

from .solver import search


class Perfect(Rater):
    def rate(self, sight, rng, played):
        return search(sight.state).rating(played)

    def chances(self, sight, rating, action):
        return two_chances(sight.seat, winning_chance(int(rating.scores[action]), 1, rating.proven))


BOTS = Bots({}, rater=Perfect)
