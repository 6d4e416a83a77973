"""The rules of Tempo, kleine Schnecke! The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.cards import padded
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Cap, Switch, Whole
from randolph_sim.engine.rng import Rng, below
from randolph_sim.native import mypyc_attr

COLOURS: Final = ["red", "blue", "yellow", "green", "purple", "orange"]
SNAILS: Final = 6
DICE: Final = 2
NOBODY: Final = -1

ACTIONS: Final = Actions()
THROW: Final = ACTIONS.one("throw")
MOVE: Final = ACTIONS.one("move")
ROLL: Final = ACTIONS.many("{} and {}", COLOURS, COLOURS)

FIRST: Final = "first"
FIRST_AND_LAST: Final = "first-and-last"
SPARE: Final = "spare"

TRACK: Final = Whole("track", "Steps to the lettuce", 8, 1, 20)
SHARE_SNAILS: Final = Switch("share_snails", "Two or three players share out all six snails", False)
BY_HAND: Final = Switch("by_hand", "Touch each snail to move it", False)

INFO: Final = Info(
    slug="tempo-kleine-schnecke",
    title="Tempo, kleine Schnecke!",
    players=[2, 3, 4, 5, 6],
    luck_only=True,
    variants=[Variant(FIRST, "The first snail wins"), Variant(FIRST_AND_LAST, "The first and the last snail win")],
    endings={
        FIRST: "A player's snail is first home.",
        FIRST_AND_LAST: "All are home, and a player's snail was first or last.",
        SPARE: "Only snails that are nobody's have won.",
        CAPPED: "The race was not over within the limit of throws.",
    },
    options=[TRACK, SHARE_SNAILS, BY_HAND, Cap("max_throws", "Limit of throws", 1000, 1, 10_000)],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Tempo(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.track = TRACK.of(setup)
        self.by_hand = BY_HAND.of(setup)
        self.last_wins = setup.variant == FIRST_AND_LAST
        self.snails_each = SNAILS // setup.players if SHARE_SNAILS.of(setup) else 1
        owned = self.snails_each * setup.players
        self.owners = [snail % setup.players if snail < owned else NOBODY for snail in range(SNAILS)]

    def new_state(self) -> TempoState:
        return TempoState(self)


class TempoState(State[Tempo]):
    def __init__(self, game: Tempo) -> None:
        super().__init__(game)
        self.places = [0] * SNAILS
        self.home: list[int] = []  # snails, in the order in which they arrived
        self.dice = [NOBODY] * DICE
        self.used = DICE  # how many of the dice have been dealt with
        self.idle = 0  # a bit for each die whose snail was home already

    def throws(self) -> int:
        return self.turns + int(self.used < DICE and not self.ending)

    def needs(self) -> list[int]:
        return [self.game.track - place for place in self.places]

    def prize_snails(self) -> list[int]:
        """The snails that have won so far."""
        return self.home[:1] + self.home[SNAILS - 1 :]

    def settled(self) -> TempoState:
        """The position once the dice on the table have been moved."""
        twin = self.clone()
        while twin.player >= 0 and twin.used < DICE:
            twin._apply(MOVE)
        return twin

    def is_legal(self, action: int) -> bool:
        if self.player == CHANCE:
            return action in ROLL
        return self.player >= 0 and action == (MOVE if self.used < DICE else THROW)

    def random_action(self, rng: Rng) -> int:
        if self.player >= 0:
            return below(rng, 1) + (MOVE if self.used < DICE else THROW)  # a forced move uses up a draw too
        return ROLL.first + below(rng, ROLL.count) if self.player == CHANCE else super().random_action(rng)

    def _actions(self, seat: int) -> list[int]:
        return [MOVE if self.used < DICE else THROW]

    def _outcomes(self) -> list[tuple[int, int]]:
        return [(roll, 1) for roll in ROLL.all()]

    def _apply(self, action: int) -> None:
        if action == THROW:
            self.player = CHANCE
            return
        if action == MOVE:
            self._creep()
        else:
            left, right = ROLL.pair(action)
            self.dice = [left, right]
            self.used = self.idle = 0
        self._go_on()

    def _go_on(self) -> None:
        """Deal with the dice, left first, as far as can be done without a touch."""
        while self.used < DICE and not self.ending:
            if self.dice[self.used] in self.home:
                self.idle |= 1 << self.used
                self.used += 1
            elif self.game.by_hand:
                self.player = self.mover
                return
            else:
                self._creep()
        self._end_turn()

    def _creep(self) -> None:
        snail = self.dice[self.used]
        self.used += 1
        self.places[snail] += 1
        if self.places[snail] < self.game.track:
            return
        self.home.append(snail)
        if not self.game.last_wins or len(self.home) == SNAILS:
            owners = [self.game.owners[winner] for winner in self.prize_snails()]
            winners = [seat for seat in range(self.game.players) if seat in owners]
            self._finish(self.game.variant if winners else SPARE, winners)

    def _features(self) -> dict[str, list[int]]:
        return {
            "places": self.places,
            "home": padded(self.home, SNAILS, NOBODY),
            "dice": [*self.dice, self.used],
            "turn": [self.throws(), self.mover],
        }

    def _bounds(self) -> Bounds:
        snail = (NOBODY, SNAILS - 1)
        return {
            "places": [(0, self.game.track)],
            "home": [snail],
            "dice": [snail, snail, (0, DICE)],
            "turn": [(0, self.game.cap), (0, self.game.players - 1)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "places": "The steps made by each snail: 0 red, 1 blue, 2 yellow, 3 green, 4 purple, 5 orange.",
            "home": "The snails that have arrived, in order, padded with -1.",
            "dice": "The snails that the two dice show (-1 before the first throw), and how many dice have been dealt "
            "with.",
            "turn": "Throws made, and the seat whose turn it is.",
        }
