"""The rules of Parallel Slalom. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Choice, Document, Whole
from randolph_sim.games._tabletop.hand import HAND, TICK_MS, TICKS_A_SECOND, WAIT, push
from randolph_sim.games.parallel_slalom.course import SIZES, check_map, course_of
from randolph_sim.games.parallel_slalom.marble import HOLDS, NO_HOLLOW, TOP_SPEED, Marble
from randolph_sim.native import mypyc_attr

ACTIONS: Final = Actions(HAND)
NEXT_RACE: Final = ACTIONS.one("next race")

LEFT: Final = 0
RIGHT: Final = 1
NO_TIME: Final = 0

RACES: Final = Whole("races", "Races in the match", 2, 1, 20)
SIZE_LABELS: Final = dict(zip(SIZES, ["Small", "Large"], strict=True))
MARBLES: Final = [
    Choice("red_marble", "Red's marble", SIZE_LABELS),
    Choice("blue_marble", "Blue's marble", SIZE_LABELS),
]
MAP: Final = Document("map", "Your own course (a JSON file)", check_map)
MAX_SECONDS: Final = Whole("max_seconds", "Limit of seconds for a race", 120, 1, 600)

INFO: Final = Info(
    slug="parallel-slalom",
    title="Parallel Slalom",
    players=[2],
    endings={
        "races": "First over the line most often.",
        "fastest": "Level on races, so the fastest run decides.",
        "level": "Level on races and on the fastest run: a draw.",
        CAPPED: "Neither marble finished within the time limit.",
    },
    variants=[
        Variant("large", "Large marbles: easier", defaults={"red_marble": "large", "blue_marble": "large"}),
        Variant("small", "Small marbles: harder"),
        Variant("handicap", "Handicap: Red has the large marble", defaults={"red_marble": "large"}),
    ],
    options=[RACES, *MARBLES, MAP, MAX_SECONDS],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Slalom(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS, wait=WAIT)
        self.course = course_of(MAP.of(setup))
        self.races = RACES.of(setup)
        self.sizes = [SIZES.index(marble.of(setup)) for marble in MARBLES]
        self.max_ticks = MAX_SECONDS.of(setup) * TICKS_A_SECOND

    def new_state(self) -> SlalomState:
        state = SlalomState(self, [])
        state.pull_key()
        return state

    def lane(self, seat: int, race: int) -> int:
        """The players change over after half of the races."""
        return seat if 2 * race < self.races else 1 - seat


class SlalomState(State[Slalom]):
    def __init__(self, game: Slalom, marbles: list[Marble]) -> None:
        super().__init__(game, 0)
        self.marbles = marbles
        self.race = 0
        self.ticks = 0
        # Replaced, never changed
        self.tilts = [WAIT, WAIT]
        self.wins = [0, 0]
        self.fastest = [NO_TIME, NO_TIME]
        self.home: list[int] = []  # who has just won the race

    def lane(self, seat: int) -> int:
        return self.game.lane(seat, self.race)

    def pull_key(self) -> None:
        course = self.game.course
        self.marbles = [Marble(size, course.start_x, course.start_y) for size in self.game.sizes]
        self.ticks, self.tilts, self.home = 0, [WAIT, WAIT], []
        self._open_window([0, 1])

    def roll(self, seat: int, marble: Marble, tilt: int) -> None:
        """A tilt is as the screen shows it, so in the left lane it is mirrored."""
        across, down = push(tilt)
        marble.roll(self.game.course, across if self.lane(seat) == RIGHT else -across, down)

    def is_interval(self) -> bool:
        return bool(self.home) and not self.is_terminal()

    def tick_ms(self) -> int:
        return TICK_MS

    def is_legal(self, action: int) -> bool:
        return 0 <= action < HAND.count if self.polled else self.player >= 0 and action == NEXT_RACE

    def _actions(self, seat: int) -> list[int]:
        return [NEXT_RACE] if self.home else list(range(HAND.count))

    def _apply(self, action: int) -> None:
        self.race += 1
        self.pull_key()

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        self.tilts = choices if seats[0] == 0 else choices[::-1]
        self.ticks += 1
        for seat, marble in enumerate(self.marbles):
            self.roll(seat, marble, self.tilts[seat])
            if self.game.course.is_home(marble.x, marble.y):
                self.home = [*self.home, seat]
        if self.home:
            self._score_race()
        elif self.ticks >= self.game.max_ticks:
            self._finish(CAPPED, [])
        else:
            self._open_window([0, 1])

    def _score_race(self) -> None:
        self.wins, self.fastest = self.wins.copy(), self.fastest.copy()
        for seat in self.home:
            self.wins[seat] += 1
            self.fastest[seat] = min(self.fastest[seat] or self.ticks, self.ticks)
        if self.race + 1 < self.game.races:
            self.player = 0
        elif self.wins[0] != self.wins[1]:
            self._finish("races", leaders(self.wins))
        elif self.fastest[0] != self.fastest[1]:
            self._finish("fastest", leaders(self.fastest, lowest=True))
        else:
            self._finish("level", [])

    def _copy(self) -> SlalomState:
        twin = SlalomState(self.game, [marble.copy() for marble in self.marbles])
        twin.race, twin.ticks, twin.tilts = self.race, self.ticks, self.tilts
        twin.wins, twin.fastest, twin.home = self.wins, self.fastest, self.home
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "marbles": self.marbles[0].features() + self.marbles[1].features(),
            "tilts": self.tilts.copy(),
            "lanes": [self.lane(0), self.lane(1)],
            "clock": [self.race, self.ticks],
            "wins": self.wins.copy(),
            "fastest": self.fastest.copy(),
        }

    def _bounds(self) -> Bounds:
        game, floor = self.game, self.game.course.floor
        speed, ticks = (-TOP_SPEED, TOP_SPEED), (0, game.max_ticks)
        hollow, falls = (NO_HOLLOW, len(game.course.hollows) - 1), (0, game.max_ticks // min(HOLDS) + 1)
        return {
            "marbles": [FLAG, (0, floor.width), (0, floor.height), speed, speed, hollow, (0, max(HOLDS)), falls],
            "tilts": [(WAIT, HAND.count - 1)],
            "lanes": [(LEFT, RIGHT)],
            "clock": [(0, game.races - 1), ticks],
            "wins": [(0, game.races)],
            "fastest": [ticks],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "marbles": "For each seat's marble: its size (0 small, 1 large), its distance from the divider and down "
            "the tray, its speeds across and down, the hollow that caught it (-1 none), the ticks for which it is "
            "still held, and its falls.",
            "tilts": "Each seat's action in the last tick.",
            "lanes": "Each seat's lane: 0 left, 1 right.",
            "clock": "The race, from 0, and its ticks.",
            "wins": "The races that each seat has won.",
            "fastest": "Each seat's fastest win, in ticks; 0 for none.",
        }
