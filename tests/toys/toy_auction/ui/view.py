from randolph_sim.scene.scene import Button, Move, Scene, Sprite
from randolph_sim.scene.svg import rect, text
from randolph_sim.scene.theme import PAPER
from randolph_sim.scene.view import View

from ..rules import ACTIONS, QUIET_TICKS, WAIT


class AuctionView(View):
    def draw(self, state, seat, recent):
        words = f"Price {state.price}, {QUIET_TICKS - state.quiet} to go"
        return Scene(300, 200, rect(0, 0, 300, 200, PAPER), [Sprite("sale", 150, 100, text(words, 0, 0, 20))], words)

    def moves(self, state, seat):
        actions = [action for action in state.actions_of(seat) if action != WAIT]
        return [
            Move(action, [Button(f"{ACTIONS.name(action)} {seat}", f"{self.name(seat)}: {ACTIONS.name(action)}")])
            for action in actions
        ]

    def prompt(self, state, seat):
        return "Any bids?"

    def narrate(self, step):
        if step.after.price > step.before.price:
            return f"{self.name(step.after.leader)} bids {step.after.price}."
        if step.after.lots != step.before.lots:
            offers = sorted(zip(step.before.polled, step.event.revealed, strict=True))
            return ", ".join(f"{self.name(seat)}: {ACTIONS.name(offer)}" for seat, offer in offers)
        return ""
