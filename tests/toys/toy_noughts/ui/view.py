from randolph_sim.scene.pieces import token
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import rect
from randolph_sim.scene.theme import PAPER
from randolph_sim.scene.view import View

from ..rules import BOARD


def centre(cell):
    return 50 + 100 * BOARD.x(cell), 50 + 100 * BOARD.y(cell)


class NoughtsView(View):
    def draw(self, state, seat, recent):
        marks = [
            Sprite(str(cell), *centre(cell), token(self.livery(mark), 40))
            for cell, mark in enumerate(state.marks)
            if mark >= 0
        ]
        return Scene(300, 300, rect(0, 0, 300, 300, PAPER), marks, f"{len(marks)} marks")

    def moves(self, state, seat):
        return [
            Move(cell, [Spot(BOARD.name(cell), *centre(cell), 45, BOARD.name(cell))]) for cell in state.actions_of(seat)
        ]

    def prompt(self, state, seat):
        return "Make your mark."

    def narrate(self, step):
        return BOARD.name(step.event.action)
