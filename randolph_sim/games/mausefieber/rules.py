"""The rules of Mäusefieber. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Document, Whole
from randolph_sim.games._tabletop.floor import length
from randolph_sim.games._tabletop.hand import HAND, HEADINGS, TICK_MS, TICKS_A_SECOND, WAIT, way_towards
from randolph_sim.games.mausefieber.cellar import HOLE, LANDINGS, MOST_DICE, cellar_of, check_map
from randolph_sim.games.mausefieber.physics import Bodies
from randolph_sim.native import mypyc_attr

FACES: Final = 6
FIRST_DIE: Final = 2  # the mice are pieces 0 and 1

ACTIONS: Final = Actions(HAND)
SHOWS: Final = ACTIONS.numbers("shows {}", 1, FACES)
LANDS: Final = ACTIONS.many("lands {}", range(1, len(LANDINGS) + 1))

DICE: Final = Whole("dice", "Cubes of cheese", 15, 1, MOST_DICE)
MAP: Final = Document("map", "Your own cellar (a JSON file)", check_map)
MAX_IDLE: Final = Whole("max_idle_seconds", "Limit of seconds with no cheese brought in", 45, 1, 600)

INFO: Final = Info(
    slug="mausefieber",
    title="Mäusefieber",
    players=[2],
    endings={
        "cheese": "All the cheese is in, and that hole has more.",
        "tie": "All the cheese is in, and the two holes have the same: a draw.",
        CAPPED: "No cheese has gone into a hole for too long.",
    },
    variants=[Variant("pips", "ASS: the pips count"), Variant("mako", "Mako: plain cubes, one point each")],
    options=[DICE, MAP, MAX_IDLE],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Mausefieber(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS, wait=WAIT)
        self.cellar = cellar_of(MAP.of(setup))
        self.dice = DICE.of(setup)
        self.has_pips = setup.variant == "pips"
        self.max_idle = MAX_IDLE.of(setup) * TICKS_A_SECOND

    def new_state(self) -> MiceState:
        """Each mouse starts in its hole, facing the middle."""
        holes, floor = self.cellar.holes, self.cellar.floor
        headings = [2 * way_towards(floor.width // 2 - x, floor.height // 2 - y) for x, y in holes]
        return MiceState(self, Bodies([x for x, _ in holes], [y for _, y in holes], headings, []))


class MiceState(State[Mausefieber]):
    def __init__(self, game: Mausefieber, bodies: Bodies) -> None:
        super().__init__(game, CHANCE)
        self.bodies = bodies
        self.ticks = 0
        self.idle = 0
        # Replaced, never changed
        self.worths = [0] * FIRST_DIE  # by piece
        self.leans = [WAIT, WAIT]
        self.hoards: list[list[int]] = [[], []]  # the dice in each hole, as they came

    def score(self, seat: int) -> int:
        return sum(self.worths[die] for die in self.hoards[seat])

    def tick_ms(self) -> int:
        return TICK_MS

    def is_legal(self, action: int) -> bool:
        return 0 <= action < HAND.count if self.polled else action in self.legal_actions()

    def _actions(self, seat: int) -> list[int]:
        return list(range(HAND.count))

    def _outcomes(self) -> list[tuple[int, int]]:
        xs, ys = self.bodies.xs, self.bodies.ys
        if len(self.worths) < len(xs):
            return [(face, 1) for face in SHOWS.all()]
        taken = [(xs[die], ys[die]) for die in self.bodies.loose]
        return [(LANDS.action(place), 1) for place in self.game.cellar.landings if LANDINGS[place] not in taken]

    def _apply(self, action: int) -> None:
        bodies = self.bodies
        if action in LANDS:
            x, y = LANDINGS[LANDS.part(action)]
            bodies.xs.append(x)
            bodies.ys.append(y)
            if self.game.has_pips:
                return
        bodies.loose.append(len(self.worths))
        self.worths = [*self.worths, SHOWS.number(action) if self.game.has_pips else 1]
        if len(bodies.loose) == self.game.dice:
            self._open_window([0, 1])

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        self.leans = choices if seats[0] == 0 else choices[::-1]
        self.ticks += 1
        self.idle += 1
        for die in self.bodies.tick(self.game.cellar.floor, seats, self.leans):
            self._drop(die)
        if not self.bodies.loose:
            best = leaders([self.score(0), self.score(1)])
            self._finish("cheese" if len(best) == 1 else "tie", best if len(best) == 1 else [])
        elif self.idle >= self.game.max_idle:
            self._finish(CAPPED, [])
        else:
            self._open_window([0, 1])

    def _drop(self, die: int) -> None:
        """A die counts for the hole that it falls into, whoever pushed it."""
        for seat, (x, y) in enumerate(self.game.cellar.holes):
            if length(self.bodies.xs[die] - x, self.bodies.ys[die] - y) < HOLE:
                self.bodies.loose.remove(die)
                self.hoards = [[*hoard, die] if owner == seat else hoard for owner, hoard in enumerate(self.hoards)]
                self.idle = 0

    def _copy(self) -> MiceState:
        twin = MiceState(self.game, self.bodies.copy())
        twin.ticks, twin.idle = self.ticks, self.idle
        twin.worths, twin.leans, twin.hoards = self.worths, self.leans, self.hoards
        return twin

    def _features(self) -> dict[str, list[int]]:
        pieces, bodies = FIRST_DIE + self.game.dice, self.bodies
        return {
            "xs": bodies.xs + [0] * (pieces - len(bodies.xs)),
            "ys": bodies.ys + [0] * (pieces - len(bodies.ys)),
            "worths": self.worths + [0] * (pieces - len(self.worths)),
            "holes": [0 if die in self.hoards[0] else 1 if die in self.hoards[1] else -1 for die in range(pieces)],
            "headings": bodies.headings.copy(),
            "leans": self.leans.copy(),
            "clock": [self.ticks, self.idle],
        }

    def _bounds(self) -> Bounds:
        game, floor = self.game, self.game.cellar.floor
        return {
            "xs": [(0, floor.width)],
            "ys": [(0, floor.height)],
            "worths": [(0, FACES if game.has_pips else 1)],
            "holes": [(-1, 1)],
            "headings": [(0, HEADINGS - 1)],
            "leans": [(WAIT, HAND.count - 1)],
            "clock": [(0, game.dice * game.max_idle), (0, game.max_idle)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "xs": "How far across the cellar each piece is: the two mice, then the cubes of cheese; 0 until placed.",
            "ys": "How far down the cellar each of those pieces is.",
            "worths": "What each piece is worth; 0 for a mouse.",
            "holes": "For each piece, the seat in whose hole it lies; -1 for none.",
            "headings": "The way that each mouse faces, in equal steps round the circle.",
            "leans": "Each seat's action in the last tick.",
            "clock": "Ticks played, and ticks since cheese was last brought in.",
        }
