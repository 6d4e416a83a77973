from randolph_sim.bots.alphabeta import UNLIMITED, AlphaBeta, StatePosition
from randolph_sim.bots.parts import Solver


class NoughtsPosition(StatePosition):
    def estimate(self):
        return 0

    def key(self):
        return sum((mark + 1) * 3**cell for cell, mark in enumerate(self.state.marks))


def search(state):
    return AlphaBeta(NoughtsPosition(state), UNLIMITED, 9)


def winning_moves(state):
    return (yield from search(state).winning_moves())


def solve(game):
    return {"value": (yield from search(game.new_state()).solve()), "line": []}


SOLVER = Solver(solve, winning_moves)
