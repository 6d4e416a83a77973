"""The rules of Push Over. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.lists import ABSENT, find
from randolph_sim.engine.options import Cap, Switch, Wholes
from randolph_sim.engine.rng import Rng, below
from randolph_sim.native import mypyc_attr

if TYPE_CHECKING:
    from mypy_extensions import i64

PIPS: Final = [1, 2, 3]  # each on two faces

ACTIONS: Final = Actions()
THROW: Final = ACTIONS.one("throw")
STOP: Final = ACTIONS.one("stop")
ROLL: Final = ACTIONS.many("die {}", PIPS)

DICE: Final = 3
LIMIT: Final = 4  # a higher total is a bust
CARRIERS: Final = 4
STATIONS: Final = 16
START: Final = 1
FIRST_FREE_STOP: Final = 5  # for a carrier abandoned on its way in
OFF: Final = 0
NOBODY: Final = ABSENT

PUSH_OFFS: Final = Wholes("push_offs", "Push-off stations", [6, 12], 2, STATIONS)
SPARE_CARRIERS: Final = Switch("spare_carriers", "All four carriers play, however few the players", True)
PUSHED_COLLECT: Final = Switch("pushed_collect", "A rider who is pushed to the Spot takes its rings", False)

INFO: Final = Info(
    slug="push-over",
    title="Push Over",
    players=[2, 3, 4],
    default_players=3,
    endings={"rings": "The column of rings is full.", CAPPED: "Nobody filled a column within the limit of turns."},
    options=[PUSH_OFFS, SPARE_CARRIERS, PUSHED_COLLECT, Cap("max_turns", "Limit of turns", 500, 1, 10_000)],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class PushOver(Game):
    """A subclass may change any of these numbers after `super().__init__`. The bots and the board follow them."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.dice = DICE
        self.limit = LIMIT
        self.stations = STATIONS  # the last is beside the Spot
        self.goal = 8 if setup.players == 2 else 10
        self.carriers = CARRIERS if SPARE_CARRIERS.of(setup) else setup.players
        self.push_offs = PUSH_OFFS.of(setup)
        self.pushed_collect = PUSHED_COLLECT.of(setup)

    def new_state(self) -> PushOverState:
        riders = [seat if seat < self.players else NOBODY for seat in range(self.carriers)]
        state = PushOverState(self, [OFF] * self.carriers, riders, [0] * self.players)
        state.begin_turn(0)
        return state


class PushOverState(State[PushOver]):
    def __init__(self, game: PushOver, places: list[int], riders: list[int], rings: list[int]) -> None:
        super().__init__(game)
        self.places = places  # by carrier: its station, or OFF
        self.riders = riders  # by carrier: a seat, or NOBODY
        self.rings = rings
        self.pot = 1  # rings in the Spot
        self.carrier = 0  # the mover's
        self.entering = False
        self.thrown = 0
        self.total = 0

    def carrier_of(self, seat: int) -> int:
        return find(self.riders, seat)

    def free_carrier(self) -> int:
        for carrier in range(len(self.places)):
            if self.places[carrier] == OFF and self.riders[carrier] == NOBODY:
                return carrier
        return NOBODY

    def begin_turn(self, seat: int) -> None:
        """Give the dice to `seat`, or to the next player who has a carrier or can get one."""
        carrier = self.carrier_of(seat)
        if carrier == NOBODY:
            carrier = self.free_carrier()
            if carrier == NOBODY:
                self.begin_turn(self._next_seat(seat))
                return
            self.riders[carrier] = seat
        self.player = self.mover = seat
        self.carrier = carrier
        self.thrown = self.total = 0
        self.entering = self.places[carrier] == OFF
        if self.entering:
            self._occupy(carrier, START, self.game.stations)

    def ride_places(self, distance: int) -> list[list[int]]:
        """Where the carriers would stand after each station of a ride by the mover."""
        twin = self.clone()
        places: list[list[int]] = []
        for _ in range(distance):
            twin._step(self.carrier)
            places.append(twin.places.copy())
        return places

    def bust_places(self) -> list[int]:
        """Where the carriers would stand after a bust by the mover."""
        twin = self.clone()
        twin._bust()
        return twin.places

    def is_legal(self, action: int) -> bool:
        if self.player == CHANCE:
            return action in ROLL
        return self.player >= 0 and (action == THROW or (action == STOP and self.thrown > 0))

    def random_action(self, rng: Rng) -> int:
        if self.player == CHANCE:
            return ROLL.first + below(rng, ROLL.count)
        return below(rng, 2 if self.thrown else 1) if self.player >= 0 else super().random_action(rng)

    def _actions(self, seat: int) -> list[int]:
        return [THROW, STOP] if self.thrown else [THROW]

    def _outcomes(self) -> list[tuple[int, int]]:
        return [(roll, 2) for roll in ROLL.all()]

    def _apply(self, action: int) -> None:
        if action == THROW:
            self.player = CHANCE
        elif action == STOP:
            self._ride()
        else:
            game = self.game
            self.thrown += 1
            self.total += action - ROLL.first + 1
            if self.total > game.limit:
                self._bust()
                self._end_turn()
            elif self.thrown == game.dice:
                self._ride()
            else:
                self.player = self.mover

    def _ride(self) -> None:
        carrier, distance = self.carrier, self.total * self.thrown
        for _ in range(distance - self._coast(carrier, distance)):
            self._step(carrier)
        self._end_turn()

    def _coast(self, carrier: int, most: int) -> int:
        """Pass over up to `most` stations at which nothing happens, and say how many."""
        here: i64 = self.places[carrier]
        spot: i64 = self.game.stations
        if here == spot:
            return 0
        there: i64 = here + most
        if there >= spot:
            there = spot - 1
        place: i64
        for place in self.places:
            if here < place <= there:
                there = place - 1
        self.places[carrier] = there
        return there - here

    def _step(self, carrier: int) -> None:
        spot, place = self.game.stations, self.places[carrier]
        self._occupy(carrier, START if place == spot else place + 1, spot)

    def _occupy(self, carrier: int, station: int, spot: int) -> None:
        """Step on to a station. Whoever stands there is shoved to the next, or off the track at a Push-off."""
        shoved = find(self.places, station)
        if shoved != ABSENT:
            if find(self.game.push_offs, station) != ABSENT:
                self.places[shoved] = OFF
            else:
                self._occupy(shoved, START if station == spot else station + 1, spot)
        self.places[carrier] = station
        if station == spot:
            rider = self.riders[carrier]
            if rider != NOBODY and (rider == self.mover or self.game.pushed_collect):
                self._collect(rider)

    def _collect(self, seat: int) -> None:
        if self.ending:
            return
        self.rings[seat] += self.pot
        self.pot = 1
        if self.rings[seat] >= self.game.goal:
            self._finish("rings", [seat])

    def _bust(self) -> None:
        carrier = self.carrier
        self.riders[carrier] = NOBODY
        self.pot += 1
        if self.entering and not any(START < place < FIRST_FREE_STOP for place in self.places):
            station = FIRST_FREE_STOP
            while find(self.places, station) != ABSENT:
                station += 1
            self.places[carrier] = station
        if not any(self.riders[other] != NOBODY and self.places[other] != OFF for other in range(len(self.places))):
            self.places = [OFF] * len(self.places)

    def _end_turn(self) -> None:
        if self._count_turn():
            self.begin_turn(0 if self.mover + 1 == len(self.rings) else self.mover + 1)

    def _copy(self) -> PushOverState:
        twin = PushOverState(self.game, self.places.copy(), self.riders.copy(), self.rings.copy())
        twin.pot = self.pot
        twin.carrier = self.carrier
        twin.entering = self.entering
        twin.thrown = self.thrown
        twin.total = self.total
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "places": self.places,
            "riders": self.riders,
            "rings": self.rings,
            "pot": [self.pot],
            "turn": [self.turns, self.mover, int(self.entering)],
            "dice": [self.thrown, self.total],
        }

    def _bounds(self) -> Bounds:
        turns, last = self.game.cap, self.game.players - 1
        return {
            "places": [(OFF, self.game.stations)],
            "riders": [(NOBODY, last)],
            "rings": [(0, self.game.goal + turns)],
            "pot": [(1, turns + 1)],  # every turn may add a ring to it
            "turn": [(0, turns), (0, last), FLAG],
            "dice": [(0, self.game.dice), (0, self.game.limit + max(PIPS))],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "places": "The station of each carrier, from 1; 0 off the track.",
            "riders": "The seat that rides each carrier; -1 for nobody.",
            "rings": "The rings that each seat has won.",
            "pot": "The rings in the Spot.",
            "turn": "Turns played, the seat whose turn it is, and 1 if its carrier is entering the track.",
            "dice": "The dice thrown in this turn, and their total.",
        }
