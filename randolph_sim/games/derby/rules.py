"""The rules of Derby. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Choice, Switch, Whole
from randolph_sim.engine.rng import Rng, below

COLOURS: Final = ["purple", "orange", "pink", "turquoise", "blank"]
PIECES: Final = 4
BLANK: Final = 4  # on two faces of the colour die
FACES: Final = 6
NOBODY: Final = -1

THROW: Final = 0
MOVE: Final = 1
ROLLED: Final = 2  # ROLLED + FACES × the colour + the pips - 1
NAMES: Final = ["throw", "move"] + [f"{colour} {pips}" for colour in COLOURS for pips in range(1, FACES + 1)]
DICE: Final = [(ROLLED + throw, 2 if throw // FACES == BLANK else 1) for throw in range(len(COLOURS) * FACES)]

RECYCLING: Final = "recycling"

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
    options=[
        Choice("racers", "The racers", ["cars", "dogs", "cats", "ladybirds", "frogs", "gnomes"]),
        Whole("track", "Squares on the two boards", 12, 2, 20),
        Whole("extra_boards", "Times a board is moved to the front", 0, 0, 2),
        Whole("goal", "Finishes to win, when finishers start again", 3, 1, 6),
        Switch("by_hand", "Touch each racer to move it", False),
        Whole("max_throws", "Limit of throws", 2000, 1, 10_000),
    ],
)


class Derby(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, len(NAMES))
        track: int = setup.options["track"]
        laid: int = 2 + setup.options["extra_boards"]
        self.boards = [(track + 1 - board % 2) // 2 for board in range(laid)]  # the squares of each
        self.length = sum(self.boards)  # steps from the first square to beyond the last
        self.goal: int = setup.options["goal"] if setup.variant == RECYCLING else 0
        self.by_hand: bool = setup.options["by_hand"]
        self.max_throws: int = setup.options["max_throws"]

    def new_state(self) -> DerbyState:
        return DerbyState(self, [0] * PIECES, [NOBODY] * PIECES, [0] * self.players)

    def action_name(self, action: int) -> str:
        return NAMES[action]


def leaders(scores: list[int]) -> list[int]:
    most = max(scores)
    return [seat for seat in range(len(scores)) if scores[seat] == most]


class DerbyState(State[Derby]):
    def __init__(self, game: Derby, places: list[int], takers: list[int], scores: list[int]) -> None:
        super().__init__(game, 0)
        self.places = places
        self.takers = takers  # by piece: the seat that has it, or NOBODY while it races
        self.scores = scores
        self.colour = BLANK
        self.pips = 0
        self.wasted = False  # whether the last throw moves nothing
        self.unmoved = False  # whether its piece is waiting for a touch
        self.mover = 0
        self.throws = 0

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
            return ROLLED <= action < len(NAMES)
        return self.player >= 0 and action == (MOVE if self.unmoved else THROW)

    def random_action(self, rng: Rng) -> int:
        if self.player != CHANCE:
            return super().random_action(rng)
        throw = below(rng, FACES * FACES)
        return ROLLED + FACES * min(throw // FACES, BLANK) + throw % FACES

    def _actions(self, seat: int) -> list[int]:
        return [MOVE if self.unmoved else THROW]

    def _outcomes(self) -> list[tuple[int, int]]:
        return DICE.copy()

    def _apply(self, action: int) -> None:
        if action == THROW:
            self.player = CHANCE
            return
        if action != MOVE:
            self.colour, self.pips = (action - ROLLED) // FACES, (action - ROLLED) % FACES + 1
            self.throws += 1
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
        else:
            self.takers[piece] = self.mover

    def _end_turn(self) -> None:
        if self.game.goal and self.scores[self.mover] >= self.game.goal:
            self._finish("goal", [self.mover])
        elif NOBODY not in self.takers:
            winners = leaders(self.scores)
            self._finish("most" if len(winners) == 1 else "tie", winners)
        elif self.throws >= self.game.max_throws:
            self._finish(CAPPED, [])
        else:
            self.player = self.mover = (self.mover + 1) % self.game.players

    def _copy(self) -> DerbyState:
        twin = DerbyState(self.game, self.places.copy(), self.takers.copy(), self.scores.copy())
        twin.colour = self.colour
        twin.pips = self.pips
        twin.wasted = self.wasted
        twin.unmoved = self.unmoved
        twin.mover = self.mover
        twin.throws = self.throws
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "places": self.places,
            "takers": self.takers,
            "scores": self.scores,
            "dice": [self.colour, self.pips, int(self.unmoved)],
            "turn": [self.throws, self.mover],
        }

    def _bounds(self) -> Bounds:
        rules, last = self.game, self.game.players - 1
        return {
            "places": [(0, rules.length)],
            "takers": [(NOBODY, last)],
            "scores": [(0, rules.goal or PIECES)],
            "dice": [(0, BLANK), (0, FACES), FLAG],
            "turn": [(0, rules.max_throws), (0, last)],
        }
