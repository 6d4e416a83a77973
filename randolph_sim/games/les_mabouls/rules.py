"""The rules of Dubio. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Cap, Document, Switch, Whole
from randolph_sim.engine.rng import Rng, below, pick_weighted, shuffle
from randolph_sim.games.les_mabouls.house import NAMES, OUR_HOUSE, ROOMS, House
from randolph_sim.native import mypyc_attr

COLOURS: Final = ["red", "blue", "yellow", "green", "black"]  # a seat's own colour has its number
BLACK: Final = 4
MARBLES: Final = [7, 7, 7, 7, 9]
NONE: Final = -2

ROOM_HOLDS: Final = 3
MOST_ALIKE: Final = 2  # in one room
BELLY_HOLDS: Final = 3
GOAL: Final = 6
HOLES: Final = ROOMS * ROOM_HOLDS

ACTIONS: Final = Actions()
CALL: Final = ACTIONS.many("call {}", COLOURS)
GO: Final = ACTIONS.many("go {}", [f"{room} {place + 1}" for room in NAMES for place in range(ROOM_HOLDS)])  # by hole
PUT: Final = ACTIONS.many("put {} in {}", COLOURS, NAMES)

SPREADING: Final = 0
FILLING: Final = 1  # the first turn
MOVING: Final = 2
CALLING: Final = 3
RETURNING: Final = 4

BY_HAND: Final = "by-hand"
SCATTERED: Final = "scattered"

MAP: Final = Document("map", "Your own map", House)
CALLS: Final = Whole("calls", "Most calls in a turn", 6, 1, 99)
LAST_IS_SAFE: Final = Switch("last_is_safe", "Nobody may swallow a rival's last marble in the house", True)

INFO: Final = Info(
    slug="les-mabouls",
    title="Les Mabouls",
    players=[2, 3, 4],
    rules_version=2,
    older_rules={1: {"last_is_safe": False}},
    variants=[Variant(BY_HAND, "Marbles placed by the players"), Variant(SCATTERED, "Marbles scattered by lot")],
    endings={
        "six-marbles": "Six marbles of their own colour are in store.",
        CAPPED: "Nobody had six marbles within the limit of turns.",
    },
    options=[
        MAP,
        CALLS,
        LAST_IS_SAFE,
        Cap("max_turns", "Limit of turns", 1000, 1, 100_000),
    ],
)


def fits(holes: list[int], colour: int, room: int) -> bool:
    held = holes[room * ROOM_HOLDS : (room + 1) * ROOM_HOLDS]
    return NONE in held and held.count(colour) < MOST_ALIKE


def _fitting(holes: list[int], colours: list[int], rooms: list[int]) -> list[int]:
    """The actions that `fits` allows, with one look into each room."""
    held = [(room, holes[room * ROOM_HOLDS : (room + 1) * ROOM_HOLDS]) for room in rooms]
    spare = [(room, marbles) for room, marbles in held if NONE in marbles]
    actions: list[int] = []
    for colour in colours:
        first = PUT.action(colour, 0)
        actions += [first + room for room, marbles in spare if marbles.count(colour) < MOST_ALIKE]
    return actions


def is_bare(holes: list[int], room: int) -> bool:
    first = room * ROOM_HOLDS
    return holes[first] == NONE and holes[first + 1] == NONE and holes[first + 2] == NONE


@mypyc_attr(allow_interpreted_subclasses=True)
class LesMabouls(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.calls = CALLS.of(setup)
        self.last_is_safe = LAST_IS_SAFE.of(setup)
        self.by_hand = setup.variant == BY_HAND
        self.house = OUR_HOUSE if MAP.of(setup) is None else House(MAP.of(setup))
        self.corners = self.house.corners[::2] if setup.players == 2 else self.house.corners[: setup.players]
        self.first_rooms = [room for corner in self.corners for room in self.house.neighbours[corner]]

    def new_state(self) -> LesMaboulsState:
        return LesMaboulsState(self)

    def on_offer(self, holes: list[int], seat: int) -> list[int]:
        """The holes, without the marbles that the seat may not swallow: each rival's last."""
        offered = holes.copy()
        for rival in range(self.players):
            if self.last_is_safe and rival != seat and holes.count(rival) == 1:
                offered[holes.index(rival)] = NONE
        return offered


class LesMaboulsState(State[LesMabouls]):
    """Everyone sees a marble go into a question mark, and nobody sees it there: no seat has a secret of its own."""

    def __init__(self, game: LesMabouls) -> None:
        super().__init__(game, 0 if game.by_hand else CHANCE)
        self.phase = SPREADING
        self.supply = MARBLES.copy()
        self.holes = [NONE] * HOLES
        self.rooms = game.corners.copy()
        self.bellies: list[list[int]] = [[] for _ in range(game.players)]  # the oldest marble first
        self.stored = [0] * game.players
        self.calls = 0  # made in this turn
        self.miscalled = False
        self.visited: list[int] = []  # in a first turn
        self.target = NONE  # the hole of the marble about to be swallowed
        self.loose = NONE  # the colour of the marble to put back

    def passable(self, seat: int) -> list[bool]:
        """By room, whether the seat goes through it without stopping: it offers nothing, or its pedestal is taken."""
        offered = self.game.on_offer(self.holes, seat)
        through = [is_bare(offered, room) for room in range(ROOMS)]
        for other, room in enumerate(self.rooms):
            if other != seat:
                through[room] = True
        return through

    def unaccounted(self) -> list[int]:
        """The marbles that are nowhere to be seen, and so must be the hidden ones."""
        counts = [MARBLES[colour] - self.supply[colour] - self.holes.count(colour) for colour in range(len(COLOURS))]
        for seat, belly in enumerate(self.bellies):
            counts[seat] -= self.stored[seat]
            for colour in belly:
                if colour != HIDDEN:
                    counts[colour] -= 1
        if self.loose != NONE:
            counts[self.loose] -= 1
        return [colour for colour, count in enumerate(counts) for _ in range(count)]

    def guess_hidden(self, rng: Rng) -> None:
        marbles = self.unaccounted()
        shuffle(rng, marbles)
        self.bellies = [[marbles.pop() if colour == HIDDEN else colour for colour in belly] for belly in self.bellies]

    def event(self, action: int, seat: int) -> Event:
        """A swallow reveals the marble that goes in, and then any that comes out."""
        if self.phase == FILLING:
            return Event(self.player, action, [self.holes[GO.part(action)]])
        if self.phase == CALLING:
            return Event(self.player, action, [self.holes[self.target], self.bellies[self.mover][0]])
        return Event(self.player, action)

    def reveals(self, action: int) -> bool:
        return self.phase in (FILLING, CALLING)

    def is_legal(self, action: int) -> bool:
        if self.phase != SPREADING or action not in PUT:
            return action in self.legal_actions()
        colour, room = PUT.pair(action)
        return self._may_spread(colour) and fits(self.holes, colour, room) and room in self._rooms_to_stock()

    def random_action(self, rng: Rng) -> int:
        if self.player != CHANCE:
            return super().random_action(rng)
        # Drawing again after a misfit gives the weights of `_outcomes` without listing them.
        rooms, bag = self._rooms_to_stock(), list(enumerate(self.supply))
        while True:
            colour, room = pick_weighted(rng, bag), rooms[below(rng, len(rooms))]
            if fits(self.holes, colour, room):
                return PUT.action(colour, room)

    def _may_spread(self, colour: int) -> bool:
        return self.supply[colour] > 0 and colour != self.player

    def _rooms_to_stock(self) -> list[int]:
        """The last marbles must go where a first turn would otherwise find none."""
        left = sum(self.supply)
        bare = [room for room in self.game.first_rooms if is_bare(self.holes, room)]
        return sorted(bare) if len(bare) == left else list(range(ROOMS))

    def _outcomes(self) -> list[tuple[int, int]]:
        return [(action, self.supply[PUT.part(action)]) for action in self._actions(CHANCE)]

    def _actions(self, seat: int) -> list[int]:
        if self.phase == CALLING:
            return CALL.all()
        if self.phase == RETURNING:
            return [PUT.action(self.loose, room) for room in range(ROOMS) if fits(self.holes, self.loose, room)]
        if self.phase == SPREADING:
            colours, rooms = [each for each in range(len(COLOURS)) if self._may_spread(each)], self._rooms_to_stock()
            return _fitting(self.holes, colours, rooms)
        if self.phase == FILLING:
            rooms = [room for room in self.game.house.neighbours[self.game.corners[seat]] if room not in self.visited]
            offered = self.holes
        else:
            rooms = sorted(self.game.house.reach(self.rooms[seat], self.passable(seat)))
            offered = self.game.on_offer(self.holes, seat)
        holes = [room * ROOM_HOLDS + place for room in rooms for place in range(ROOM_HOLDS)]
        return [GO.first + hole for hole in holes if offered[hole] != NONE]

    def _apply(self, action: int) -> None:
        if self.phase == CALLING:
            self._call(CALL.part(action))
        elif action in GO:
            self._go(GO.part(action))
        else:
            colour, room = PUT.pair(action)
            self.holes[self.holes.index(NONE, room * ROOM_HOLDS)] = colour
            if self.phase == SPREADING:
                self._spread(colour)
            else:
                self.loose = NONE
                self._go_on()

    def _spread(self, colour: int) -> None:
        self.supply[colour] -= 1
        left = sum(self.supply)
        if left == 0:
            self.phase, self.player = FILLING, 0
        elif self.player != CHANCE:
            self.player = self._next_seat(self.player)
            if self.supply[self.player] == left:
                self.player = self._next_seat(self.player)

    def _go(self, hole: int) -> None:
        self.rooms[self.mover], self.target = hole // ROOM_HOLDS, hole
        if self.phase == MOVING:
            self.phase = CALLING
            return
        self._swallow()
        self.visited.append(hole // ROOM_HOLDS)
        if len(self.visited) == BELLY_HOLDS:
            self._end_turn()

    def _swallow(self) -> None:
        self.bellies[self.mover].append(self.holes[self.target])
        self.holes[self.target], self.target = NONE, NONE

    def _call(self, called: int) -> None:
        seat = self.mover
        self._swallow()
        out = self.bellies[seat].pop(0)
        self.calls, self.miscalled = self.calls + 1, out != called
        if out != seat or self.miscalled:
            self.phase, self.loose = RETURNING, out
            self.player = self._next_seat(seat) if out == seat else seat  # nobody places their own colour
            return
        self.stored[seat] += 1
        if self.stored[seat] == GOAL:
            self._finish("six-marbles", [seat])
        else:
            self._go_on()

    def _go_on(self) -> None:
        self.phase, self.player = MOVING, self.mover
        if self.miscalled or self.calls == self.game.calls or self._stranded():
            self._end_turn()

    def _stranded(self) -> bool:
        return not self.game.house.reach(self.rooms[self.mover], self.passable(self.mover))

    def _end_turn(self) -> None:
        self.calls, self.miscalled, self.visited = 0, False, []
        self.player = self.mover = self._next_seat(self.mover)
        goes_on = self._count_turn()
        self.phase = FILLING if self.turns < self.game.players else MOVING
        if goes_on and self.phase == MOVING and self._stranded():
            self._end_turn()

    def _hide(self, seat: int) -> None:
        self.bellies = [[HIDDEN] * len(belly) for belly in self.bellies]

    def _guess(self, rng: Rng) -> None:
        self.guess_hidden(rng)

    def _features(self) -> dict[str, list[int]]:
        return {
            "holes": self.holes,
            "rooms": self.rooms,
            "bellies": [colour for belly in self.bellies for colour in (belly + [NONE] * BELLY_HOLDS)[:BELLY_HOLDS]],
            "stored": self.stored,
            "supply": self.supply,
            "visited": [int(room in self.visited) for room in range(ROOMS)],
            "turn": [self.phase, self.mover, self.turns, self.calls, int(self.miscalled), self.target, self.loose],
        }

    def _bounds(self) -> Bounds:
        rules, marble = self.game, (NONE, BLACK)
        turn = [(SPREADING, RETURNING), (0, rules.players - 1), (0, rules.cap), (0, rules.calls)]
        return {
            "holes": [marble],
            "rooms": [(0, ROOMS - 1)],
            "bellies": [marble],
            "stored": [(0, GOAL)],
            "supply": [(0, count) for count in MARBLES],
            "visited": [FLAG],
            "turn": [*turn, FLAG, (NONE, HOLES - 1), marble],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "holes": "The marble in each hole, three to a room: 0 red, 1 blue, 2 yellow, 3 green, 4 black; -2 for "
            "none.",
            "rooms": "The room of each seat's question mark, from 0 in the order of the go actions.",
            "bellies": "Three places for the marbles inside each seat's question mark: -1 a hidden marble, -2 none. "
            "Their colours show when the game is over.",
            "stored": "The marbles that each seat has stored.",
            "supply": "The marbles of each colour that are not yet in the house.",
            "visited": "For each room, 1 if the mover has been there in its first turn.",
            "turn": "The phase (0 spreading, 1 filling, 2 moving, 3 calling, 4 returning), the seat whose turn it is, "
            "turns played, calls in this turn, 1 after a wrong call, the hole about to be emptied and the colour to "
            "put back; -2 for none.",
        }
