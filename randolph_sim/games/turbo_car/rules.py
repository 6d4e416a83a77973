"""The rules of Turbo Car. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.cards import padded
from randolph_sim.engine.dice import throws
from randolph_sim.engine.game import CHANCE, Game, State, Timer
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Cap, Choice, Document, Whole
from randolph_sim.games.turbo_car.track import BLUE, BOARD, CIRCUITS, RED, Track, check_map, crossing, default_map
from randolph_sim.native import mypyc_attr

ACTIONS: Final = Actions()
THROW: Final = ACTIONS.one("throw")
ONE_MORE: Final = ACTIONS.one("one more die")  # these two are also the numbers of dice that they throw
TWO_MORE: Final = ACTIONS.one("two more dice")
END_TURN: Final = ACTIONS.one("end turn")
PICK_CAR: Final = ACTIONS.many("{} car", ["first", "second"])
DRIVE: Final = ACTIONS.many("to {}", [BOARD.name(cell) for cell in range(BOARD.size)])
NEXT_CIRCUIT: Final = ACTIONS.numbers("circuit {}", 1, CIRCUITS)
THROWN: Final = ACTIONS.many("{} red {} blue {} X", range(6), range(6), range(6))

FIRST_DICE: Final = 3
ALL_DICE: Final = 5
STALL: Final = 3
CRASH: Final = 4
POINTS: Final = [6, 4, 2, 1]

# Phases
ROLL_OFF: Final = 0
LINE_UP: Final = 1
READY: Final = 2
PICKING: Final = 3
DRIVING: Final = 4
BETWEEN_RACES: Final = 5

# What has become of a car; from 1 up, the place in which it finished
RUNNING: Final = 0
CRASHED: Final = -1

UNTHROWN: Final = -1

LAPS: Final = Whole("laps", "Laps", 2, 1, 6)
CIRCUIT: Final = Whole("circuit", f"Circuit (1 to {CIRCUITS})", 1, 1, CIRCUITS)
RACES: Final = Whole("races", "Races (more than one are run for points)", 1, 1, 12)
HOURGLASS: Final = Whole("hourglass", "Hourglass, in seconds (0 for none)", 60, 0, 600)
HOURGLASS_FROM: Final = Choice(
    "hourglass_from", "When the hourglass is turned", {"throw": "At the throw", "pickup": "When the dice are picked up"}
)
X_FACES: Final = Whole("x_faces", "X faces on each die", 2, 0, 5)
MAP: Final = Document("map", "Your own modules (a JSON file)", check_map)

INFO: Final = Info(
    slug="turbo-car",
    title="Turbo Car",
    players=[2, 3, 4],
    default_players=3,
    variants=[
        Variant("standard", "One race"),
        Variant("championship", "Championship", defaults={"races": 3, "laps": 1}),
        Variant("two-cars", "Two cars each", players=[2]),
    ],
    endings={
        "flag": "First past the chequered flag.",
        "walkover": "Every rival has crashed out.",
        "points": "Most points after the last race.",
        CAPPED: "Nobody finished within the limit of turns.",
    },
    options=[
        LAPS,
        CIRCUIT,
        RACES,
        HOURGLASS,
        HOURGLASS_FROM,
        X_FACES,
        Cap("max_turns", "Limit of turns in a race", 400, 1, 10_000),
        MAP,
    ],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class TurboCar(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.laps = LAPS.of(setup)
        self.races = RACES.of(setup)
        self.hourglass = HOURGLASS.of(setup)
        self.timed_pickup: bool = self.hourglass > 0 and HOURGLASS_FROM.of(setup) == "pickup"
        self.two_cars = setup.variant == "two-cars"
        self.cars = 4 if self.two_cars else setup.players
        xs = X_FACES.of(setup)
        self.faces = [(7 - xs) // 2, (6 - xs) // 2, xs]  # red, blue, X; an odd face is red
        self.outcomes = [
            [(THROWN.action(counts[0], counts[1], counts[2]), ways) for counts, ways in throws(self.faces, dice)]
            for dice in range(ALL_DICE + 1)
        ]
        self.modules = MAP.of(setup) or default_map()
        self.tracks: dict[int, Track] = {}

    def track(self, number: int) -> Track:
        if number not in self.tracks:
            self.tracks[number] = Track(self.modules, number)
        return self.tracks[number]

    def owner(self, car: int) -> int:
        return car % self.players

    def new_state(self) -> TurboCarState:
        state = TurboCarState(self, self.track(CIRCUIT.of(self)), [], [0] * self.players)
        state.start_race(state.track)
        return state


class TurboCarState(State[TurboCar]):
    def __init__(self, game: TurboCar, track: Track, raced: list[int], points: list[int]) -> None:
        super().__init__(game, 0)
        self.track = track
        self.raced = raced  # the circuits so far, this one included
        self.points = points
        self.phase = ROLL_OFF
        # By car:
        self.cells: list[int] = []
        self.headings: list[int] = []
        self.crossings: list[int] = []  # of the finishing line, forwards less backwards; the grid is behind it
        self.fates: list[int] = []
        self.ranks: list[int] = []  # on the grid: the number of cars that beat it in the roll-off
        self.scores: list[int] = []  # in the present round of the roll-off
        # This turn:
        self.car = 0
        self.throwing = 0
        self.thrown = 0
        self.left = [0, 0]  # unused dice, by colour
        self.xs = 0
        self.may_throw = False

    def running(self, seat: int) -> list[int]:
        return [car for car in range(seat, self.game.cars, self.game.players) if self.fates[car] == RUNNING]

    def start_race(self, track: Track) -> None:
        cars = self.game.cars
        self.track = track
        self.raced = [*self.raced, track.number]
        self.cells = [OFF] * cars
        self.headings = [2] * cars
        self.crossings = [0] * cars
        self.fates = [RUNNING] * cars
        self.ranks = [0] * cars
        self.scores = [UNTHROWN] * cars
        self.turns = 0
        self._next_roll_off()

    def begin_turn(self, car: int) -> None:
        self._hand_to(car, READY)
        self.thrown = self.xs = 0
        self.left = [0, 0]
        self.may_throw = False

    def timer(self) -> Timer | None:
        timed = self.phase in (PICKING, DRIVING) or (self.phase == READY and self.game.timed_pickup)
        if not timed or self.game.hourglass == 0 or self.ending:
            return None
        key = (len(self.raced) - 1) * self.game.cap + self.turns  # turns start from 0 in each race
        return Timer(self.mover, self.game.hourglass, END_TURN, key)

    def _actions(self, seat: int) -> list[int]:
        if self.phase == ROLL_OFF:
            return [THROW]
        if self.phase == LINE_UP:
            return [DRIVE.action(cell) for cell in self.track.grid if cell not in self.cells]
        if self.phase == READY:
            return [THROW, END_TURN] if self.game.timed_pickup else [THROW]
        if self.phase == PICKING:
            return [END_TURN, *PICK_CAR.all()]
        more = [ONE_MORE, TWO_MORE] if self.may_throw else []
        return [*more, END_TURN, *sorted([DRIVE.first + cell for cell in self.destinations()])]

    def destinations(self) -> list[int]:
        ends: list[int] = []
        for colour in (RED, BLUE):
            if self.left[colour] and self.xs < STALL:
                ends += self.track.runs(self.cells[self.car], colour, self.cells)
        return ends

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.phase == BETWEEN_RACES:
            return [(NEXT_CIRCUIT.of(number), 1) for number in range(1, CIRCUITS + 1) if number not in self.raced]
        return self.game.outcomes[self.throwing].copy()

    def _apply(self, action: int) -> None:
        if action in THROWN:
            self._read_dice(action)
        elif action in NEXT_CIRCUIT:
            self.start_race(self.game.track(NEXT_CIRCUIT.number(action)))
        elif action in DRIVE and self.phase == LINE_UP:
            self._line_up(DRIVE.part(action))
        elif action in DRIVE:
            self._drive(DRIVE.part(action))
        elif action in PICK_CAR:
            self._hand_to(self.running(self.mover)[PICK_CAR.part(action)], DRIVING)
        elif action == END_TURN:
            self._end_turn()
        else:
            self.throwing = action if action != THROW else ALL_DICE if self.phase == ROLL_OFF else FIRST_DICE
            self.player = CHANCE

    def _hand_to(self, car: int, phase: int) -> None:
        self.car = car
        self.phase = phase
        self.player = self.mover = self.game.owner(car)

    def _tied(self) -> list[int]:
        """The foremost group of cars that the roll-off has yet to part."""
        for rank in range(self.game.cars):
            if self.ranks.count(rank) > 1:
                return [car for car in range(self.game.cars) if self.ranks[car] == rank]
        return []

    def _next_roll_off(self) -> None:
        tied = self._tied()
        waiting = [car for car in tied if self.scores[car] == UNTHROWN]
        if waiting:
            self._hand_to(waiting[0], ROLL_OFF)
        elif tied:
            for car in tied:
                self.ranks[car] += len([other for other in tied if self.scores[other] > self.scores[car]])
            self.scores = [UNTHROWN] * self.game.cars
            self._next_roll_off()
        else:
            self._hand_to(self.ranks.index(0), LINE_UP)

    def _line_up(self, cell: int) -> None:
        self.cells[self.car] = cell
        behind = self.ranks[self.car] + 1
        if behind < self.game.cars:
            self._hand_to(self.ranks.index(behind), LINE_UP)
        else:
            self.begin_turn(self.ranks.index(0))

    def _read_dice(self, action: int) -> None:
        reds, blues, xs = THROWN.triple(action)
        if self.phase == ROLL_OFF:
            self.scores[self.car] = max(reds, blues)
            self._next_roll_off()
            return
        self.may_throw = self.thrown == 0
        self.thrown += self.throwing
        self.left = [self.left[RED] + reds, self.left[BLUE] + blues]
        self.xs += xs
        free_choice = self.may_throw and self.turns >= self.game.cars and len(self.running(self.mover)) > 1
        self._hand_to(self.car, PICKING if free_choice else DRIVING)
        if self.xs >= CRASH:
            self._retire(self.car, CRASHED)
            self._end_turn()
        elif not self.may_throw and not self.destinations():
            self._end_turn()

    def _drive(self, end: int) -> None:
        car, start = self.car, self.cells[self.car]
        self.headings[car] = BOARD.direction(start, end)
        self.left[self.headings[car] % 2] -= 1
        self.may_throw = False
        self.cells[car] = end
        self.crossings[car] += crossing(start, end)
        if self.crossings[car] > self.game.laps:
            self._place(car)
            self._end_turn()
        elif not self.destinations():
            self._end_turn()

    def _retire(self, car: int, fate: int) -> None:
        self.fates[car] = fate
        self.cells[car] = OFF

    def _place(self, car: int) -> None:
        place = max(0, *self.fates) + 1
        self._retire(car, place)
        if self.game.races > 1:
            self.points[self.game.owner(car)] += POINTS[place - 1]

    def _end_turn(self) -> None:
        self.turns += 1
        racing = [seat for seat in range(self.game.players) if self.running(seat)]
        if self.game.races == 1 and 1 in self.fates:
            self._finish("flag", [self.mover])
        elif len(racing) == 1:
            self._end_race(racing[0])
        elif self.turns >= self.game.cap:
            self._finish(CAPPED, [])
        else:
            self.begin_turn(self._next_car())

    def _next_car(self) -> int:
        cars = self.game.cars
        if self.game.two_cars and self.turns >= cars:
            pole = self.game.owner(self.ranks.index(0))
            return self.running((pole + self.turns) % 2)[0]
        car = self.ranks.index((self.ranks[self.car] + 1) % cars)
        while self.fates[car] != RUNNING:
            car = self.ranks.index((self.ranks[car] + 1) % cars)
        return car

    def _end_race(self, last_seat: int) -> None:
        if self.game.races == 1:
            self._finish("walkover", [last_seat])
            return
        for car in self.running(last_seat):
            self._place(car)
        if len(self.raced) < self.game.races:
            self.phase = BETWEEN_RACES
            self.player = CHANCE
        else:
            self._finish("points", leaders(self.points))

    def _features(self) -> dict[str, list[int]]:
        return {
            "circuits": padded(self.raced, self.game.races, 0),
            "points": self.points,
            "cells": self.cells,
            "crossings": self.crossings,
            "fates": self.fates,
            "ranks": self.ranks,
            "scores": self.scores,
            "turn": [self.turns, self.phase, self.car],
            "dice": [self.thrown, self.left[RED], self.left[BLUE], self.xs, int(self.may_throw)],
        }

    def _bounds(self) -> Bounds:
        rules, dice = self.game, (0, ALL_DICE)
        points = rules.races * sum(POINTS[: rules.cars // rules.players]) if rules.races > 1 else 0
        # A car may go round the wrong way, in every other turn. No lap has fewer than three runs.
        backwards = (rules.cap // 2 + 1) * ALL_DICE // 3 + 1
        return {
            "circuits": [(0, CIRCUITS)],
            "points": [(0, points)],
            "cells": [(OFF, BOARD.size - 1)],
            "crossings": [(-backwards, rules.laps + 1)],
            "fates": [(CRASHED, rules.cars)],
            "ranks": [(0, rules.cars - 1)],
            "scores": [(UNTHROWN, ALL_DICE)],
            "turn": [(0, rules.cap), (ROLL_OFF, BETWEEN_RACES), (0, rules.cars - 1)],
            "dice": [dice, dice, dice, dice, FLAG],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "circuits": "The circuit of each race so far, from 1, padded with 0.",
            "points": "Each seat's points in a series of races.",
            "cells": "The cell of each car, row by row from the top left; -1 off the board. A car's seat is its "
            "number modulo the players.",
            "crossings": "How often each car has crossed the finishing line, forwards less backwards.",
            "fates": "For each car: 0 running, -1 crashed, or the place in which it finished.",
            "ranks": "For each car, how many cars beat it in the roll-off.",
            "scores": "Each car's score in this round of the roll-off; -1 before its throw.",
            "turn": "Turns played, the phase (0 roll-off, 1 lining up, 2 ready, 3 picking dice, 4 driving, 5 between "
            "races), and the car to move.",
            "dice": "Dice thrown in this turn, the unused red and blue ones, the Xs, and 1 if more may be thrown.",
        }
