from randolph_sim.engine.actions import Actions
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.grid import Grid
from randolph_sim.engine.info import Info

BOARD = Grid(3, 3)
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
ACTIONS = Actions()
ACTIONS.named(BOARD.name, BOARD.size)
INFO = Info(
    slug="toy-noughts", title="Toy noughts", players=[2], endings={"line": "Three in a row.", "full": "A draw."}
)


class Noughts(Game):
    def __init__(self, setup):
        super().__init__(setup, ACTIONS)

    def new_state(self):
        return NoughtsState(self)


class NoughtsState(State):
    def __init__(self, game):
        super().__init__(game, 0)
        self.marks = [-1] * BOARD.size

    def _actions(self, seat):
        return [cell for cell, mark in enumerate(self.marks) if mark < 0]

    def _apply(self, action):
        mover = self.marks[action] = self.player
        self.player = 1 - mover
        if any(all(self.marks[cell] == mover for cell in line) for line in LINES):
            self._finish("line", [mover])
        elif -1 not in self.marks:
            self._finish("full", [])

    def _copy(self):
        twin = NoughtsState(self.game)
        twin.marks = self.marks.copy()
        return twin

    def _features(self):
        return {"marks": self.marks}

    def _bounds(self):
        return {"marks": [(-1, 1)]}
