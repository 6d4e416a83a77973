"""What the views of the games of luck have in common."""

from randolph_sim.engine.game import CHANCE
from randolph_sim.games._luck.ui import art
from randolph_sim.scene import children
from randolph_sim.scene.scene import Move, Sprite
from randolph_sim.scene.svg import Point, Svg, group
from randolph_sim.scene.view import S, Step, View

CUP_X = 816
DICE_X = (604, 698)


class LuckView(View[S]):
    for_children = True

    def actor(self, state: S) -> int:
        return state.mover if state.player == CHANCE else state.player

    def face(self, state: S, seat: int, x: float, y: float, radius: float) -> Sprite:
        picture = children.player(self.livery(seat), radius, seat == self.actor(state), seat in state.winners)
        return Sprite(f"face-{seat}", x, y, picture)

    def celebration(self, state: S, height: float, at: Point, scale: float = 1) -> list[Sprite]:
        """Confetti, and the winners' plaque where it hides nothing that matters."""
        if not state.winners:
            return []
        confetti, plaque = children.celebration(art.WIDTH, height, [self.livery(seat) for seat in state.winners])
        return [confetti, plaque._replace(x=at[0], y=at[1], art=group(plaque.art, scale=round(scale, 3)))]

    def cup_and_dice(self, state: S, y: float, throws: int, dice: list[Svg]) -> list[Sprite]:
        """The last throw lies on the table until the cup is tipped for the next."""
        thrower = self.actor(state)
        tipped = state.player == CHANCE
        cup = [Sprite("cup", CUP_X, y, art.cup(self.livery(thrower)), -70 * tipped)] if thrower >= 0 else []
        lying = [
            Sprite(f"die-{throws}-{index}", DICE_X[index], y, die, (-6, 5)[index], entrance="roll")
            for index, die in enumerate([] if tipped else dice)
        ]
        return [*cup, *lying]

    def touch_cup(self, action: int, y: float) -> list[Move]:
        return [Move(action, [children.touch_here("cup", CUP_X, y, art.REACH, "Throw the dice")])]

    def pause_ms(self, step: Step[S]) -> int:
        # A child needs time to see what came up, but none to watch the cup tip.
        return 400 if step.after.player == CHANCE else 900
