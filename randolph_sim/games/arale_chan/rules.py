"""Arale chan dai tsuiseki: one player sets down both cars, the other picks one, and then only the switches move."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import Info, Setup
from randolph_sim.engine.options import Document, Whole
from randolph_sim.games.arale_chan.roads import LAYOUTS, SWITCHES, Circuit, check_map, our_map
from randolph_sim.native import mypyc_attr

TICK_MS: Final = 50
SWING_TICKS: Final = 6  # a switch that has been thrown cannot be thrown back sooner
CLAIMS: Final = 3
POLICE: Final = 0
GETAWAY: Final = 1
CAR_NAMES: Final = ["police", "getaway"]
SHARED: Final = -1
UNSET: Final = -1
PLACER: Final = 0
CHOOSER: Final = 1

FIXED: Final = Actions()  # the places for a car depend on the map
WAIT: Final = FIXED.one("wait")
TAKE: Final = FIXED.many("take {}", CAR_NAMES)
CLAIM: Final = FIXED.many("claim {}", range(1, SWITCHES + 1))
THROW: Final = FIXED.many("throw {}", range(1, SWITCHES + 1))

SECONDS: Final = Whole("seconds", "The timer, in seconds", 40, 5, 300)
LAYOUT: Final = Whole("layout", "How the four sections are laid", 1, 1, len(LAYOUTS))
MAP: Final = Document("map", "Your own sections", check_map)

INFO: Final = Info(
    slug="arale-chan",
    title="Arale chan dai tsuiseki",
    players=[2],
    endings={"caught": "The police car has touched the getaway car.", "escaped": "The timer has run out."},
    options=[SECONDS, LAYOUT, MAP],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Chase(Game):
    def __init__(self, setup: Setup) -> None:
        self.circuit = Circuit(MAP.of(setup) or our_map(), LAYOUT.of(setup))
        actions = Actions(FIXED)
        self.set_down = actions.many("place {} {}", range(1, len(self.circuit.places) + 1), ["on", "back"])
        super().__init__(setup, actions, wait=WAIT)
        self.ticks = SECONDS.of(setup) * 1000 // TICK_MS

    def new_state(self) -> ChaseState:
        return ChaseState(self)

    def placed_step(self, action: int) -> int:
        place, backwards = self.set_down.pair(action)
        return 2 * self.circuit.places[place] + backwards


class ChaseState(State[Chase]):
    """Its lists are replaced, never changed, so that copies can share them."""

    def __init__(self, game: Chase) -> None:
        super().__init__(game, PLACER)
        self.cars = [UNSET, UNSET]  # their steps
        self.police = UNSET  # the seat
        self.owners = [SHARED] * SWITCHES
        self.settings = [0] * SWITCHES
        self.thrown = [-SWING_TICKS] * SWITCHES  # the tick at which each last moved
        self.ticks = 0

    def claims(self) -> int:
        return SWITCHES - self.owners.count(SHARED)

    def controls(self, seat: int, switch: int) -> bool:
        return self.owners[switch] != 1 - seat

    def tick_ms(self) -> int:
        return TICK_MS

    def _actions(self, seat: int) -> list[int]:
        if self.polled:
            return [WAIT, *[THROW.first + switch for switch in range(SWITCHES) if self.controls(seat, switch)]]
        if self.police != UNSET:
            return [CLAIM.action(switch) for switch in range(SWITCHES) if self.owners[switch] == SHARED]
        if self.cars[GETAWAY] != UNSET:
            return TAKE.all()
        actions = self.game.set_down.all()
        return [action for action in actions if self.game.placed_step(action) >> 1 != self.cars[POLICE] >> 1]

    def _apply(self, action: int) -> None:
        if action in self.game.set_down and self.cars[POLICE] == UNSET:
            self.cars = [self.game.placed_step(action), UNSET]
        elif action in self.game.set_down:
            self.cars = [self.cars[POLICE], self.game.placed_step(action)]
            self.player = CHOOSER
        elif action in TAKE:
            self.police = CHOOSER if TAKE.part(action) == POLICE else PLACER
            self.player = PLACER
        else:
            self.owners = self.owners.copy()
            self.owners[CLAIM.part(action)] = self.player
            self.player = 1 - self.player
            if self.claims() == 2 * CLAIMS:
                self._open_window([0, 1])

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        for choice in choices:
            if choice == WAIT:
                continue
            switch = THROW.part(choice)
            if self.ticks - self.thrown[switch] >= SWING_TICKS:
                self.settings, self.thrown = self.settings.copy(), self.thrown.copy()
                self.settings[switch] ^= 1
                self.thrown[switch] = self.ticks
        circuit = self.game.circuit
        self.cars = [circuit.next_step(step, self.settings) for step in self.cars]
        self.ticks += 1
        if circuit.touches(self.cars[POLICE], self.cars[GETAWAY]):
            self._finish("caught", [self.police])
        elif self.ticks == self.game.ticks:
            self._finish("escaped", [1 - self.police])
        else:
            self._open_window([0, 1])

    def _copy(self) -> ChaseState:
        twin = ChaseState(self.game)
        twin.cars, twin.police, twin.owners = self.cars, self.police, self.owners
        twin.settings, twin.thrown, twin.ticks = self.settings, self.thrown, self.ticks
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "cars": self.cars.copy(),
            "police": [self.police],
            "owners": self.owners.copy(),
            "settings": self.settings.copy(),
            "thrown": self.thrown.copy(),
            "ticks": [self.ticks],
        }

    def _bounds(self) -> Bounds:
        ticks = self.game.ticks
        return {
            "cars": [(UNSET, len(self.game.circuit.onward) - 1)],
            "police": [(UNSET, 1)],
            "owners": [(SHARED, 1)],
            "settings": [FLAG],
            "thrown": [(-SWING_TICKS, ticks - 1)],
            "ticks": [(0, ticks)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "cars": "The step of the circuit on which the police car stands, then the getaway car's; -1 until placed. "
            "Steps are counted from 0, two to a point of the road (one for each direction), and are not the places in "
            "the moves' names.",
            "police": "The seat that drives the police car; -1 until chosen.",
            "owners": "For each switch, the seat that has claimed it; -1 if it is shared.",
            "settings": "For each switch, which way it lies, 0 or 1.",
            "thrown": "For each switch, the tick at which it last moved; -6 if it never has.",
            "ticks": "Ticks of 50 ms since the chase began.",
        }
