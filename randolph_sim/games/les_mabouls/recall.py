"""What a seat remembers of the marbles inside the question marks."""

from __future__ import annotations

from randolph_sim.bots.base import Sight
from randolph_sim.bots.memory import Memory
from randolph_sim.games.les_mabouls.rules import LesMaboulsState


def recalled(sight: Sight[LesMaboulsState], memory: Memory) -> LesMaboulsState:
    """The position with the remembered marbles filled in. A memory ages with each marble that anyone swallows."""
    state = sight.state.clone()
    held = memory.places(sight)
    unplaced = [len(belly) for belly in state.bellies]
    for place in range(len(sight.events) - 1, held[0] - 1 if held else len(sight.events), -1):
        event = sight.events[place]
        if event.revealed and unplaced[event.player]:
            unplaced[event.player] -= 1
            if place in held:
                state.bellies[event.player][unplaced[event.player]] = event.revealed[0]
    return state
