"""Sagaland's opponents, hints and review. Every choice is weighed in turns gained on the way to three cards."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games._trails.race import race_rating
from randolph_sim.games.sagaland.belief import Belief
from randolph_sim.games.sagaland.forest import ALL_WAYS, LETTERS, NO_TREE, TREES, WAYS
from randolph_sim.games.sagaland.rules import (
    CHANGE_CARD,
    FLY_TO_CASTLE,
    GOAL,
    NAME,
    PUT_BACK,
    STAYING,
    THROW,
    TREASURES,
    WALKING,
    SagalandState,
)

CARD_TURNS: Final = 7.0  # about what one more card takes
LOOK_TURNS: Final = 0.9  # a new tree, while searching
LOOK_IN_PASSING: Final = 0.45  # and while running, when it also hides which tree the runner has in mind
STEP_TURNS: Final = 0.05  # each step to the nearest unknown tree
GUESS_ALWAYS: Final = 0.2  # a guess with this chance is worth the risk of the walk from the village
STILL_A_THREAT: Final = 0.7  # a runner who knows most trees may well know the new card too
LOITERS_FROM: Final = 0.65  # with this readiness, leaving the key and coming back beats a long shot


class Habits:
    """How a seeker plays.

    It runs for the key once it knows `patience` trees and can name the card with the chance `nerve`. Below 1 that is a
    bluff: rivals who believe it spend their spells on changing the card, perhaps to one that it does know. It does not
    wait for more trees when it needs one card only, or when a rival is nearer to the key than any tree is.
    """

    def __init__(
        self,
        forgets: float,
        patience: int = 0,
        nerve: float = 1.0,
        spite: float = 0.0,
        watches: bool = False,
        whim: float = 0.01,
    ) -> None:
        self.memory = Memory(rate=forgets)
        self.patience = patience
        self.nerve = nerve
        self.spite = spite  # what a rival's lost turn is worth beside its own
        self.watches = watches  # whether it follows which trees the others have seen
        self.whim = whim  # the most turns by which it misjudges a choice


HABITS: Final = {
    "easy": Habits(0.12, whim=0.8),
    "normal": Habits(0.04, nerve=0.5, spite=0.5),
    "strong": Habits(0.0, patience=6, nerve=0.25, spite=1.0, watches=True),
}


class Outlook:
    """The worth of each legal action."""

    def __init__(self, sight: Sight[SagalandState], habits: Habits) -> None:
        belief = self.belief = Belief(sight, habits.memory, habits.watches)
        state = self.state = belief.state
        self.forest = state.game.forest
        self.turns = self.forest.turns_to_key()
        self.spite = habits.spite / (1.0 + 0.3 * (state.game.players - 2))
        self.last_card = state.cards_of(belief.seat) == GOAL - 1
        pressed = self.last_card or state.stays[belief.seat] > 0 or len(belief.runners) > 0
        self.running = belief.chance >= habits.nerve and (pressed or belief.known >= habits.patience)
        here = state.pawns[belief.seat]
        # By the key with a good memory, it pays to wait there for a better card.
        self.loitering = (
            habits.watches
            and not self.running
            and belief.readiness >= LOITERS_FROM
            and self.turns[here] < self.turns[self.forest.bridge]
        )

    def turns_needed(self) -> list[float]:
        """Roughly, by each seat, to win."""
        state, belief = self.state, self.belief
        needed: list[float] = []
        for seat, space in enumerate(state.pawns):
            seen = (state.seen[seat] | state.shown).bit_count() / TREES
            knows = belief.chance if seat == belief.seat else max(seen, belief.threat(seat))
            run = 0.0 if seat == belief.seat and state.phase != WALKING else self.turns[space]
            later = (GOAL - 1 - state.cards_of(seat)) * CARD_TURNS * (1.5 - seen)
            needed.append(knows * run + (1.0 - knows) * (CARD_TURNS + self.turns[self.forest.village]) + later)
        return needed

    def gain(self, action: int) -> float:
        state, belief = self.state, self.belief
        if action in state.game.walks:
            return self._walk(state.game.die_of(action), state.game.end_of(action))
        if action in NAME:
            return CARD_TURNS * belief.chances[NAME.part(action)]
        if action == THROW:
            return CARD_TURNS * GUESS_ALWAYS * (1.0 if belief.readiness >= LOITERS_FROM else 0.0)
        if action == PUT_BACK:
            return 0.0
        if action == CHANGE_CARD:
            return self._rest(state.pawns[belief.seat], belief.unknown) + self._new_card()
        end = self.forest.bridge if action == FLY_TO_CASTLE else self.forest.trees[state.game.tree_reached(action)]
        return self._stop(end, belief.unknown) + self._rest(end, self._after_look(end, belief.unknown))

    def _walk(self, die: int, end: int) -> float:
        state, key = self.state, self.forest.key
        gain, unknown = self._stop(end, self.belief.unknown), self._after_look(end, self.belief.unknown)
        if end == key:
            return gain + self._audience()
        if len(state.dice) == 1:
            return gain + self._rest(end, unknown)
        best = -1e9
        for last in self.forest.ends[end][state.dice[0] + state.dice[1] - die]:
            if last != key:
                best = max(best, self._stop(last, unknown) + self._rest(last, self._after_look(last, unknown)))
            elif state.key_is_open():
                best = max(best, self._stop(last, unknown) + self._audience())
        return gain + best

    def _after_look(self, space: int, unknown: int) -> int:
        tree = self.forest.tree_at[space]
        return unknown if tree == NO_TREE else unknown & ~(1 << tree)

    def _stop(self, space: int, unknown: int) -> float:
        """What a stop brings at once: a new tree, or a rival sent home."""
        state, belief, tree = self.state, self.belief, self.forest.tree_at[space]
        gain = 0.0
        if tree != NO_TREE and unknown >> tree & 1:
            if not self.running:
                gain += LOOK_TURNS + belief.chances[tree]
            elif not self.last_card or belief.chance < 1.0:
                gain += LOOK_IN_PASSING
        if space in state.pawns and space != state.pawns[belief.seat]:
            rival = state.pawns.index(space)
            setback = self.turns[self.forest.village] - self.turns[space]
            gain += self.spite * (0.3 + setback * max(0.2, belief.threat(rival)))
        return gain

    def _audience(self) -> float:
        """Stopping on the key, where a tree must be named."""
        if self.running:
            return 0.0
        return CARD_TURNS * self.belief.chance - (CARD_TURNS / 2 if self.loitering else 0.5)

    def _rest(self, space: int, unknown: int) -> float:
        """How good a space is to start the next turn from."""
        if self.running or unknown == 0:
            return -self.turns[space]
        if self.loitering:
            return -0.5 * self.turns[space]
        ways = 0
        for index, trees in enumerate(self.forest.trees_in_reach()[space]):
            if trees & unknown:
                ways += WAYS[index]
        start = self.forest.gate if space == self.forest.village else space
        nearest = min([self.forest.from_tree[tree][start] for tree in range(TREES) if unknown >> tree & 1])
        return LOOK_TURNS * ways / ALL_WAYS - STEP_TURNS * nearest

    def _new_card(self) -> float:
        """What a change of card is worth: it may help this seeker, and foil a rival who is ahead."""
        state, belief = self.state, self.belief
        mine = self.turns[state.pawns[belief.seat]]
        near = mine < self.turns[self.forest.bridge]
        gain = (belief.readiness - belief.chance) * (CARD_TURNS * 0.7 if near else 1.0)
        for rival in belief.runners:
            if belief.chance < 1.0 or self.turns[state.pawns[rival]] < mine:
                stakes = CARD_TURNS * (1.0 if state.cards_of(rival) == GOAL - 1 else 0.5)
                ready = (state.seen[rival] | state.shown).bit_count() / TREES
                gain += self.spite * stakes * max(0.0, belief.threat(rival) - STILL_A_THREAT * ready)
        return gain


class Seeker(Rater):
    def __init__(self, game: Game, habits: Habits) -> None:
        super().__init__(game)
        self.habits = habits

    def rate(self, sight: Sight[SagalandState], rng: Rng, played: int) -> Work[Rating]:
        yield
        outlook = Outlook(sight, self.habits)
        gains = {action: outlook.gain(action) for action in sight.legal_actions()}
        return race_rating(sight.seat, outlook.turns_needed(), gains)

    def pick(self, sight: Sight[SagalandState], rating: Rating, rng: Rng) -> int:
        return rating.pick(rng, self.habits.whim)

    def explain(self, sight: Sight[SagalandState], rating: Rating) -> Advice:
        return Advice(rating.best(), _reason(Outlook(sight, self.habits), rating.best()))


def _reason(outlook: Outlook, action: int) -> str:
    state, belief = outlook.state, outlook.belief
    treasure, tree = TREASURES[state.card], state.game.tree_reached(action)
    if action == PUT_BACK:
        return "Fix the treasure and its tree in your mind, and put the tree back."
    if action == THROW:
        return f"You have not seen the {treasure}, but you know most of the trees. Stay near the key for a better card."
    if action == CHANGE_CARD:
        foiled = "A rival is making for the key. " if belief.runners else ""
        return f"{foiled}Change the card: you have seen {percent(belief.readiness)} of the treasures that can come up."
    if action in NAME:
        if belief.chance == 1.0:
            return f"Name tree {LETTERS[tree]}: by all that you have seen, it hides the {treasure}."
        risk = " A miss sends you home, with one more tree seen." if state.phase == STAYING else ""
        return f"Guess tree {LETTERS[tree]}: about {percent(belief.chance)} for the {treasure}.{risk}"
    end = (
        state.game.end_of(action)
        if action in state.game.walks
        else outlook.forest.bridge
        if tree == NO_TREE
        else outlook.forest.trees[tree]
    )
    move = f"Walk the {state.game.die_of(action)}" if action in state.game.walks else "Cast a spell"
    if end == outlook.forest.key:
        return f"{move} on to the key, and name a tree for the {treasure}."
    if end in state.pawns and end != state.pawns[belief.seat]:
        return f"{move}, and send a rival back to the village."
    if tree != NO_TREE and belief.unknown >> tree & 1:
        return f"{move} to tree {LETTERS[tree]}, which you have not seen."
    if outlook.running:
        sure = (
            f"You know where to find the {treasure}"
            if belief.chance == 1.0
            else "Run as if you knew: few trees are likely"
        )
        return f"{sure}. {move} for the key, about {outlook.turns[end]:.1f} turns from there."
    if outlook.loitering:
        return f"{move} and keep near the key: a new card would probably be one that you know."
    return f"{move} towards the trees that you have not seen."


def easy(game: Game) -> Seeker:
    return Seeker(game, HABITS["easy"])


def normal(game: Game) -> Seeker:
    return Seeker(game, HABITS["normal"])


def strong(game: Game) -> Seeker:
    return Seeker(game, HABITS["strong"])


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, rater=strong)
