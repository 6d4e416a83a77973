"""The rules of Hand in Hand. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.cards import counted, draws, padded
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Cap, Choice, Document, Switch
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.errors import OptionContentError
from randolph_sim.games.hand_in_hand.fields import (
    CLOSED,
    COMPASS,
    GRID,
    HANDS,
    PLACES,
    POSES,
    SQUARES,
    TABLE,
    Field,
    Lanes,
    Ring,
    Rows,
    Square,
)
from randolph_sim.games.hand_in_hand.tiles import (
    BACKS,
    CARDS,
    CHILDREN,
    FULL_SET,
    KINDS,
    OPPOSITE,
    child_on,
    one_sided,
    read_tiles,
    shape_of,
    shows,
    suits,
    tile_name,
    two_sided,
)
from randolph_sim.native import mypyc_attr

NONE: Final = -1


def square_name(square: int) -> str:
    return "row" if square == TABLE else f"{'abcdefghij'[square % GRID]}{square // GRID + 1}"


def _lay_name(place: int, side: int) -> str:
    first, second = HANDS[place % POSES]
    return f"{'back' if side else 'front'} {square_name(place // POSES)} {COMPASS[first]}-{COMPASS[second]}"


ACTIONS: Final = Actions()
LAY: Final = ACTIONS.named(_lay_name, PLACES, 2)
SET_ASIDE: Final = ACTIONS.one("set aside")
DEAL: Final = ACTIONS.many("card {}", CARDS)
THROW: Final = ACTIONS.many("dice {} and {}", CARDS, CARDS)
DRAW: Final = ACTIONS.named(tile_name, KINDS)

ROW: Final = "row"
RACE: Final = "race"
RING: Final = "ring"
PUZZLE: Final = "puzzle"
EDITIONS: Final = {"selecta": 36, "unicef": 48}
ANYONE: Final = "anyone"

FARTHEST: Final = "farthest"
ACROSS: Final = "across"
JOINED: Final = "joined"
COVERED: Final = "covered"
STUCK: Final = "stuck"
GOALS: Final = {RACE: ACROSS, RING: JOINED, PUZZLE: COVERED}

BACK: Final = Choice(
    "backs",
    "What is on the back of a tile",
    dict(zip(BACKS, ["A mixture", "The opposite child", "A boy behind each girl"], strict=True)),
)
DOTTED: Final = Switch("dotted", "Puzzle: follow a dotted path", False)
ONLY: Final = Choice(
    "only",
    "Puzzle: every child must be",
    dict(
        zip(
            [ANYONE, *CARDS],
            ["Anyone", "A boy", "A girl", "Without a hat", "In a hat", "Not in red", "In red"],
            strict=True,
        )
    ),
)
MAP: Final = Document("map", "Your own tiles (a JSON file)", read_tiles)

INFO: Final = Info(
    slug="hand-in-hand",
    title="Hand in Hand",
    players=[1, 2, 3, 4],
    default_players=2,
    variants=[
        Variant(ROW, "A: the longest row"),
        Variant(RACE, "B: the race", [2, 3, 4]),
        Variant(RING, "C: the ring", [2, 3, 4]),
        Variant(PUZZLE, "D: the puzzle, all together"),
        Variant("selecta", "Selecta: 36 tiles and two dice"),
        Variant("unicef", "Unicef: 48 tiles and two dice"),
    ],
    endings={
        FARTHEST: "No row has gone farther from the pencil.",
        ACROSS: "The chain reaches from one end of the board to the other.",
        JOINED: "The chain holds hands with both its neighbours.",
        COVERED: "One chain covers the whole board.",
        STUCK: "No tile that is left can be laid.",
        CAPPED: "The game was not over within the limit of turns.",
    },
    returns=(
        "The winners share +1 and the others share -1; a draw or a capped game gives 0. In the puzzle everyone gets +1 "
        "or, if stuck, -1. A row laid alone gets its distance divided by the number of tiles."
    ),
    options=[BACK, DOTTED, ONLY, MAP, Cap("max_turns", "Limit of turns", 1000, 1, 10_000)],
)


def _field(setup: Setup) -> Field:
    if setup.variant == RACE:
        return Lanes(setup.players)
    if setup.variant == RING:
        return Ring(setup.players)
    return Square(setup.players, DOTTED.of(setup)) if setup.variant == PUZZLE else Rows(setup.players)


@mypyc_attr(allow_interpreted_subclasses=True)
class HandInHand(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.field = _field(setup)
        self.goal = GOALS.get(setup.variant, FARTHEST)
        self.has_dice = setup.variant in EDITIONS
        self.is_cooperative = setup.variant == PUZZLE
        self.only = CARDS.index(ONLY.of(setup)) if self.is_cooperative and ONLY.of(setup) != ANYONE else NONE
        if MAP.of(setup) is not None:
            self.tiles = read_tiles(MAP.of(setup))
        elif self.has_dice:
            self.tiles = one_sided(EDITIONS[setup.variant])
        else:
            self.tiles = two_sided(BACK.of(setup) if self.only == NONE else OPPOSITE)
        usable = len([tile for tile in self.tiles if self.only == NONE or suits(tile, self.only)])
        if self.is_cooperative and usable < FULL_SET:
            raise OptionContentError(
                "The puzzle needs {} tiles that may be laid, and the map has {}.", FULL_SET, usable, option=MAP.name
            )

    def new_state(self) -> HandState:
        return HandState(self)


class HandState(State[HandInHand]):
    def __init__(self, game: HandInHand) -> None:
        super().__init__(game, CHANCE)
        self.ends = game.field.first_ends()
        self.taken = [0] * SQUARES
        self.pile = game.tiles.copy()  # in no order: a tile is decided as it is drawn
        self.aside: list[int] = []
        self.laid: list[tuple[int, int, int, int]] = []  # the seat, the child, the action and the turn
        self.cards: list[int] = []
        self.dice: list[int] = []
        self.hand = NONE

    def is_dealing(self) -> bool:
        return not self.game.has_dice and not self.game.is_cooperative and len(self.cards) < self.game.players

    def wanted(self, seat: int) -> list[int]:
        """The cards or dice of which a seat's child must show one. With none, any child will do."""
        if self.game.is_cooperative:
            return [] if self.game.only == NONE else [self.game.only]
        return self.dice if self.game.has_dice else self.cards[seat : seat + 1]

    def sides(self) -> list[int]:
        """Of the tile in hand, those that may lie face up."""
        wanted = self.wanted(self.mover)
        found: list[int] = []
        for side in range(1 if child_on(self.hand, 0) == child_on(self.hand, 1) else 2):
            child = child_on(self.hand, side)
            if not wanted or shows(child, wanted[0]) or shows(child, wanted[-1]):
                found.append(side)
        return found

    def places(self, seat: int, shape: int) -> list[int]:
        return self.game.field.places(self.ends, self.taken, seat, shape)

    def distance(self, seat: int) -> int:
        """Of a row from the pencil, in tiles."""
        return self.ends[seat] >> 2

    def returns(self) -> list[float]:
        rules = self.game
        if rules.is_cooperative and self.ending in (COVERED, STUCK):
            return [1.0 if self.winners else -1.0] * rules.players
        if rules.players == 1 and self.ending == FARTHEST:
            return [self.distance(0) / len(rules.tiles)]
        return super().returns()

    def random_action(self, rng: Rng) -> int:
        if self.player == CHANCE and not self.is_dealing() and (self.dice or not self.game.has_dice):
            return DRAW.first + pick(rng, self.pile)
        return super().random_action(rng)

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.is_dealing():
            return [(DEAL.action(card), 1) for card in range(len(CARDS)) if card not in self.cards]
        if self.game.has_dice and not self.dice:
            return [(action, 1) for action in THROW.all()]
        return draws(counted(self.pile, KINDS), DRAW.first)

    def _actions(self, seat: int) -> list[int]:
        sides = self.sides()
        places = sorted(self.places(seat, shape_of(self.hand))) if sides else []
        actions = [LAY.action(place, side) for place in places for side in sides]
        return [*actions, SET_ASIDE] if self.game.is_cooperative or not actions else actions

    def _apply(self, action: int) -> None:
        if action == SET_ASIDE:
            self.aside.append(self.hand)
            self._pass_turn()
        elif self.player != CHANCE:
            self._lay(action)
        elif action in DRAW:
            self.hand = DRAW.part(action)
            self.pile.remove(self.hand)
            self.player = self.mover
        elif action in THROW:
            self.dice = list(THROW.pair(action))
        else:
            self.cards.append(DEAL.part(action))
            if not self.is_dealing():
                self._stop_if_stuck()

    def _lay(self, action: int) -> None:
        place, side = LAY.pair(action)
        self.laid.append((self.mover, child_on(self.hand, side), action, self.turns))
        winners = self.game.field.lay(self.ends, self.taken, self.mover, place)
        if winners:
            self._finish(self.game.goal, winners)
        else:
            self._stop_if_stuck()
        self._pass_turn()

    def _pass_turn(self) -> None:
        self.hand = NONE
        self.dice = []
        if not self.pile and not self.ending:
            self.pile, self.aside = self.aside, []
        if self._count_turn():
            self.player, self.mover = CHANCE, self._next_seat(self.mover)

    def _can_go_on(self) -> bool:
        for tile in self.pile + self.aside:
            for seat in range(self.game.players):
                if (not self.cards or suits(tile, self.cards[seat])) and self.places(seat, shape_of(tile)):
                    return True
        return False

    def _stop_if_stuck(self) -> None:
        if self._can_go_on():
            return
        if self.game.goal != FARTHEST:
            self._finish(STUCK, [])
            return
        distances = [self.distance(seat) for seat in range(self.game.players)]
        self._finish(FARTHEST, leaders(distances))

    def _features(self) -> dict[str, list[int]]:
        laid = [(LAY.part(action) * CHILDREN + child) * 4 + seat for seat, child, action, _ in self.laid]
        return {
            "turns": [self.turns],
            "hand": [self.hand],
            "cards": padded(self.cards, self.game.players, NONE),
            "dice": padded(self.dice, 2, NONE),
            "ends": self.ends.copy(),
            "laid": padded(laid, FULL_SET, NONE),
            "pile": padded(sorted(self.pile), FULL_SET, NONE),
            "aside": padded(sorted(self.aside), FULL_SET, NONE),
        }

    def _bounds(self) -> Bounds:
        tile, card = (NONE, KINDS - 1), (NONE, len(CARDS) - 1)
        return {
            "turns": [(0, self.game.cap)],
            "hand": [tile],
            "cards": [card],
            "dice": [card],
            "ends": [(CLOSED, 4 * SQUARES - 1)],
            "laid": [(NONE, PLACES * CHILDREN * 4 - 1)],
            "pile": [tile],
            "aside": [tile],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "turns": "Turns played.",
            "hand": "The tile in the mover's hand; -1 for none. A tile is 64 × its shape (0 straight, 1 corner) + 8 × "
            "one side's child + the other's, and a child is 1 for a girl + 2 for a hat + 4 for red.",
            "cards": "Each seat's card: 0 boy, 1 girl, 2 no hat, 3 hat, 4 no red, 5 red; -1 for none.",
            "dice": "What the two dice ask for, coded like the cards.",
            "ends": "Each end of a chain, as 4 × its square + its direction; negative if it is unstarted or closed.",
            "laid": "The tiles laid, in order, each as 32 × the number of its place + 4 × the child + the seat; "
            "padded with -1.",
            "pile": "The tiles yet to be drawn, sorted and padded with -1.",
            "aside": "The tiles set aside, sorted and padded with -1.",
        }
