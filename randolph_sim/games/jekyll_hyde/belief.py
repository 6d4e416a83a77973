"""What one side can make of the other's pieces, from how they have moved."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.game import HIDDEN, Event
from randolph_sim.engine.grid import OFF
from randolph_sim.games.jekyll_hyde.rules import (
    BOARD,
    EMPTY,
    EXITS,
    HOMES,
    JEKYLL,
    MOVE,
    SETUPS,
    SIDE,
    STEPS,
    JekyllHydeState,
    ends,
)

# What each sign multiplies a piece's odds of being a Jekyll by. They are mild, because people bluff.
STAYED_AT_THE_DOOR: Final = 0.002
OFFERED_ITSELF: Final = 0.6
STOOD_ITS_GROUND: Final = 0.85
FLED: Final = 1.5
ADVANCED: Final = 0.96


def _exposed(board: list[int], cell: int) -> bool:
    enemy = 1 - board[cell] // SIDE
    return any(end != OFF and board[end] // SIDE == enemy for _, end in STEPS[cell])


def read_signs(events: list[Event], owner: int) -> list[float]:
    """The odds that each of `owner`'s pieces is a Jekyll, from its conduct alone."""
    odds = [1.0] * SIDE
    board = [HOMES.index(cell) if cell in HOMES else EMPTY for cell in range(BOARD.size)]
    for event in events:
        if event.action not in MOVE:
            continue
        start, end = ends(event.action)
        piece, theirs = board[start], event.player == owner
        was_exposed = theirs and _exposed(board, start)
        for cell in range(BOARD.size if theirs else 0):
            if board[cell] // SIDE == owner:
                if cell in EXITS[owner]:
                    odds[board[cell] % SIDE] *= STAYED_AT_THE_DOOR
                elif cell != start and _exposed(board, cell):
                    odds[board[cell] % SIDE] *= STOOD_ITS_GROUND
        board[start], board[end] = EMPTY, piece
        if theirs:
            forwards = (BOARD.y(end) < BOARD.y(start)) if owner == 0 else (BOARD.y(end) > BOARD.y(start))
            fled = was_exposed and not event.revealed
            odds[piece % SIDE] *= (
                OFFERED_ITSELF if _exposed(board, end) else FLED if fled else ADVANCED if forwards else 1.0
            )
    # No run of signs may rule out a set-up altogether: it could be the only one left.
    return [min(50.0, max(1e-6, value)) for value in odds]


class Belief:
    """A chance for each set-up of `owner` that fits the captured pieces. A set-up is a bit mask of its Jekylls."""

    def __init__(self, state: JekyllHydeState, owner: int, odds: list[float]) -> None:
        seen = state.kinds[owner * SIDE : (owner + 1) * SIDE]
        self.masks: list[int] = []
        weights: list[float] = []
        total = 0.0
        for kinds in SETUPS:
            if all(seen[piece] in (HIDDEN, kinds[piece]) for piece in range(SIDE)):
                mask, weight = 0, 1.0
                for piece in range(SIDE):
                    if kinds[piece] == JEKYLL:
                        mask |= 1 << piece
                        weight *= odds[piece]
                self.masks.append(mask)
                weights.append(weight)
                total += weight
        self.chances = [weight / total for weight in weights]

    def jekyll_chance(self, piece: int) -> float:
        chance = 0.0
        for index, mask in enumerate(self.masks):
            if mask >> (piece % SIDE) & 1:
                chance += self.chances[index]
        return min(1.0, chance)
