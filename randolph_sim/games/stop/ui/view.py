"""How Stop! is shown, clicked and told."""

import math
from collections.abc import Sequence

from randolph_sim.engine.words import plural
from randolph_sim.games.stop.rules import POLICE, THIEF, StopState
from randolph_sim.games.stop.ui import art, town
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.view import Step, View

TOUCH = 36
VERDICTS = {
    "caught": "The police win: the thief is boxed in.",
    "escaped": "The thief wins, and is out of the city.",
    "stalled": "The thief wins: no police car can drive on.",
}


class StopView(View[StopState]):
    def draw(self, state: StopState, seat: int, recent: Sequence[Step[StopState]]) -> Scene:
        city, sprites = state.game.city, []
        if recent:
            start, end = state.game.drives[recent[-1].event.action]
            length = math.dist(town.centre(city, start), town.centre(city, end))
            tracks = art.tyre_tracks(length)
            sprites.append(
                Sprite(f"tracks-{start}-{end}", *town.centre(city, start), tracks, town.bearing(city, start, end))
            )
        for car, (point, earlier) in enumerate(zip(state.cars, state.came_from, strict=True)):
            if car == 0:
                picture, turn = art.getaway_car(), 0 if point == earlier else town.bearing(city, earlier, point)
            else:
                # Measured from straight down, so that a car never spins round to make a slight turn.
                picture, turn = art.police_car(), 180 + (0 if point == earlier else town.bearing(city, point, earlier))
            sprites.append(Sprite(f"car-{car}", *town.centre(city, point), picture, turn))
        if state.ending == "caught":
            x, y = town.centre(city, state.thief)
            sprites.append(Sprite("stop", x + 26, y - 34, art.stop_sign(), 10, entrance="pop"))
        police = ", ".join(city.names[point] for point in sorted(state.cars[1:]))
        description = f"Stop! The thief is on {city.names[state.thief]}, and the police on {police}."
        return Scene(town.WIDTH, town.HEIGHT, town.board(city), sprites, description)

    def moves(self, state: StopState, seat: int) -> list[Move]:
        city, moves = state.game.city, []
        for action in state.actions_of(seat):
            start, end = state.game.drives[action]
            origin, goal = city.names[start], city.names[end]
            target = Spot(f"to-{goal}", *town.centre(city, end), TOUCH, f"Drive to {goal}", art.offer())
            label = f"Police car on {origin}"
            car = Spot(f"car-{origin}", *town.centre(city, start), TOUCH + 10, label, art.ready(False), art.ready(True))
            moves.append(Move(action, [target] if seat == THIEF else [car, target]))
        return moves

    def prompt(self, state: StopState, seat: int) -> str:
        if seat == POLICE:
            return "Touch a police car, then a point ahead of it. Box the thief in."
        return "Touch a ringed point to drive there. Slip past the police to an exit."

    def standing(self, state: StopState, seat: int) -> str:
        city = state.game.city
        if seat == THIEF:
            return f"on point {city.names[state.thief]}"
        return plural(len(city.police_moves(state.thief, state.police)), "street") + " open"

    def name(self, side: int) -> str:
        return "Thief" if side == THIEF else "Police"

    def narrate(self, step: Step[StopState]) -> str:
        who = "The thief drives" if step.event.player == THIEF else "The police drive"
        return f"{who} from {self.describe(step.before, step.event.action)}."

    def describe(self, state: StopState, action: int) -> str:
        return " to ".join(state.game.city.names[point] for point in state.game.drives[action])

    def verdict(self, state: StopState) -> str:
        return VERDICTS[state.ending]
