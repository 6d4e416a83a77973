"""The police's chance, judged by following both cars from switch to switch."""

from __future__ import annotations

from typing import Final

from randolph_sim.games.arale_chan.roads import NO_SWITCH, Circuit
from randolph_sim.games.arale_chan.rules import SHARED, ChaseState

LONGEST_LEG: Final = 400  # ticks; a user's map may have a loop with no switch to face
MOST_LEGS: Final = 50_000
TRUST: Final = 0.85  # that a switch's owner sets it for the best
# Beyond what is foreseen, a chase of so many ticks is taken to be an even bet:
EVEN_FOLLOWING: Final = 900  # with the cars going the same way round
EVEN_OPPOSED: Final = 300


class Legs:
    """From two cars' steps to the next moment at which one of them faces a switch, or they touch."""

    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.known: dict[int, tuple[int, int, int]] = {}

    def run(self, police: int, getaway: int) -> tuple[int, int, int]:
        """The ticks that pass and the steps reached, which are -1 after a touch."""
        circuit = self.circuit
        key = police * len(circuit.onward) + getaway
        if key not in self.known:
            if len(self.known) > MOST_LEGS:
                self.known.clear()
            ticks, onward = 0, circuit.onward
            while not circuit.touches(police, getaway):
                if onward[police] < 0 or onward[getaway] < 0 or ticks == LONGEST_LEG:
                    break
                police, getaway, ticks = onward[police], onward[getaway], ticks + 1
            self.known[key] = (ticks, -1, -1) if circuit.touches(police, getaway) else (ticks, police, getaway)
        return self.known[key]

    def ways(self, step: int) -> list[int]:
        switch = self.circuit.facing[step]
        return [self.circuit.onward[step]] if switch == NO_SWITCH else self.circuit.branches[switch]


class Lookahead:
    """`horizon` is in ticks. A shared switch is a toss-up, and an owned one mostly goes its owner's way."""

    def __init__(self, legs: Legs, state: ChaseState, horizon: int) -> None:
        self.legs = legs
        self.state = state
        self.left = state.game.ticks - state.ticks
        self.horizon = min(horizon, self.left)
        beyond = self.left - self.horizon
        self.following = beyond / (beyond + EVEN_FOLLOWING)
        self.opposed = beyond / (beyond + EVEN_OPPOSED)
        self.car = 0
        self.setting = 0

    def chance(self) -> float:
        return self._from(self.state.cars[0], self.state.cars[1], 0, False)

    def chance_if(self, car: int, setting: int) -> float:
        """With the next switch that `car` faces set one way."""
        self.car, self.setting = car, setting
        return self._from(self.state.cars[0], self.state.cars[1], 0, True)

    def _from(self, police: int, getaway: int, ticks: int, bound: bool) -> float:
        passed, police, getaway = self.legs.run(police, getaway)
        ticks += passed
        if police < 0 and ticks <= self.horizon:
            return 1.0 - 0.05 * ticks / self.horizon  # sooner is surer
        if ticks >= self.horizon:
            circuit = self.legs.circuit
            same = police >= 0 and circuit.is_clockwise(police) == circuit.is_clockwise(getaway)
            return self.following if same else self.opposed
        ways = [self.legs.ways(police), self.legs.ways(getaway)]
        if bound and len(ways[self.car]) == 2:
            ways[self.car], bound = [ways[self.car][self.setting]], False
        chances = [
            self._settled(getaway, [self._from(one, other, ticks + 1, bound) for other in ways[1]]) for one in ways[0]
        ]
        return self._settled(police, chances)

    def _settled(self, step: int, chances: list[float]) -> float:
        if len(chances) == 1:
            return chances[0]
        owner = self.state.owners[self.legs.circuit.facing[step]]
        lean = 0.5 if owner == SHARED else TRUST if owner == self.state.police else 1.0 - TRUST
        return lean * max(chances[0], chances[1]) + (1.0 - lean) * min(chances[0], chances[1])


def next_switch(circuit: Circuit, step: int) -> tuple[int, int]:
    """The next switch that a car will face, and the ticks until it does."""
    ticks = 0
    while circuit.facing[step] == NO_SWITCH and ticks < LONGEST_LEG:
        step, ticks = circuit.onward[step], ticks + 1
    return circuit.facing[step], ticks
