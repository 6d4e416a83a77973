"""Choo-Choo: each player slides counters along a groove, racing to line them up as the discs were drawn."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.options import Document, Text, Whole
from randolph_sim.errors import OptionError, quoted
from randolph_sim.games.choo_choo.track import ALIKE, COLOURS, COUNTERS, LETTERS, NOWHERE, Track, our_map
from randolph_sim.native import mypyc_attr

TICK_MS: Final = 50
DISCS: Final = 12  # of each colour
LONGEST_ORDER: Final = 9
ROLL_DELAY: Final = 5  # ticks before a held roll repeats, so that a tap on a key moves one place
ROLL_EVERY: Final = 2
NOBODY: Final = -1

FIXED: Final = Actions()  # the slides depend on the track
WAIT: Final = FIXED.one("wait")
OPEN_BAG: Final = FIXED.one("open the bag")
LAY: Final = FIXED.many("lay {}", COLOURS)
DRAW: Final = FIXED.many("draw {}", COLOURS)
ROLL_HOME: Final = FIXED.one("roll home")
ROLL_OUT: Final = FIXED.one("roll out")
PARK: Final = FIXED.many("park {}", ["A", "B"])
FETCH: Final = FIXED.many("fetch {}", ["A", "B"])
KEYED: Final = [ROLL_HOME, ROLL_OUT, *PARK.all(), *FETCH.all()]  # what a key can do at any moment of a race


def colours_in(text: str, option: str) -> list[int]:
    """Colours typed as initials (`RBYG`) or as words."""
    words = text.replace(",", " ").lower().split()
    colours: list[int] = []
    for word in words:
        if word in COLOURS:
            colours.append(COLOURS.index(word))
        elif all(letter in LETTERS for letter in word.upper()):
            colours += [LETTERS.index(letter) for letter in word.upper()]
        else:
            raise OptionError(
                "{option} has {}: write {}, or R, B, Y, G.", quoted(word), ", ".join(COLOURS), option=option
            )
    return colours


def read_train(text: str) -> list[int]:
    colours = colours_in(text, "train")
    if any(colours.count(colour) != ALIKE for colour in range(len(COLOURS))):
        raise OptionError(
            "{option} must have three of each colour, as in RRRBBBYYYGGG, not {}.", quoted(text), option="train"
        )
    return colours


def read_order(text: str) -> list[int]:
    colours = colours_in(text, "order")
    if not colours or any(colours[:-1].count(colour) >= ALIKE for colour in colours):
        raise OptionError(
            "{option} must stop at the third disc of a colour, as in RBRYR, not {}.", quoted(text), option="order"
        )
    if colours.count(colours[-1]) < ALIKE:
        raise OptionError(
            "{option} must go on to the third disc of a colour, as in RBRYR, not {}.", quoted(text), option="order"
        )
    return colours


TRAIN: Final = Text("train", "Both trains at the start, as in RRRBBBYYYGGG (empty: shuffled)", read_train)
ORDER: Final = Text("order", "The first order, as in RBRYR (empty: drawn)", read_order)
MAX_SECONDS: Final = Whole("max_seconds", "Limit of a round, in seconds", 180, 1, 3600)
MAP: Final = Document("map", "Your own track", Track)

INFO: Final = Info(
    slug="choo-choo",
    title="Choo-Choo",
    players=[2],
    endings={
        "most discs": "The bag is empty, and the bigger heap of discs wins.",
        "level": "The bag is empty and the heaps are equal: a draw.",
        CAPPED: "Nobody finished the round in time, so the game stops undecided.",
    },
    options=[TRAIN, ORDER, MAX_SECONDS, MAP],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class ChooChoo(Game):
    def __init__(self, setup: Setup) -> None:
        self.track = Track(MAP.of(setup) or our_map())
        places, actions = range(self.track.size), Actions(FIXED)
        counters = [counter_name(counter) for counter in range(COUNTERS)]
        self.slide = actions.many("{} to {}", counters, [self.track.place_name(place) for place in places])
        super().__init__(setup, actions, wait=WAIT)
        self.most_ticks = MAX_SECONDS.of(setup) * 1000 // TICK_MS
        self.train = colours_in(TRAIN.of(setup), "train")
        self.first_order = colours_in(ORDER.of(setup), "order")
        # By counter, then by its place: the slides open to a finger that lands on it, and to one that has it already.
        self.nudges = [
            [[self.slide.action(n, other) for other in self.track.neighbours[place]] for place in places]
            for n in range(COUNTERS)
        ]
        self.pulls = [
            [[self.slide.action(n, other) for other in places if other != place] for place in places]
            for n in range(COUNTERS)
        ]

    def new_state(self) -> ChooChooState:
        frame = Frame(self, list(range(COUNTERS)))
        return ChooChooState(self, [frame, frame.copy()])


def counter_name(counter: int) -> str:
    return f"{COLOURS[counter // ALIKE]} {counter % ALIKE + 1}"


@mypyc_attr(serializable=True)
class Frame:
    """One player's counters and hand. In a tick, a counter moves to the next place or stays."""

    def __init__(self, game: ChooChoo, places: list[int]) -> None:
        self.game = game
        self.track = game.track
        self.places = places  # by counter; its colour is its number over three
        self.hand = NOBODY  # the counter last touched
        self.goal = NOWHERE  # where it is still sliding to
        self.fresh = False  # whether the hand took it in the last tick
        self.still = 0  # ticks since anything was done
        self.roll = WAIT
        self.rolled = 0  # ticks for which that roll has been held

    def copy(self) -> Frame:
        twin = Frame(self.game, self.places.copy())
        twin.hand, twin.goal, twin.fresh = self.hand, self.goal, self.fresh
        twin.still, twin.roll, twin.rolled = self.still, self.roll, self.rolled
        return twin

    def counter_on(self, place: int) -> int:
        return self.places.index(place) if place in self.places else NOBODY

    def line(self) -> list[int]:
        """The counters on the main line, from the engine."""
        return [self.places.index(place) for place in sorted(self.places) if place < self.track.length]

    def parked(self, siding: int) -> list[int]:
        """From the mouth inwards."""
        return [self.places.index(place) for place in self.track.sidings[siding] if place in self.places]

    def shows(self, order: list[int]) -> bool:
        place = 0
        while place < len(order) and self.counter_on(place) // ALIKE == order[place]:
            place += 1
        return place == len(order)

    def push(self, counter: int, place: int) -> bool:
        """Move a counter to a neighbouring place, with all that it pushes, unless they are jammed."""
        if place == NOWHERE:
            return False
        ahead = self.counter_on(place)
        if ahead != NOBODY and not self.push(ahead, self.track.beyond(self.places[counter], place)):
            return False
        self.places[counter] = place
        return True

    def let_go(self) -> None:
        self.hand, self.goal, self.fresh = NOBODY, NOWHERE, False
        self.still, self.roll, self.rolled = 0, WAIT, 0

    def tick(self, action: int) -> None:
        self.fresh = False
        self.still = self.still + 1 if action == WAIT and self.goal == NOWHERE else 0
        self.rolled = self.rolled + 1 if action == self.roll != WAIT else 0
        self.roll = action if action in (ROLL_HOME, ROLL_OUT) else WAIT
        if action in self.game.slide:
            counter, goal = self.game.slide.pair(action)
            self._take(counter, goal)
        elif action in FETCH:
            self._fetch(FETCH.part(action))
        elif action in PARK:
            siding = PARK.part(action)
            self._take(self.counter_on(self.track.junctions[siding]), self.track.sidings[siding][0])
        elif action != WAIT:
            self._roll(action == ROLL_HOME)
        if self.goal != NOWHERE:
            step = self.track.towards[self.goal][self.places[self.hand]]
            if not self.push(self.hand, step) or step == self.goal:
                self.goal = NOWHERE

    def _take(self, counter: int, goal: int) -> None:
        if counter != NOBODY:
            self.fresh = counter != self.hand
            self.hand, self.goal = counter, goal

    def _fetch(self, siding: int) -> None:
        """Whatever stands on the junction is pushed aside first, away from the engine if there is room."""
        parked, junction = self.parked(siding), self.track.junctions[siding]
        if not parked:
            return
        blocker = self.counter_on(junction)
        if blocker != NOBODY and not self.push(blocker, junction + 1):
            self.push(blocker, junction - 1)
        self._take(parked[0], junction)

    def _roll(self, home: bool) -> None:
        """Sweep the whole main line along, as the flat of a hand would."""
        self.hand, self.goal = NOBODY, NOWHERE
        if self.rolled and (self.rolled < ROLL_DELAY or (self.rolled - ROLL_DELAY) % ROLL_EVERY):
            return
        line = self.line()
        for counter in line if home else line[::-1]:
            place = self.places[counter] + (-1 if home else 1)
            if 0 <= place < self.track.length and place not in self.places:
                self.places[counter] = place


class ChooChooState(State[ChooChoo]):
    def __init__(self, game: ChooChoo, frames: list[Frame]) -> None:
        super().__init__(game, CHANCE)
        self.frames = frames
        self.laid = 0  # counters put in their first places, on both frames together
        self.bag = [DISCS] * len(COLOURS)
        self.order: list[int] = []  # the discs of this round; between rounds, those of the last
        self.discs = [0, 0]
        self.round = 0
        self.ticks = 0  # of this round
        self.finishers: list[int] = []  # of the round just over

    def is_racing(self) -> bool:
        return bool(self.polled)

    def is_interval(self) -> bool:
        return self.player >= 0 and not self.polled

    def left_in_bag(self) -> int:
        return sum(self.bag)

    def tick_ms(self) -> int:
        return TICK_MS

    def is_legal(self, action: int) -> bool:
        return (action == WAIT and self.is_racing()) or action in self.legal_actions()

    def _actions(self, seat: int) -> list[int]:
        if not self.polled:
            return [OPEN_BAG]
        frame, actions = self.frames[seat], [WAIT, *KEYED]
        for counter, place in enumerate(frame.places):
            actions += (self.game.pulls if counter == frame.hand else self.game.nudges)[counter][place]
        return actions

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.laid < 2 * COUNTERS:
            place, frame = self.laid % COUNTERS, self.frames[self.laid // COUNTERS]
            if self.game.train:
                return [(LAY.action(self.game.train[place]), 1)]
            loose = [counter // ALIKE for counter in range(COUNTERS) if frame.places[counter] >= place]
            return [(LAY.action(colour), loose.count(colour)) for colour in range(len(COLOURS)) if colour in loose]
        if self.round == 1 and self.game.first_order:
            return [(DRAW.action(self.game.first_order[len(self.order)]), 1)]
        return [(DRAW.action(colour), count) for colour, count in enumerate(self.bag) if count]

    def _apply(self, action: int) -> None:
        if action == OPEN_BAG:
            self.order, self.finishers = [], []
            self.round += 1
            self.ticks = 0
            self.player = CHANCE
        elif action in LAY:
            self._lay(LAY.part(action))
        else:
            colour = DRAW.part(action)
            self.bag = [count - (other == colour) for other, count in enumerate(self.bag)]
            self.order = [*self.order, colour]
            if self.order.count(colour) == ALIKE or not self.left_in_bag():
                self._open_window([0, 1])

    def _lay(self, colour: int) -> None:
        place, frame = self.laid % COUNTERS, self.frames[self.laid // COUNTERS]
        counter = colour * ALIKE
        while frame.places[counter] < place:
            counter += 1
        displaced = frame.counter_on(place)
        frame.places[displaced] = frame.places[counter]
        frame.places[counter] = place
        self.laid += 1
        if self.laid == 2 * COUNTERS:
            self.player = 0

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        for index, seat in enumerate(seats):
            self.frames[seat].tick(choices[index])
        self.ticks += 1
        finishers = [seat for seat in range(2) if self.frames[seat].shows(self.order)]
        if finishers:
            self._end_round(finishers)
        elif self.ticks == self.game.most_ticks:
            self._finish(CAPPED, [])
        else:
            self._open_window([0, 1])

    def _end_round(self, finishers: list[int]) -> None:
        self.finishers = finishers
        self.discs = [held + (len(self.order) if finishers == [seat] else 0) for seat, held in enumerate(self.discs)]
        for frame in self.frames:
            frame.let_go()
        if self.left_in_bag():
            self.player = 0
        elif self.discs[0] == self.discs[1]:
            self._finish("level", [])
        else:
            self._finish("most discs", [0 if self.discs[0] > self.discs[1] else 1])

    def _copy(self) -> ChooChooState:
        # The other lists are replaced, never changed.
        twin = ChooChooState(self.game, [self.frames[0].copy(), self.frames[1].copy()])
        twin.laid, twin.bag, twin.order, twin.discs = self.laid, self.bag, self.order, self.discs
        twin.round, twin.ticks, twin.finishers = self.round, self.ticks, self.finishers
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "places": [*self.frames[0].places, *self.frames[1].places],
            "hands": [n for f in self.frames for n in (f.hand, f.goal, int(f.fresh), f.still, f.roll, f.rolled)],
            "order": self.order + [NOBODY] * (LONGEST_ORDER - len(self.order)),
            "bag": self.bag.copy(),
            "discs": self.discs.copy(),
            "progress": [self.laid, self.round, self.ticks],
        }

    def _bounds(self) -> Bounds:
        last, ticks, discs = self.game.track.size - 1, (0, self.game.most_ticks), DISCS * len(COLOURS)
        return {
            "places": [(0, last)],
            "hands": [(NOBODY, COUNTERS - 1), (NOWHERE, last), FLAG, ticks, (WAIT, ROLL_OUT), ticks],
            "order": [(NOBODY, len(COLOURS) - 1)],
            "bag": [(0, DISCS)],
            "discs": [(0, discs)],
            "progress": [(0, 2 * COUNTERS), (0, discs // ALIKE), ticks],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "places": "The place on the track of each of seat 0's twelve counters, then seat 1's. Counters come in "
            "threes: red, blue, yellow, green. Places are counted from 0, so 0 is a move's place 1; "
            "game.track.place_name(place) names those in the sidings too.",
            "hands": "For each seat: the counter last touched and the place that it is sliding to (-1 none), 1 if it "
            "was taken in the last tick, ticks of stillness, the action of the roll that is held (0 none) and ticks "
            "for which it has been held.",
            "order": "The discs of the order (0 red, 1 blue, 2 yellow, 3 green), padded with -1.",
            "bag": "How many red, blue, yellow and green discs are in the bag.",
            "discs": "The discs that each seat has won.",
            "progress": "Counters laid out on both frames together, the round, and its ticks of 50 ms.",
        }
