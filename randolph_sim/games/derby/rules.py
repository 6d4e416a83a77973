"""The rules of Derby. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Cap, Choice, Switch, Whole
from randolph_sim.engine.rng import Rng, below
from randolph_sim.native import mypyc_attr

COLOURS: Final = ["purple", "orange", "pink", "turquoise", "blank"]
PIECES: Final = 4
BLANK: Final = 4  # on two faces of the colour die
FACES: Final = 6
NOBODY: Final = -1

ACTIONS: Final = Actions()
THROW: Final = ACTIONS.one("throw")
MOVE: Final = ACTIONS.one("move")
ROLL: Final = ACTIONS.many("{} {}", COLOURS, range(1, FACES + 1))
DICE: Final = [(roll, 2 if ROLL.part(roll) == BLANK else 1) for roll in ROLL.all()]

RECYCLING: Final = "recycling"

RACERS: Final = Choice(
    "racers",
    "The racers",
    {"cars": "Cars", "dogs": "Dogs", "cats": "Cats", "ladybirds": "Ladybirds", "frogs": "Frogs", "gnomes": "Gnomes"},
)
TRACK: Final = Whole("track", "Squares on the two boards", 12, 2, 20)
EXTRA_BOARDS: Final = Whole("extra_boards", "Times a board is moved to the front", 0, 0, 2)
GOAL: Final = Whole("goal", "Finishes to win, when finishers start again", 3, 1, 6)
BY_HAND: Final = Switch("by_hand", "Touch each racer to move it", False)

INFO: Final = Info(
    slug="derby",
    title="Derby",
    players=[2, 3, 4],
    luck_only=True,
    variants=[
        Variant("standard", "Two boards"),
        Variant("long", "The long track", defaults={"extra_boards": 1}),
        Variant(RECYCLING, "Finishers start again"),
    ],
    endings={
        "most": "Nobody else brought as many home.",
        "tie": "They brought equally many home.",
        "goal": "That is the agreed number home.",
        CAPPED: "The race was not over within the limit of throws.",
    },
    options=[RACERS, TRACK, EXTRA_BOARDS, GOAL, BY_HAND, Cap("max_throws", "Limit of throws", 2000, 1, 10_000)],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Derby(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        track = TRACK.of(setup)
        laid = 2 + EXTRA_BOARDS.of(setup)
        self.boards = [(track + 1 - board % 2) // 2 for board in range(laid)]  # the squares of each
        self.length = sum(self.boards)  # steps from the first square to beyond the last
        self.goal = GOAL.of(setup) if setup.variant == RECYCLING else 0
        self.by_hand = BY_HAND.of(setup)

    def new_state(self) -> DerbyState:
        return DerbyState(self)


class DerbyState(State[Derby]):
    def __init__(self, game: Derby) -> None:
        super().__init__(game)
        self.places = [0] * PIECES
        self.takers = [NOBODY] * PIECES  # by piece: the seat that has it, or NOBODY while it races
        self.scores = [0] * game.players
        self.colour = BLANK
        self.pips = 0
        self.wasted = False  # whether the last throw moves nothing
        self.unmoved = False  # whether its piece is waiting for a touch

    def throws(self) -> int:
        return self.turns + int(self.unmoved)

    def needs(self) -> list[int]:
        """The steps left for each piece that is still racing."""
        return [self.game.length - self.places[piece] for piece in range(PIECES) if self.takers[piece] == NOBODY]

    def settled(self) -> DerbyState:
        """The position once the dice on the table have been moved."""
        twin = self.clone()
        if twin.unmoved:
            twin._apply(MOVE)
        return twin

    def is_legal(self, action: int) -> bool:
        if self.player == CHANCE:
            return action in ROLL
        return self.player >= 0 and action == (MOVE if self.unmoved else THROW)

    def random_action(self, rng: Rng) -> int:
        if self.player >= 0:
            return below(rng, 1) + (MOVE if self.unmoved else THROW)  # a forced move uses up a draw too
        if self.player != CHANCE:
            return super().random_action(rng)
        throw = below(rng, FACES * FACES)
        return ROLL.action(min(throw // FACES, BLANK), throw % FACES)

    def _actions(self, seat: int) -> list[int]:
        return [MOVE if self.unmoved else THROW]

    def _outcomes(self) -> list[tuple[int, int]]:
        return DICE.copy()

    def _apply(self, action: int) -> None:
        if action == THROW:
            self.player = CHANCE
            return
        if action != MOVE:
            self.colour, face = ROLL.pair(action)
            self.pips = face + 1
            self.wasted = self.colour == BLANK or self.takers[self.colour] != NOBODY
        self.unmoved = self.game.by_hand and action != MOVE and not self.wasted
        if self.unmoved:
            self.player = self.mover
            return
        if not self.wasted:
            self._run(self.colour)
        self._end_turn()

    def _run(self, piece: int) -> None:
        self.places[piece] = min(self.game.length, self.places[piece] + self.pips)
        if self.places[piece] < self.game.length:
            return
        self.scores[self.mover] += 1
        if self.game.goal:
            self.places[piece] = 0
            if self.scores[self.mover] == self.game.goal:
                self._finish("goal", [self.mover])
            return
        self.takers[piece] = self.mover
        if NOBODY not in self.takers:
            winners = leaders(self.scores)
            self._finish("most" if len(winners) == 1 else "tie", winners)

    def _features(self) -> dict[str, list[int]]:
        return {
            "places": self.places,
            "takers": self.takers,
            "scores": self.scores,
            "dice": [self.colour, self.pips, int(self.unmoved)],
            "turn": [self.throws(), self.mover],
        }

    def _bounds(self) -> Bounds:
        rules, last = self.game, self.game.players - 1
        return {
            "places": [(0, rules.length)],
            "takers": [(NOBODY, last)],
            "scores": [(0, rules.goal or PIECES)],
            "dice": [(0, BLANK), (0, FACES), FLAG],
            "turn": [(0, rules.cap), (0, last)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "places": "The squares covered by the purple, orange, pink and turquoise pieces.",
            "takers": "For each piece, the seat that has taken it; -1 while it races.",
            "scores": "Each seat's finishes.",
            "dice": "The colour die (0 to 3 a piece, 4 blank), the pips (0 before the first throw), and 1 if the "
            "piece is waiting for a touch.",
            "turn": "Throws made, and the seat whose turn it is.",
        }
