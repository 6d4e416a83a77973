"""The rules of the twin planets game. The chapter lists the rulings that are not on its rule sheet.

Seats 0 and 1 are one pair, and 2 and 3 the other. A pair's board is four areas in a row of cells: red, yellow, green
and purple. A state's lists are replaced and never changed, so that a copy, which every tick needs, shares them.
"""

from __future__ import annotations

from typing import Any, Final, TypeVar

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.cards import draws, face_down, padded, redeal, unseen
from randolph_sim.engine.game import CHANCE, HIDDEN, NO_ACTION, Event, Game, State
from randolph_sim.engine.info import CAPPED, TEAMS, Appendix, Info, Setup, Variant
from randolph_sim.engine.options import Option, Whole
from randolph_sim.engine.rng import Rng
from randolph_sim.errors import OptionError, quoted
from randolph_sim.native import mypyc_attr

T = TypeVar("T")

PLANETS: Final = 18
COPIES: Final = 4
TOKENS: Final = PLANETS * COPIES
WHOLE_SET: Final = [COPIES] * PLANETS
HAND: Final = 8
AREAS: Final = 4
MOST_CELLS: Final = 9
HOURGLASSES: Final = [1, 2, 3, 5, 10, 20]  # minutes
TICK_MS: Final = 50
TICKS_A_SECOND: Final = 1000 // TICK_MS
EMPTY: Final = -2
NOBODY: Final = -1

ACTIONS: Final = Actions()
WAIT: Final = ACTIONS.one("wait")
DRAW: Final = ACTIONS.one("draw")
DEAL: Final = ACTIONS.many("deal {}", range(1, PLANETS + 1))
LAY: Final = ACTIONS.many("planet {} to column {}", range(1, PLANETS + 1), range(1, MOST_CELLS + 1))

TIME: Final = "time"
RACE: Final = "race"
PLAYED_OUT: Final = "played-out"
LEISURE: Final = "leisure"


class Hourglass(Option[int]):
    def check(self, value: Any) -> int:
        for minutes in HOURGLASSES:
            if str(value).strip() == str(minutes):
                return minutes
        sizes = ", ".join([str(minutes) for minutes in HOURGLASSES])
        raise OptionError("{option} must be one of {}, not {}.", sizes, quoted(value), option=self.name)

    def _limits(self) -> dict[str, Any]:
        return {"kind": "choice", "choices": [[minutes, str(minutes)] for minutes in HOURGLASSES]}


MINUTES: Final = Hourglass("minutes", "Minutes in the hourglass", 2)
CELLS: Final = Whole("cells", "Cells in an area", 7, 2, MOST_CELLS)
PAR: Final = Whole("par", "Par for one pair alone, in points", 7, 1, 2 * MOST_CELLS)
MAX_SECONDS: Final = Whole("max_seconds", "Limit of the untimed race, in seconds", 1200, 5, 3600)

INFO: Final = Info(
    slug="twin-planets",
    title="Twin planets",
    players=[2, 4],
    default_players=4,
    kind=TEAMS,
    secrets=True,
    variants=[
        Variant("hourglass", "Against the hourglass"),
        Variant(RACE, "Untimed race", [4]),
        Variant(LEISURE, "At leisure, with hints"),
    ],
    returns="One pair: its points, for both players. Two pairs: each winner gets +0.5 and each loser -0.5, and a tie "
    "or a capped game gives everyone 0.",
    endings={
        TIME: "The sand has run out.",
        RACE: "A board is full.",
        PLAYED_OUT: "No more planets can be laid.",
        CAPPED: "No board was filled within the limit of time.",
    },
    options=[MINUTES, CELLS, PAR, MAX_SECONDS],
    appendix=Appendix("an untitled rule sheet in Italian, without its pictures", "reconstructed"),
)


def replaced(items: list[T], index: int, item: T) -> list[T]:
    changed = items.copy()
    changed[index] = item
    return changed


@mypyc_attr(allow_interpreted_subclasses=True)
class TwinPlanets(Game):
    def __init__(self, setup: Setup) -> None:
        live = setup.variant != LEISURE
        super().__init__(setup, ACTIONS, WAIT if live else NO_ACTION)
        self.live = live
        self.race = setup.variant == RACE
        self.pairs = setup.players // 2
        self.cells = CELLS.of(setup)
        self.par = min(PAR.of(setup), 2 * self.cells)
        seconds = MAX_SECONDS.of(setup) if self.race else 60 * MINUTES.of(setup)
        self.last_tick = seconds * TICKS_A_SECOND
        self.in_teams = self.pairs == 2
        self.partners = [[0, 1], [2, 3]]
        self.is_cooperative = self.pairs == 1
        if self.is_cooperative:
            self.return_range = (float(-AREAS * self.cells), float(2 * self.cells))

    def new_state(self) -> TwinState:
        state = TwinState(self)
        state.hands = [[] for _ in range(self.players)]
        state.boards = [[EMPTY] * (AREAS * self.cells) for _ in range(self.pairs)]
        state.laid = [[] for _ in range(self.pairs)]
        state.movers = [2 * pair for pair in range(self.pairs)]
        state.has_drawn = [False] * self.pairs
        state.acted_at = [0] * self.pairs
        return state


class TwinState(State[TwinPlanets]):
    def __init__(self, game: TwinPlanets) -> None:
        super().__init__(game, CHANCE)
        self.dealt = 0
        self.ticks = 0
        self.hands: list[list[int]] = []  # each in the order it was drawn
        self.pile: list[int] = []  # shuffled before play, so that no draw interrupts the clock; the top is last
        # The rest is by pair.
        self.boards: list[list[int]] = []
        self.laid: list[list[int]] = []  # the cells filled, in order
        self.movers: list[int] = []
        self.has_drawn: list[bool] = []
        self.acted_at: list[int] = []

    def screen_holder(self, seats: list[int]) -> int:
        return min(seats, key=lambda seat: len(self.laid[seat // 2]))

    def tick_ms(self) -> int:
        return TICK_MS if self.game.live else 0

    def returns(self) -> list[float]:
        if self.game.pairs == 1:
            return [float(self.points(0)) if self.ending else 0.0] * 2
        return super().returns()

    def area(self, pair: int, number: int) -> list[int]:
        return self.boards[pair][number * self.game.cells : (number + 1) * self.game.cells]

    def open_area(self, seat: int) -> int:
        """The number of the area that a seat is filling: its second, once both first areas are full."""
        return seat % 2 + (2 if len(self.laid[seat // 2]) >= 2 * self.game.cells else 0)

    def facing(self, cell: int) -> int:
        cells = self.game.cells
        return cell - cells if cell // cells % 2 else cell + cells

    def is_twinned(self, pair: int, cell: int) -> bool:
        board = self.boards[pair]
        return board[cell] != EMPTY and board[cell] == board[self.facing(cell)]

    def twins(self, pair: int) -> int:
        return len([cell for cell in self.laid[pair] if self.is_twinned(pair, cell)]) // 2

    def doubles(self, pair: int) -> list[int]:
        """The cells that repeat a planet laid earlier in their area."""
        seen = [False] * (AREAS * PLANETS)
        repeats = []
        for cell in self.laid[pair]:
            kind = cell // self.game.cells * PLANETS + self.boards[pair][cell]
            if seen[kind]:
                repeats.append(cell)
            seen[kind] = True
        return repeats

    def points(self, pair: int) -> int:
        return self.twins(pair) - len(self.doubles(pair))

    def must_draw(self, seat: int) -> bool:
        return len(self.pile) > 0 and not self.has_drawn[seat // 2]

    def reshuffled(self, rng: Rng) -> TwinState:
        """A copy with the same hands, and the pile in another order."""
        twin = self.clone()
        twin.pile = face_down(self.pile)
        twin._guess(rng)
        return twin

    def event(self, action: int, seat: int) -> Event:
        if self.player == CHANCE:
            return Event(CHANCE, action if self._dealt_to() == seat else HIDDEN)
        return super().event(action, seat)

    def reveals(self, action: int) -> bool:
        return action == DRAW or super().reveals(action)

    def act(self, seat: int, action: int) -> None:
        """One movement of a hand, apart from the clock. `go_on` must follow."""
        pair = seat // 2
        self.acted_at = replaced(self.acted_at, pair, self.ticks)
        self.has_drawn = replaced(self.has_drawn, pair, action == DRAW)
        if action == DRAW:
            # Where two reach for the last token in one tick, the second finds nothing.
            self.hands = replaced(self.hands, seat, self.hands[seat] + self.pile[-1:])
            self.pile = self.pile[:-1]
            return
        planet, column = LAY.pair(action)
        hand = self.hands[seat].copy()
        hand.remove(planet)
        cell = self.open_area(seat) * self.game.cells + column
        self.hands = replaced(self.hands, seat, hand)
        self.boards = replaced(self.boards, pair, replaced(self.boards[pair], cell, planet))
        self.laid = replaced(self.laid, pair, [*self.laid[pair], cell])
        partner = seat ^ 1
        mover = partner if self._can_lay(partner) else seat if self._can_lay(seat) else NOBODY
        self.movers = replaced(self.movers, pair, mover)

    def go_on(self, first_pair: int = 0) -> None:
        """End the game, or ask whoever is next. At leisure, `first_pair` is asked if it can still play."""
        rules = self.game
        movers = [seat for seat in self.movers if seat != NOBODY]
        if rules.race and max([len(cells) for cells in self.laid]) == AREAS * rules.cells:
            self._score(RACE)
        elif not movers:
            self._score(PLAYED_OUT)
        elif not rules.live:
            self.player = movers[first_pair % len(movers)]
        elif self.ticks < rules.last_tick:
            self._open_window(movers)
        elif rules.race:
            self._finish(CAPPED, [])
        else:
            self._score(TIME)

    def _can_lay(self, seat: int) -> bool:
        return len(self.hands[seat]) > 0 and EMPTY in self.area(seat // 2, self.open_area(seat))

    def _score(self, ending: str) -> None:
        margin = self.points(0) - (self.points(1) if self.game.pairs == 2 else self.game.par)
        if self.game.pairs == 1:
            self._finish(ending, [0, 1] if margin >= 0 else [])
        else:
            self._finish(ending, [0, 1] if margin > 0 else [2, 3] if margin < 0 else [])

    def _dealt_to(self) -> int:
        return self.dealt % self.game.players if self.dealt < HAND * self.game.players else NOBODY

    def _outcomes(self) -> list[tuple[int, int]]:
        return draws(unseen(WHOLE_SET, [*self.hands, self.pile]), DEAL.first)

    def _actions(self, seat: int) -> list[int]:
        actions = [WAIT] if self.game.live else []
        if self.must_draw(seat):
            return [*actions, DRAW]
        area = self.area(seat // 2, self.open_area(seat))
        columns = [column for column, planet in enumerate(area) if planet == EMPTY]
        for planet in sorted(set(self.hands[seat])):
            if planet != HIDDEN:
                actions += [LAY.action(planet, column) for column in columns]
        return actions

    def is_legal(self, action: int) -> bool:
        if action == WAIT:  # most of a live game
            return len(self.polled) > 0
        return action in self.legal_actions()

    def _apply(self, action: int) -> None:
        if self.player != CHANCE:
            pair = self.player // 2
            self.act(self.player, action)
            self.go_on(pair if action == DRAW else pair + 1)
            return
        seat = self._dealt_to()
        if seat == NOBODY:
            self.pile = [*self.pile, DEAL.part(action)]
        else:
            self.hands = replaced(self.hands, seat, [*self.hands[seat], DEAL.part(action)])
        self.dealt += 1
        if self.dealt == TOKENS:
            self.go_on()

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        self.ticks += 1
        for index, seat in enumerate(seats):
            if choices[index] != WAIT:
                self.act(seat, choices[index])
        self.go_on()

    def _copy(self) -> TwinState:
        twin = TwinState(self.game)
        twin.dealt = self.dealt
        twin.ticks = self.ticks
        twin.hands = self.hands
        twin.pile = self.pile
        twin.boards = self.boards
        twin.laid = self.laid
        twin.movers = self.movers
        twin.has_drawn = self.has_drawn
        twin.acted_at = self.acted_at
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "hands": [planet for hand in self.hands for planet in padded(hand, HAND + 1, EMPTY)],
            "pile": [len(self.pile)],
            "boards": [planet for board in self.boards for planet in board],
            "laid": [cell for cells in self.laid for cell in padded(cells, AREAS * self.game.cells, EMPTY)],
            "movers": self.movers.copy(),
            "has_drawn": [int(drawn) for drawn in self.has_drawn],
            "clock": [self.ticks, *self.acted_at],
        }

    def _bounds(self) -> Bounds:
        rules = self.game
        return {
            "hands": [(EMPTY, PLANETS - 1)],
            "pile": [(0, TOKENS - HAND * rules.players)],
            "boards": [(EMPTY, PLANETS - 1)],
            "laid": [(EMPTY, AREAS * rules.cells - 1)],
            "movers": [(NOBODY, rules.players - 1)],
            "has_drawn": [FLAG],
            "clock": [(0, rules.last_tick if rules.live else 0)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "hands": "Nine places for each seat's planets, 0 to 17, in the order drawn; -1 hidden, -2 none. Planet 0 "
            "is a move's planet 1.",
            "pile": "The number of planets in the pile.",
            "boards": "For each pair, the planet on each cell, area by area; -2 for none.",
            "laid": "For each pair, the cells (counted from 0, area by area) in the order in which they were filled, "
            "padded with -2.",
            "movers": "For each pair, the seat that lays next; -1 for nobody.",
            "has_drawn": "For each pair, 1 if its last action was a draw.",
            "clock": "Ticks of 50 ms played, then the tick of each pair's last action.",
        }

    def _hide(self, seat: int) -> None:
        self.hands = [hand if owner == seat else face_down(hand) for owner, hand in enumerate(self.hands)]
        self.pile = face_down(self.pile)

    def _guess(self, rng: Rng) -> None:
        self.hands, self.pile = [hand.copy() for hand in self.hands], self.pile.copy()
        redeal(rng, WHOLE_SET, [*self.hands, self.pile, *self.boards])
