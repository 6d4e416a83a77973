"""Every position of a city, solved backwards from the end of the game.

The police never drive back, so their placings can be taken in one pass, each after all that can follow it. One pair of
bit sets settles a placing for every point that the thief could be on.
"""

from __future__ import annotations

from itertools import combinations
from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games.stop.city import CARS, City
from randolph_sim.games.stop.rules import THIEF, StopState

PLACINGS_A_SLICE: Final = 250
CITIES_KEPT: Final = 2


class Solution:
    def __init__(self, city: City, escapes: dict[int, int]) -> None:
        self.city = city
        self.escapes = escapes  # by placing of the police: the points from which the thief, to move, wins

    def police_hold(self, thief: int, police: int) -> bool:
        """Whether they win, with the thief to move."""
        return not self.escapes[police] >> thief & 1

    def holding(self, thief: int, police: int) -> list[int]:
        """With the police to move, the placings that they can drive to and still win."""
        if self.city.exit_set >> thief & 1:
            return []
        return [after for after in placings_after(self.city, thief, police) if self.police_hold(thief, after)]

    def winning_actions(self, state: StopState) -> list[int]:
        winning: list[int] = []
        for action in state.legal_actions():
            start, end = state.game.drives[action]
            if state.player == THIEF:
                wins = not self.holding(end, state.police)
            else:
                wins = self.police_hold(state.thief, state.police ^ 1 << start ^ 1 << end)
            if wins:
                winning.append(action)
        return winning


_SOLVED: Final[dict[str, Solution]] = {}


def placings_after(city: City, thief: int, police: int) -> list[int]:
    return [police ^ 1 << start ^ 1 << end for start, end in city.police_moves(thief, police)]


def solution_of(city: City) -> Work[Solution]:
    """Solved the first time that it is asked for."""
    if city.key not in _SOLVED:
        escapes = yield from _work_backwards(city)
        if len(_SOLVED) >= CITIES_KEPT:
            del _SOLVED[next(iter(_SOLVED))]
        _SOLVED[city.key] = Solution(city, escapes)
    return _SOLVED[city.key]


def _work_backwards(city: City) -> Work[dict[int, int]]:
    escapes: dict[int, int] = {}
    everywhere = (1 << city.size) - 1
    bits = [1 << point for point in range(city.size)]
    ahead = [[bits[end] for end in ends] for ends in city.ahead]
    # From the bottom of the map up, a placing comes after every placing that it leads to.
    for cars in combinations(range(city.size - 1, -1, -1), CARS):
        police = 0
        for car in cars:
            police |= bits[car]
        # With the police to move, the thief wins where each of their moves loses or is blocked by the thief's own car.
        safe = everywhere
        for car in cars:
            others = police ^ bits[car]
            for end in ahead[car]:
                if not others & end:
                    safe &= escapes[others | end] | end
        free = everywhere ^ police
        escapes[police] = city.next_to((safe | city.exit_set) & free) & free
        if len(escapes) % PLACINGS_A_SLICE == 0:
            yield
    return escapes
