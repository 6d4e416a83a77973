"""Looking ahead: how long a gap in the ring takes to close, and whether the puzzle can still be finished."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games.hand_in_hand.fields import CLOSED, GRID, LENGTH, NEXT, OFF, SQUARES, Ring, exits, in_square
from randolph_sim.games.hand_in_hand.tiles import CORNER, STRAIGHT

FAR: Final = 99.0
SWEEPS: Final = 20

FOUND: Final = 1
UNKNOWN: Final = 0
IMPOSSIBLE: Final = -1

# A set of squares is a number with a bit for each. The grid's two spare columns keep a shift from wrapping round.
DARK: Final = sum(1 << square for square in range(SQUARES) if (square % GRID + square // GRID) % 2)
NODES_A_SLICE: Final = 50

_waits: Final[dict[tuple[int, int, int], list[float]]] = {}


def _waits_for(ring: Ring, gap: int, awaited: int) -> list[float]:
    """By end: the mean number of suitable tiles until it meets `awaited`, if half are corners and the gap is empty."""
    goal = awaited >> 2
    waits = [FAR] * (4 * SQUARES)
    for heading in range(4):
        if heading != awaited & 3:
            waits[goal * 4 + heading] = 2.0
    circles = range(ring.chains)
    squares = [square for square in range(SQUARES) if ring.gap_of[square] == gap]
    starts = [square for square in squares + [ring.beside(chain, 1) for chain in circles] if square != goal]
    for _ in range(SWEEPS):
        before = waits.copy()
        for square in starts:
            onward = [FAR] * 4
            for way in range(4):
                target = NEXT[square * 4 + way]
                if target == goal or (target != OFF and ring.gap_of[target] == gap):
                    onward[way] = waits[target * 4 + way]
            for heading in range(4):
                straight, corner = onward[heading], min(onward[(heading + 1) & 3], onward[(heading + 3) & 3])
                waits[square * 4 + heading] = min(FAR, 1.0 + (straight + corner) / 2, 2.0 + min(straight, corner))
        if waits == before:
            break
    return waits


def tiles_to_close(ring: Ring, ends: list[int], index: int) -> float:
    if ends[index] == CLOSED:
        return 0.0
    gap, awaited = ring.gap(index), ring.awaited(ends, index)
    key = (ring.chains, gap, awaited)
    if key not in _waits:
        _waits[key] = _waits_for(ring, gap, awaited)
    return _waits[key][ends[index]]


def free_squares(taken: list[int]) -> int:
    free = 0
    for square in range(SQUARES):
        if in_square(square) and not taken[square]:
            free |= 1 << square
    return free


def _around(squares: int) -> int:
    return squares << 1 | squares >> 1 | squares << GRID | squares >> GRID


def is_open(free: int, head: int) -> bool:
    """False where a chain that goes on at `head` plainly cannot cover `free`, which includes that square."""
    here = 1 << head
    west, east, north, south = free << 1, free >> 1, free << GRID, free >> GRID
    passable = west & east | north & south | (west | east) & (north | south)
    dead_ends = free & ~passable & ~here
    # The chain ends in the only dead end, and on a chessboard's dark square, as it began on a light one.
    if dead_ends & (dead_ends - 1) or dead_ends & ~DARK:
        return False
    reached = here
    while True:
        wider = reached | _around(reached) & free
        if wider == reached:
            return reached == free
        reached = wider


def finishes(free: int, end: int, straights: int, corners: int, budget: int) -> Work[int]:
    """Whether the tiles that are left can cover `free` from `end`: a search that hugs the walls."""
    stack = [(free, end, straights, corners)]
    for node in range(budget):
        if not stack:
            return IMPOSSIBLE
        if node % NODES_A_SLICE == 0:
            yield
        free, end, straights, corners = stack.pop()
        square = end >> 2
        rest = free ^ 1 << square
        if not rest:
            return FOUND
        if is_open(free, square):
            stack += _steps(rest, end, straights, corners)
    return UNKNOWN if stack else IMPOSSIBLE


def _steps(rest: int, end: int, straights: int, corners: int) -> list[tuple[int, int, int, int]]:
    """The likeliest comes last: the shape of which more are left, and then the square with fewest free neighbours."""
    ranked: list[tuple[int, int, int]] = []
    for shape in (STRAIGHT, CORNER):
        stock = corners if shape == CORNER else straights
        for way in exits(end & 3, shape):
            target = NEXT[(end >> 2) * 4 + way]
            if stock and target != OFF and rest >> target & 1:
                room = (_around(1 << target) & rest).bit_count()
                ranked.append((stock - room * LENGTH // 2, target * 4 + way, shape))
    return [(rest, after, straights - 1 + shape, corners - shape) for _, after, shape in sorted(ranked)]
