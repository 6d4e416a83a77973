"""The rules of Tempo, kleine Schnecke! The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Switch, Whole
from randolph_sim.engine.rng import Rng, below

COLOURS: Final = ["red", "blue", "yellow", "green", "purple", "orange"]
SNAILS: Final = 6
DICE: Final = 2
NOBODY: Final = -1

THROW: Final = 0
MOVE: Final = 1
ROLLED: Final = 2  # ROLLED + SNAILS × the left die + the right die
THROWS: Final = 36
NAMES: Final = ["throw", "move"] + [f"{left} and {right}" for left in COLOURS for right in COLOURS]

FIRST: Final = "first"
FIRST_AND_LAST: Final = "first-and-last"
SPARE: Final = "spare"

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
    options=[
        Whole("track", "Steps to the lettuce", 8, 1, 20),
        Switch("share_snails", "Two or three players share out all six snails", False),
        Switch("by_hand", "Touch each snail to move it", False),
        Whole("max_throws", "Limit of throws", 1000, 1, 10_000),
    ],
)


class Tempo(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, len(NAMES))
        self.track: int = setup.options["track"]
        self.by_hand: bool = setup.options["by_hand"]
        self.max_throws: int = setup.options["max_throws"]
        self.last_wins = setup.variant == FIRST_AND_LAST
        self.snails_each = SNAILS // setup.players if setup.options["share_snails"] else 1
        owned = self.snails_each * setup.players
        self.owners = [snail % setup.players if snail < owned else NOBODY for snail in range(SNAILS)]

    def new_state(self) -> TempoState:
        return TempoState(self, [0] * SNAILS, [])

    def action_name(self, action: int) -> str:
        return NAMES[action]


class TempoState(State):
    def __init__(self, game: Tempo, places: list[int], home: list[int]) -> None:
        super().__init__(game, 0)
        self.rules = game
        self.places = places
        self.home = home  # snails, in the order in which they arrived
        self.dice = [NOBODY] * DICE  # replaced, never changed
        self.used = DICE  # how many of the dice have been dealt with
        self.idle = 0  # a bit for each die whose snail was home already
        self.mover = 0
        self.throws = 0

    def needs(self) -> list[int]:
        return [self.rules.track - place for place in self.places]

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
            return ROLLED <= action < ROLLED + THROWS
        return self.player >= 0 and action == (MOVE if self.used < DICE else THROW)

    def random_action(self, rng: Rng) -> int:
        return ROLLED + below(rng, THROWS) if self.player == CHANCE else super().random_action(rng)

    def _actions(self, seat: int) -> list[int]:
        return [MOVE if self.used < DICE else THROW]

    def _outcomes(self) -> list[tuple[int, int]]:
        return [(ROLLED + throw, 1) for throw in range(THROWS)]

    def _apply(self, action: int) -> None:
        if action == THROW:
            self.player = CHANCE
            return
        if action == MOVE:
            self._creep()
        else:
            self.dice = [(action - ROLLED) // SNAILS, (action - ROLLED) % SNAILS]
            self.used = self.idle = 0
            self.throws += 1
        self._go_on()

    def _go_on(self) -> None:
        """Deal with the dice, left first, as far as can be done without a touch."""
        while self.used < DICE and not self.ending:
            if self.dice[self.used] in self.home:
                self.idle |= 1 << self.used
                self.used += 1
            elif self.rules.by_hand:
                self.player = self.mover
                return
            else:
                self._creep()
        if self.ending:
            return
        if self.throws >= self.rules.max_throws:
            self._finish(CAPPED, [])
        else:
            self.player = self.mover = (self.mover + 1) % self.game.players

    def _creep(self) -> None:
        snail = self.dice[self.used]
        self.used += 1
        self.places[snail] += 1
        if self.places[snail] < self.rules.track:
            return
        self.home.append(snail)
        if not self.rules.last_wins or len(self.home) == SNAILS:
            owners = [self.rules.owners[winner] for winner in self.prize_snails()]
            winners = [seat for seat in range(self.game.players) if seat in owners]
            self._finish(self.game.variant if winners else SPARE, winners)

    def _copy(self) -> TempoState:
        twin = TempoState(self.rules, self.places.copy(), self.home.copy())
        twin.dice = self.dice
        twin.used = self.used
        twin.idle = self.idle
        twin.mover = self.mover
        twin.throws = self.throws
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "places": self.places,
            "home": self.home + [NOBODY] * (SNAILS - len(self.home)),
            "dice": [*self.dice, self.used],
            "turn": [self.throws, self.mover],
        }

    def _bounds(self) -> Bounds:
        snail = (NOBODY, SNAILS - 1)
        return {
            "places": [(0, self.rules.track)],
            "home": [snail],
            "dice": [snail, snail, (0, DICE)],
            "turn": [(0, self.rules.max_throws), (0, self.game.players - 1)],
        }


GAME: Final = Tempo
