"""How Stop! is shown, clicked and told."""

import math
from collections.abc import Sequence

from randolph_sim.engine.words import plural
from randolph_sim.games.stop.rules import POLICE, THIEF, StopState
from randolph_sim.games.stop.ui import art, town
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

TOUCH = 36
VERDICTS = {
    "caught": "The police win: the thief is boxed in.",
    "escaped": "The thief wins, and is out of the city.",
    "stalled": "The thief wins: no police car can drive on.",
}


class StopView(View[StopState]):
    same_for_all = True
    dense = True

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

    def why_not(self, state: StopState, seat: int, touch: Touch) -> str:
        city = state.game.city
        point = touch.nearest({point: town.centre(city, point) for point in range(city.size)}, TOUCH + 10)
        if point is None:
            return ""
        if seat == THIEF:
            if point == state.thief:
                return "You must drive on. Touch a ringed point, and your car goes there."
            if point in state.cars and point not in city.beside[state.thief]:
                return "That is a police car. You drive only the red one."
            return self._why_not_drive(state, state.thief, point)
        if point == state.thief:
            return "The police never drive on to the thief. They win by blocking every street out."
        start = next((car for car in state.cars if f"car-{city.names[car]}" in touch.chosen), None)
        if point in state.cars and (start is None or point not in city.ahead[start]):
            stuck = all(end in state.cars for end in city.ahead[point])
            return "That car has no empty point ahead of it, and the police never drive back." if stuck else ""
        return (
            "First touch the police car that is to drive."
            if start is None
            else self._why_not_drive(state, start, point)
        )

    def _why_not_drive(self, state: StopState, start: int, end: int) -> str:
        city = state.game.city
        if end not in city.beside[start]:
            return "A car drives along just one street in a turn, to the next point."
        if end in state.cars:
            return "A car may drive only to an empty point."
        if start == state.thief or end in city.ahead[start]:
            return ""
        if city.ys[end] == city.ys[start]:
            return "Only the thief may use the cobbled alleys, which run sideways."
        return "The police drive only down the board, as the arrows show, and never back."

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
