"""Bots as a user would write them."""

import numpy as np

import randolph_sim as rs

OFFSETS = {"move": 0}


class First(rs.Bot):
    def choose(self, sight, rng):
        return np.array(sight.legal_actions())[0]


class Counting(rs.Bot):
    """Keeps a count from move to move."""

    moves = 0

    def choose(self, sight, rng):
        self.moves += 1
        return sight.legal_actions()[self.moves % len(sight.legal_actions())]


class Tunable(rs.Bot):
    step = 0

    def choose(self, sight, rng):
        return sight.legal_actions()[(self.step + OFFSETS["move"]) % len(sight.legal_actions())]


class Fragile(rs.Bot):
    def choose(self, sight, rng):
        return sight.legal_actions()[0] // (rng.random() > 0.01)


class Cheat(rs.Bot):
    def choose(self, sight, rng):
        return 0


class Silent(rs.Bot):
    def choose(self, sight, rng):
        pass


class Idle(rs.Bot):
    pass


def nth(sight, rng, place=0):
    legal = sight.legal_actions()
    return legal[(place + OFFSETS["move"]) % len(legal)]
