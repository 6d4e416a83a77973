"""The rules of Mäusefieber. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Document, Whole
from randolph_sim.games._tabletop.floor import length
from randolph_sim.games._tabletop.hand import HEADINGS, LEANS, TICK_MS, TICKS_A_SECOND, WAIT, lean_name, way_towards
from randolph_sim.games.mausefieber.cellar import HOLE, LANDINGS, MOST_DICE, cellar_of, check_map
from randolph_sim.games.mausefieber.scramble import Scramble

FACES: Final = 6
SHOWS: Final = LEANS - 1  # SHOWS + pips is the action of a die's face
LANDS: Final = LEANS + FACES  # LANDS + place is that of where it comes to rest
FIRST_DIE: Final = 2  # the mice are pieces 0 and 1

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
    options=[
        Whole("dice", "Cubes of cheese", 15, 1, MOST_DICE),
        Document("map", "Your own cellar (a JSON file)", check_map),
        Whole("max_idle_seconds", "Limit of seconds with no cheese brought in", 45, 1, 600),
    ],
)


class Mausefieber(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, LANDS + len(LANDINGS), wait=WAIT)
        self.cellar = cellar_of(setup.options["map"])
        self.dice: int = setup.options["dice"]
        self.has_pips = setup.variant == "pips"
        self.max_idle: int = setup.options["max_idle_seconds"] * TICKS_A_SECOND

    def new_state(self) -> MiceState:
        """Each mouse starts in its hole, facing the middle."""
        holes, floor = self.cellar.holes, self.cellar.floor
        headings = [2 * way_towards(floor.width // 2 - x, floor.height // 2 - y) for x, y in holes]
        return MiceState(self, Scramble([x for x, _ in holes], [y for _, y in holes], headings, []))

    def action_name(self, action: int) -> str:
        if action < LEANS:
            return lean_name(action)
        return f"shows {action - SHOWS}" if action < LANDS else f"lands {action - LANDS + 1}"


class MiceState(State[Mausefieber]):
    def __init__(self, rules: Mausefieber, scramble: Scramble) -> None:
        super().__init__(rules, CHANCE)
        self.scramble = scramble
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
        return 0 <= action < LEANS if self.polled else action in self.legal_actions()

    def _actions(self, seat: int) -> list[int]:
        return list(range(LEANS))

    def _outcomes(self) -> list[tuple[int, int]]:
        xs, ys = self.scramble.xs, self.scramble.ys
        if len(self.worths) < len(xs):
            return [(SHOWS + pips, 1) for pips in range(1, FACES + 1)]
        taken = [(xs[die], ys[die]) for die in self.scramble.loose]
        return [(LANDS + place, 1) for place in self.game.cellar.landings if LANDINGS[place] not in taken]

    def _apply(self, action: int) -> None:
        scramble = self.scramble
        if action >= LANDS:
            x, y = LANDINGS[action - LANDS]
            scramble.xs.append(x)
            scramble.ys.append(y)
            if self.game.has_pips:
                return
        scramble.loose.append(len(self.worths))
        self.worths = [*self.worths, action - SHOWS if self.game.has_pips else 1]
        if len(scramble.loose) == self.game.dice:
            self._open_window([0, 1])

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        self.leans = choices if seats[0] == 0 else choices[::-1]
        self.ticks += 1
        self.idle += 1
        for die in self.scramble.tick(self.game.cellar.floor, seats, self.leans):
            self._drop(die)
        if not self.scramble.loose:
            best = leaders([self.score(0), self.score(1)])
            self._finish("cheese" if len(best) == 1 else "tie", best if len(best) == 1 else [])
        elif self.idle >= self.game.max_idle:
            self._finish(CAPPED, [])
        else:
            self._open_window([0, 1])

    def _drop(self, die: int) -> None:
        """A die counts for the hole that it falls into, whoever pushed it."""
        for seat, (x, y) in enumerate(self.game.cellar.holes):
            if length(self.scramble.xs[die] - x, self.scramble.ys[die] - y) < HOLE:
                self.scramble.loose.remove(die)
                self.hoards = [[*hoard, die] if owner == seat else hoard for owner, hoard in enumerate(self.hoards)]
                self.idle = 0

    def _copy(self) -> MiceState:
        twin = MiceState(self.game, self.scramble.copy())
        twin.ticks, twin.idle = self.ticks, self.idle
        twin.worths, twin.leans, twin.hoards = self.worths, self.leans, self.hoards
        return twin

    def _features(self) -> dict[str, list[int]]:
        pieces, scramble = FIRST_DIE + self.game.dice, self.scramble
        return {
            "xs": scramble.xs + [0] * (pieces - len(scramble.xs)),
            "ys": scramble.ys + [0] * (pieces - len(scramble.ys)),
            "worths": self.worths + [0] * (pieces - len(self.worths)),
            "holes": [0 if die in self.hoards[0] else 1 if die in self.hoards[1] else -1 for die in range(pieces)],
            "headings": scramble.headings.copy(),
            "leans": self.leans.copy(),
            "clock": [self.ticks, self.idle],
        }

    def _bounds(self) -> Bounds:
        rules, floor = self.game, self.game.cellar.floor
        return {
            "xs": [(0, floor.width)],
            "ys": [(0, floor.height)],
            "worths": [(0, FACES if rules.has_pips else 1)],
            "holes": [(-1, 1)],
            "headings": [(0, HEADINGS - 1)],
            "leans": [(WAIT, LEANS - 1)],
            "clock": [(0, rules.dice * rules.max_idle), (0, rules.max_idle)],
        }
