from randolph_sim.scene.pieces import token
from randolph_sim.scene.scene import Button, Move, Scene, Sprite, Stick
from randolph_sim.scene.svg import rect
from randolph_sim.scene.theme import PAPER
from randolph_sim.scene.view import View

from ..rules import RUN

KEYS = ["End", "x"]


class DashView(View):
    def draw(self, state, seat, recent):
        runners = [
            Sprite(f"runner-{runner}", 30 + 20 * place, 60 + 80 * runner, token(self.livery(runner), 20))
            for runner, place in enumerate(state.places)
        ]
        return Scene(300, 200, rect(0, 0, 300, 200, PAPER), runners, f"Places {state.places}")

    def moves(self, state, seat):
        stick = Stick(f"runner-{seat}", 30 + 20 * state.places[seat], 60 + 80 * seat, 10, (0, 0, 300, 200), "Pull")
        button = Button(f"run-{seat}", f"{self.name(seat)} runs", key=KEYS[seat], hold=True)
        return [Move(RUN, [stick], lean=(1, 0)), Move(RUN, [button])]

    def prompt(self, state, seat):
        return "Run!"

    def standing(self, state, seat):
        return f"at {state.places[seat]}"

    def narrate(self, step):
        return ""
