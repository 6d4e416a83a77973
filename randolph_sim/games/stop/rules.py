"""The rules of Stop! The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import Info, Setup
from randolph_sim.engine.lists import bit_set
from randolph_sim.engine.options import Document
from randolph_sim.games.stop.city import City, default_map
from randolph_sim.native import mypyc_attr

THIEF: Final = 0
POLICE: Final = 1

MAP: Final = Document("map", "Your own city (a JSON file)", City)

INFO: Final = Info(
    slug="stop",
    title="Stop!",
    players=[2],
    roles=["thief", "police"],
    endings={
        "caught": "The thief is boxed in.",
        "escaped": "The thief has left the city.",
        "stalled": "No police car can drive on.",
    },
    options=[MAP],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Stop(Game):
    def __init__(self, setup: Setup) -> None:
        city = City(MAP.of(setup) or default_map())
        drives = [(start, end) for start, ends in enumerate(city.beside) for end in ends]
        actions = Actions()
        actions.many("{}", [f"{city.names[start]}-{city.names[end]}" for start, end in drives])
        super().__init__(setup, actions)
        self.city = city
        self.drives = drives  # by action: from, to
        self.action_of = {drive: action for action, drive in enumerate(drives)}

    def new_state(self) -> StopState:
        return StopState(self, [self.city.thief, *self.city.police])


class StopState(State[Stop]):
    def __init__(self, game: Stop, cars: list[int]) -> None:
        super().__init__(game, THIEF)
        self.cars = cars  # their points, the thief's first
        self.came_from = cars.copy()  # which way each car faces; play does not depend on it
        self.thief = cars[0]
        self.police = bit_set(cars[1:])

    def _actions(self, seat: int) -> list[int]:
        city, action_of = self.game.city, self.game.action_of
        if seat == THIEF:
            return [action_of[self.thief, end] for end in city.thief_moves(self.thief, self.police)]
        return sorted([action_of[drive] for drive in city.police_moves(self.thief, self.police)])

    def _apply(self, action: int) -> None:
        city = self.game.city
        start, end = self.game.drives[action]
        car = self.cars.index(start)
        self.cars[car], self.came_from[car] = end, start
        self.player = self.mover = 1 - self.player
        if car == 0:
            self.thief = end
            if end in city.exits:
                self._finish("escaped", [THIEF])
            elif not city.police_moves(end, self.police):
                self._finish("stalled", [THIEF])
        else:
            self.police ^= 1 << start | 1 << end
            if not city.thief_moves(self.thief, self.police):
                self._finish("caught", [POLICE])

    def _features(self) -> dict[str, list[int]]:
        return {"thief": [self.thief], "police": sorted(self.cars[1:])}

    def _bounds(self) -> Bounds:
        point = (0, len(self.game.city.beside) - 1)
        return {"thief": [point], "police": [point]}

    def _meanings(self) -> dict[str, str]:
        return {
            "thief": "The point on which the thief's car stands. Points are counted from 0, from the top down and "
            "then from the left. That is not the number in a move's name, which is game.city.names[point].",
            "police": "The points of the police cars, counted likewise, in rising order.",
        }
