"""The rules of Sagaland. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.cards import padded
from randolph_sim.engine.game import CHANCE, HIDDEN, SPECTATOR, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.options import Cap, Document
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.games.sagaland.forest import FACES, LETTERS, NO_TREE, THROWS, TREES, WAYS, Forest, forest_of
from randolph_sim.native import mypyc_attr

TREASURES: Final = [
    "spindle",
    "mirror",
    "slipper",
    "dove",
    "crown",
    "golden ball",
    "feathers",
    "boots",
    "belt",
    "golden duck",
    "laid table",
    "star coin",
    "gingerbread",
]
GOAL: Final = 3
LONGEST_STAY: Final = 2  # turns running on the key
NO_CARD: Final = -1
EVERYONE: Final = -3  # who may see under a tree that was rightly named

FIXED: Final = Actions()  # the walks depend on the map
THROW: Final = FIXED.one("throw")
PUT_BACK: Final = FIXED.one("put back")
FLY_TO_CASTLE: Final = FIXED.one("fly to the castle")
CHANGE_CARD: Final = FIXED.one("change the card")
HIDE: Final = FIXED.many("hide {}", TREASURES)
TURN_UP: Final = FIXED.many("card {}", TREASURES)
DICE: Final = FIXED.many("dice {0[0]} {0[1]}", THROWS)
FLY_TO_TREE: Final = FIXED.many("fly to tree {}", LETTERS[:TREES])
NAME: Final = FIXED.many("name tree {}", LETTERS[:TREES])
DICE_OUTCOMES: Final = [(DICE.action(throw), ways) for throw, ways in enumerate(WAYS)]

# Phases.
HIDING: Final = 0
DRAWING: Final = 1
THROWING: Final = 2
WALKING: Final = 3
LOOKING: Final = 4
NAMING: Final = 5
STAYING: Final = 6  # on the key at the start of a turn: name another tree, or throw

MAP: Final = Document("map", "Your own map", Forest)

INFO: Final = Info(
    slug="sagaland",
    title="Sagaland",
    players=[2, 3, 4, 5, 6],
    default_players=3,
    secrets=True,
    endings={
        "heir": "Three treasures found: the King has an heir.",
        CAPPED: "Nobody found three treasures within the limit of rounds.",
    },
    options=[MAP, Cap("max_rounds", "Limit of rounds", 100, 1, 1000)],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Sagaland(Game):
    def __init__(self, setup: Setup) -> None:
        self.forest = forest_of(MAP.of(setup))
        actions = Actions(FIXED)
        self.walks = actions.many("{1} to {0}", self.forest.net.names[: self.forest.village], range(1, FACES + 1))
        super().__init__(setup, actions)
        self.cap *= setup.players  # the option counts rounds

    def new_state(self) -> SagalandState:
        return SagalandState(self)

    def die_of(self, walk: int) -> int:
        return self.walks.pair(walk)[1] + 1

    def end_of(self, walk: int) -> int:
        return self.walks.part(walk)

    def tree_reached(self, action: int) -> int:
        """The tree under which an action looks."""
        if action in self.walks:
            return self.forest.tree_at[self.walks.part(action)]
        if action in NAME:
            return NAME.part(action)
        return FLY_TO_TREE.part(action) if action in FLY_TO_TREE else NO_TREE


class SagalandState(State[Sagaland]):
    """A set of trees or of treasures is a whole number, with a bit for each."""

    def __init__(self, game: Sagaland) -> None:
        super().__init__(game, CHANCE)
        self.phase = HIDING
        self.pawns = [game.forest.village] * game.players
        self.stays = [0] * game.players  # turns running that each pawn has ended on the key
        self.won = [0] * game.players
        self.card = NO_CARD
        self.thrown: list[int] = []
        self.dice: list[int] = []  # those still to be walked
        self.under: list[int] = []  # by tree, as far as they have been planted
        self.seen = [0] * game.players
        self.shown = 0  # the trees that were rightly named
        self.refuted = [0] * TREES  # by tree, the treasures for which it was wrongly named
        self.lifted = NO_TREE
        self.lifter = EVERYONE

    def cards_of(self, seat: int) -> int:
        return self.won[seat].bit_count()

    def deck(self) -> list[int]:
        """The treasures whose cards are still at the castle, the one face up among them."""
        gone = 0
        for cards in self.won:
            gone |= cards
        return [treasure for treasure in range(TREES) if not gone >> treasure & 1]

    def key_is_open(self) -> bool:
        return self.stays[self.mover] < LONGEST_STAY

    def may_cast(self) -> bool:
        return len(self.dice) == 2 and self.dice[0] == self.dice[1]

    def event(self, action: int, seat: int) -> Event:
        """A look reveals the tree, its treasure if the seat may see it, and the card that was up."""
        if self.phase == HIDING:
            return Event(CHANCE, HIDDEN)
        tree = self.game.tree_reached(action)
        if tree == NO_TREE:
            return Event(self.player, action)
        public = action in NAME and self.under[tree] == self.card
        return Event(
            self.player, action, [tree, self.under[tree] if public or seat == self.player else HIDDEN, self.card]
        )

    def reveals(self, action: int) -> bool:
        # Taking back the move that follows a look would show the treasure again.
        looking = self.lifted != NO_TREE and self.lifter != EVERYONE
        return looking or self.phase == DRAWING or bool(self.event(action, SPECTATOR).revealed)

    def _actions(self, seat: int) -> list[int]:
        if self.phase == LOOKING:
            return [PUT_BACK]
        if self.phase != WALKING:
            return ([THROW] if self.phase == STAYING else []) + NAME.all()
        forest = self.game.forest
        closed = -1 if self.key_is_open() else forest.key
        ends = forest.ends[self.pawns[seat]]
        dice = self.dice[:1] if self.may_cast() else self.dice
        actions = [self.game.walks.action(end, die - 1) for die in dice for end in ends[die] if end != closed]
        if self.may_cast():
            actions += [FLY_TO_TREE.action(tree) for tree, space in enumerate(forest.trees) if space not in self.pawns]
            actions.append(FLY_TO_CASTLE)
            if self.pawns[seat] != closed:
                actions.append(CHANGE_CARD)
        return sorted(actions)

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.phase == HIDING:
            return [(HIDE.action(treasure), 1) for treasure in range(TREES) if treasure not in self.under]
        if self.phase == DRAWING:
            return [(TURN_UP.action(treasure), 1) for treasure in self.deck()]
        return DICE_OUTCOMES.copy()

    def _apply(self, action: int) -> None:
        if self.player == CHANCE:
            self._chance(action)
            return
        self.lifted = NO_TREE
        if action in self.game.walks:
            end, face = self.game.walks.pair(action)
            self.dice.remove(face + 1)
            self._arrive(end)
        elif action in NAME:
            self._name(NAME.part(action))
        elif action == THROW:
            self._enter(THROWING)
        elif action == PUT_BACK:
            self._end_turn()
        else:
            self.dice = []
            if action == CHANGE_CARD:
                self.card = NO_CARD
                self._enter(DRAWING)
            else:
                forest = self.game.forest
                self._arrive(forest.bridge if action == FLY_TO_CASTLE else forest.trees[FLY_TO_TREE.part(action)])

    def _chance(self, action: int) -> None:
        if self.phase == HIDING:
            self.under.append(HIDE.part(action))
            if len(self.under) == TREES:
                self._enter(DRAWING)
        elif self.phase == THROWING:
            low, high = THROWS[DICE.part(action)]
            self.thrown, self.dice = [low, high], [low, high]
            self._enter(WALKING)
        else:
            self.card = TURN_UP.part(action)
            if self.thrown:
                self._end_turn()
            else:
                self._enter(THROWING)

    def _arrive(self, space: int) -> None:
        forest = self.game.forest
        if space in self.pawns and self.pawns[self.mover] != space:
            self._send_home(self.pawns.index(space))
        self.pawns[self.mover] = space
        if space == forest.key:
            self.dice = []
            self._enter(NAMING)
            return
        if forest.tree_at[space] != NO_TREE:
            self._lift(forest.tree_at[space])
        if self.dice:
            return
        if self.lifted == NO_TREE:
            self._end_turn()
        else:
            self._enter(LOOKING)

    def _name(self, tree: int) -> None:
        self._lift(tree)
        if self.under[tree] != self.card:
            self.refuted[tree] |= 1 << self.card
            self._send_home(self.mover)
            self._enter(LOOKING)
            return
        self.lifter = EVERYONE
        self.shown |= 1 << tree
        self.won[self.mover] |= 1 << self.card
        self.card = NO_CARD
        if self.cards_of(self.mover) == GOAL:
            self._finish("heir", [self.mover])
        else:
            self._enter(DRAWING)

    def _lift(self, tree: int) -> None:
        self.lifted, self.lifter = tree, self.mover
        self.seen[self.mover] |= 1 << tree

    def _send_home(self, seat: int) -> None:
        self.pawns[seat] = self.game.forest.village
        self.stays[seat] = 0

    def _end_turn(self) -> None:
        on_key = self.pawns[self.mover] == self.game.forest.key
        self.stays[self.mover] = self.stays[self.mover] + 1 if on_key else 0
        if self._count_turn():
            self.mover = self._next_seat(self.mover)
            self._enter(STAYING if 0 < self.stays[self.mover] < LONGEST_STAY else THROWING)

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self.player = CHANCE if phase <= THROWING else self.mover

    def _hide(self, seat: int) -> None:
        known = self.shown | (self.seen[seat] if seat >= 0 else 0)
        self.under = [treasure if known >> tree & 1 else HIDDEN for tree, treasure in enumerate(self.under)]

    def _guess(self, rng: Rng) -> None:
        spare = [treasure for treasure in range(TREES) if treasure not in self.under]
        shuffle(rng, spare)
        trees = [tree for tree, treasure in enumerate(self.under) if treasure == HIDDEN]
        shuffle(rng, trees)
        for tree in trees:
            self._plant(tree, spare, [])

    def _plant(self, tree: int, spare: list[int], tried: list[int]) -> bool:
        """Give a tree a treasure for which it was not wrongly named, moving earlier guesses if need be."""
        fitting = [treasure for treasure in spare if not self.refuted[tree] >> treasure & 1]
        for treasure in fitting:
            if treasure not in self.under:
                self.under[tree] = treasure
                return True
        for treasure in fitting:
            if treasure not in tried:
                tried.append(treasure)
                if self._plant(self.under.index(treasure), spare, tried):
                    self.under[tree] = treasure
                    return True
        return False

    def _features(self) -> dict[str, list[int]]:
        return {
            "turn": [self.phase, self.mover, self.turns],
            "pawns": self.pawns,
            "stays": self.stays,
            "won": self.won,
            "card": [self.card],
            "dice": padded(self.dice, 2, 0),
            "under": padded(self.under, TREES, HIDDEN),
            "seen": [*self.seen, self.shown],
            "refuted": self.refuted,
            "lifted": [self.lifted, self.lifter],
        }

    def _bounds(self) -> Bounds:
        last, any_set = self.game.players - 1, (0, (1 << TREES) - 1)
        return {
            "turn": [(HIDING, STAYING), (0, last), (0, self.game.cap)],
            "pawns": [(0, self.game.forest.village)],
            "stays": [(0, LONGEST_STAY)],
            "won": [any_set],
            "card": [(NO_CARD, TREES - 1)],
            "dice": [(0, FACES)],
            "under": [(HIDDEN, TREES - 1)],
            "seen": [any_set],
            "refuted": [any_set],
            "lifted": [(NO_TREE, TREES - 1), (EVERYONE, last)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "turn": "The phase (0 hiding, 1 drawing, 2 throwing, 3 walking, 4 looking, 5 naming, 6 staying), the seat "
            "whose turn it is, and turns played.",
            "pawns": "The space of each seat's pawn; the highest is the village. Spaces are counted from 0, and "
            "game.forest.net.names[space] is a space's name in a move.",
            "stays": "For each seat, the turns running that it has ended on the key.",
            "won": "For each seat, a bit for each treasure whose card it has won.",
            "card": "The treasure that is asked for, from 0 in the order of the card actions; -1 for none.",
            "dice": "The dice still to be walked, padded with 0.",
            "under": "The treasure under each tree; -1 if this seat has not seen it.",
            "seen": "For each seat, a bit for each tree that it has looked under; then a bit for each tree rightly "
            "named.",
            "refuted": "For each tree, a bit for each treasure for which it was wrongly named.",
            "lifted": "The tree that is lifted (-1 none), and the seat that may look under it (-3 everyone).",
        }
