"""The rules of Gute Nachbarn. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import Info, Setup, Variant
from randolph_sim.engine.match import Scoresheet, leaders
from randolph_sim.engine.options import Switch, Text, Whole
from randolph_sim.engine.rng import Rng, pick_weighted
from randolph_sim.errors import OptionContentError
from randolph_sim.games.gute_nachbarn.board import (
    BLACK,
    BLACK_POINTS,
    COLOURS,
    EMPTY,
    GAINS,
    HOLES,
    KINDS,
    LETTERS,
    NAMES,
    SUPPLY,
    WOOD,
    parse,
    stones_beside,
    walled_in_by_black,
)
from randolph_sim.native import mypyc_attr

MOST_PLAYERS: Final = 4
STONES: Final = HOLES - 1
HANDFUL: Final = 4  # stones dealt in one step of chance
HANDFULS: Final = [[code // 125, code // 25 % 5, code // 5 % 5, code % 5] for code in range(625)]
NOBODY: Final = -1
BOXED: Final = parse("RYBG/GKRYR/BYGBKY/GRBWGRB/YKRYBG/RBGKY/GYBR")  # how the stones lie before the first deal

ACTIONS: Final = Actions()
TAKE: Final = ACTIONS.many("take {}", NAMES)  # first, so that the action is the hole
PUT_WOOD: Final = ACTIONS.many("wood on {}", NAMES)
DEAL: Final = ACTIONS.many("deal {}", ["".join([LETTERS[kind] for kind in handful]) for handful in HANDFULS])
LOT: Final = ACTIONS.many("seat {} begins", range(MOST_PLAYERS))

TARGET: Final = Whole("target", "Points that end a match", 200, 1, 1000)
DRAW_LOTS: Final = Switch("draw_lots", "Draw lots for who begins", False)
OWN_BOARD: Final = Text("board", "Your own first board: rows of W, K, R, Y, B, G and . joined by /", parse)

INFO: Final = Info(
    slug="gute-nachbarn",
    title="Gute Nachbarn",
    players=[2, 3, 4],
    variants=[Variant("standard", "One round"), Variant("match", "A match of several rounds")],
    endings={
        "stranded": "No stone is left beside the wooden piece.",
        "target": "The match's target has been reached.",
    },
    options=[TARGET, DRAW_LOTS, OWN_BOARD],
)


def points_of(taken: list[int], seat: int) -> int:
    """What a seat's own stones are worth. `taken` counts them by seat, then by kind."""
    points = BLACK_POINTS * taken[seat * KINDS + BLACK]
    for colour in range(COLOURS):
        held = taken[seat * KINDS + colour]
        points += held * held
    return points


def scores_of(points: list[int]) -> list[int]:
    """Three or four players each add the points of their right-hand neighbour, who moves after them."""
    seats = len(points)
    return points if seats == 2 else [points[seat] + points[(seat + 1) % seats] for seat in range(seats)]


@mypyc_attr(allow_interpreted_subclasses=True)
class GuteNachbarn(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.target = TARGET.of(setup) if setup.variant == "match" else 0
        self.given: list[int] = parse(OWN_BOARD.of(setup)) if OWN_BOARD.of(setup) else []
        if self.given and self.players == 2 and walled_in_by_black(self.given):
            raise OptionContentError(
                "On this board only black stones touch the wooden piece, and the first of two players may not take "
                "black. It would be dealt again.",
                option=OWN_BOARD.name,
            )

    def new_state(self) -> NachbarnState:
        state = NachbarnState(self, self.target, self.given or BOXED, Scoresheet([0] * self.players))
        if not DRAW_LOTS.of(self):
            state.apply_trusted(LOT.action(0))
        return state


class NachbarnState(State[GuteNachbarn]):
    """A finished round stays on the table until the next deal is complete."""

    def __init__(self, game: GuteNachbarn, target: int, layout: list[int], match: Scoresheet) -> None:
        super().__init__(game, CHANCE)
        self.target = target  # 0 for a single round
        self.match = match
        self.layout = layout  # as it was dealt; replaced, never changed
        self.board = layout.copy()
        self.wood = layout.index(WOOD)
        self.starter = NOBODY
        self.trail: list[int] = []  # the holes taken this round, in order
        self.taken = [0] * (game.players * KINDS)
        self.dealt: list[int] = []  # the deal so far: the wood's hole, then stones in reading order

    def points(self) -> list[int]:
        return [points_of(self.taken, seat) for seat in range(self.game.players)]

    def scores(self) -> list[int]:
        """For this round."""
        return scores_of(self.points())

    def gain(self, hole: int) -> int:
        """What the stone in `hole` would add to the points of the player to move."""
        kind = self.board[hole]
        return GAINS[kind][self.taken[self.player * KINDS + kind]]

    def black_is_barred(self) -> bool:
        return self.game.players == 2 and not self.trail

    def is_legal(self, action: int) -> bool:
        if self._dealing_stones():
            return action in DEAL and _ways(self._bag(), action) > 0
        return action in self.legal_actions()

    def random_action(self, rng: Rng) -> int:
        if not self._dealing_stones():
            return super().random_action(rng)
        bag, code = self._bag(), 0
        for _ in range(HANDFUL):
            kind = pick_weighted(rng, list(enumerate(bag)))
            bag[kind] -= 1
            code = code * KINDS + kind
        return DEAL.action(code)

    def _dealing_stones(self) -> bool:
        return len(self.dealt) > 0

    def _bag(self) -> list[int]:
        stones = self.dealt[1:]
        return [count - stones.count(kind) for kind, count in enumerate(SUPPLY)]

    def _actions(self, seat: int) -> list[int]:
        holes = stones_beside(self.board, self.wood)
        return [hole for hole in holes if self.board[hole] != BLACK] if self.black_is_barred() else holes

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.starter == NOBODY:
            return [(LOT.action(seat), 1) for seat in range(self.game.players)]
        if not self.dealt:
            return [(action, 1) for action in PUT_WOOD.all()]
        bag = self._bag()
        weighted = [(action, _ways(bag, action)) for action in DEAL.all()]
        return [outcome for outcome in weighted if outcome[1] > 0]

    def _apply(self, action: int) -> None:
        if action in TAKE:
            self._take(action)
        elif action in PUT_WOOD:
            self.dealt = [PUT_WOOD.part(action)]
        elif action in DEAL:
            self._deal(HANDFULS[DEAL.part(action)])
        else:
            self.starter = LOT.part(action)
            if self.game.given:
                self._turn_to(self.starter)

    def _deal(self, handful: list[int]) -> None:
        self.dealt = self.dealt + handful
        if len(self.dealt) <= STONES:
            return
        wood, layout = self.dealt[0], self.dealt[1:]
        layout.insert(wood, WOOD)
        self.dealt = []
        if self.game.players == 2 and walled_in_by_black(layout):
            return
        if self.match.rounds:
            self.starter = self._next_seat(self.starter)
        self.layout, self.board, self.wood = layout, layout.copy(), wood
        self.trail, self.taken = [], [0] * len(self.taken)
        self.player = self.mover = self.starter

    def _take(self, hole: int) -> None:
        self.taken[self.player * KINDS + self.board[hole]] += 1
        self.board[self.wood], self.board[hole] = EMPTY, WOOD
        self.wood = hole
        self.trail.append(hole)
        self._turn_to(self._next_seat(self.player))

    def _turn_to(self, seat: int) -> None:
        if stones_beside(self.board, self.wood):
            self.player = self.mover = seat
            return
        self.match = self.match.after(self.scores())
        if max(self.match.totals) >= self.target:
            self._finish("target" if self.target else "stranded", leaders(self.match.totals))
        else:
            self.player = CHANCE

    def _copy(self) -> NachbarnState:
        twin = NachbarnState(self.game, self.target, self.board, self.match)
        twin.layout, twin.starter, twin.dealt = self.layout, self.starter, self.dealt
        twin.trail, twin.taken = self.trail.copy(), self.taken.copy()
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "board": self.board.copy(),
            "taken": self.taken.copy(),
            "starter": [self.starter],
            "match": self.match.features(),
            "dealt": self.dealt + [NOBODY] * (HOLES - len(self.dealt)),
        }

    def _bounds(self) -> Bounds:
        players, short = self.game.players, max(0, self.target - 1)
        # A dealt round takes at least the three stones beside a corner. A user's own first board may give none.
        rounds = players * short // 3 + 2 if self.target else 1
        return {
            "board": [(0, EMPTY)],
            "taken": [(0, count) for count in SUPPLY],
            "starter": [(NOBODY, players - 1)],
            "match": self.match.bounds(rounds, short + points_of(SUPPLY, 0)),
            "dealt": [(NOBODY, HOLES - 1)] + [(NOBODY, BLACK)] * STONES,
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "board": "Each of the 37 holes, in reading order: 0 red, 1 yellow, 2 blue, 3 green, 4 black, 5 the wood, "
            "6 empty.",
            "taken": "For each seat, the red, yellow, blue, green and black stones that it has taken in this round.",
            "starter": "The seat that begins the round; -1 until that is settled.",
            "match": "Rounds played, then each seat's points.",
            "dealt": "The deal so far: the wood's hole, then the stones' colours in reading order, padded with -1.",
        }


def _ways(bag: list[int], action: int) -> int:
    """In how many ways a handful can be drawn from the bag, one stone after another."""
    left, ways = bag.copy(), 1
    for kind in HANDFULS[DEAL.part(action)]:
        ways *= left[kind]
        left[kind] -= 1
    return ways
