"""What a seeker believes about the trees, from the looks that it remembers and from watching the others."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Sight, normalised
from randolph_sim.bots.memory import Memory
from randolph_sim.engine.game import HIDDEN, Event
from randolph_sim.games.sagaland.forest import TREES
from randolph_sim.games.sagaland.rules import SagalandState

SUSPICION: Final = 8.0  # how much likelier a tree is if a rival has seen it and is now making for the key
CREDIT: Final = 0.85  # the share of runners who are taken to know


def shows_a_treasure(event: Event) -> bool:
    return len(event.revealed) > 0 and event.revealed[1] != HIDDEN


class Belief:
    """The state knows all that the seat ever saw, so the treasures are read from remembered events alone."""

    def __init__(self, sight: Sight[SagalandState], memory: Memory, watches: bool) -> None:
        state = sight.state
        self.state = state
        self.seat = sight.seat
        self.watches = watches
        self.under = [HIDDEN] * TREES
        for event in memory.recall(sight, shows_a_treasure):
            self.under[event.revealed[0]] = event.revealed[1]
        self.unknown = 0
        for tree in range(TREES):
            if self.under[tree] == HIDDEN:
                self.unknown |= 1 << tree
        self.known = TREES - self.under.count(HIDDEN)
        deck = state.deck()
        # The chance of knowing where the treasure of a new card is.
        self.readiness = 1.0 if self.known >= TREES - 1 else len([t for t in deck if t in self.under]) / len(deck)
        forest = state.game.forest
        turns = forest.turns_to_key()
        edge = min([turns[space] for space in forest.trees])
        self.runners = [seat for seat, space in enumerate(state.pawns) if seat != self.seat and turns[space] < edge]
        self.chances = self._chances()
        self.chance = max(self.chances)

    def threat(self, rival: int) -> float:
        """The chance that a rival near the castle can name the card. One who never saw its tree is bluffing."""
        if rival not in self.runners:
            return 0.0
        if not self.watches:
            return CREDIT
        seen = 0.0
        for tree in range(TREES):
            if self.state.seen[rival] >> tree & 1:
                seen += self.chances[tree]
        return CREDIT * seen

    def _chances(self) -> list[float]:
        """For each tree, the chance that it hides the treasure on the card."""
        state = self.state
        if state.card in self.under:
            return [float(treasure == state.card) for treasure in self.under]
        weights = [float(treasure == HIDDEN) for treasure in self.under]
        for tree in range(TREES):
            if self.watches and state.refuted[tree] >> state.card & 1:
                weights[tree] = 0.0
            # One who stays on the key came for the last card, and so tells nothing about this one.
            if self.watches and any(state.seen[rival] >> tree & 1 and not state.stays[rival] for rival in self.runners):
                weights[tree] *= SUSPICION
        return normalised(weights)
