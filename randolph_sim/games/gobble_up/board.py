"""The board as one whole number, with a bit for each piece. An unused tenth column keeps the rows apart."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.grid import Grid
from randolph_sim.engine.lists import bit_set

SIZE: Final = 9
STRIDE: Final = SIZE + 1
GRID: Final = Grid(STRIDE, SIZE)
CELLS: Final = [GRID.cell(x, y) for y in range(SIZE) for x in range(SIZE)]
BITS: Final = [1 << cell for cell in range(GRID.size)]
WHOLE: Final = bit_set(CELLS)
WAYS: Final = [-STRIDE, -1, 1, STRIDE]

NEIGHBOURS: Final = [[cell + way for way in WAYS if cell in CELLS and cell + way in CELLS] for cell in range(GRID.size)]
# By cell: each jump's landing, the bit that it passes over, and that bit together with the landing's
LEAPS: Final = [
    [
        (2 * over - cell, BITS[over], BITS[over] | BITS[2 * over - cell])
        for over in near
        if 2 * over - cell in NEIGHBOURS[over]
    ]
    for cell, near in enumerate(NEIGHBOURS)
]
# By cell: the pieces whose jumps no step from there can spoil, since a step and a jump span three cells between them
AFAR: Final = [
    WHOLE ^ bit_set([other for other in CELLS if GRID.distance(cell, other) <= 3]) for cell in range(GRID.size)
]


def cells_of(board: int) -> list[int]:
    cells: list[int] = []
    while board:
        lowest = board & -board
        cells.append(lowest.bit_length() - 1)
        board ^= lowest
    return cells


def jumpers(board: int) -> int:
    """The pieces that could jump."""
    free = WHOLE ^ board
    across = (board >> 1) & (free >> 2) | (board << 1) & (free << 2)
    down = (board >> STRIDE) & (free >> 2 * STRIDE) | (board << STRIDE) & (free << 2 * STRIDE)
    return board & (across | down)


def landings(board: int, cell: int) -> list[int]:
    return [landing for landing, over, both in LEAPS[cell] if board & both == over]


def stepped(board: int, start: int, end: int) -> int:
    return board ^ BITS[start] ^ BITS[end]


def jumped(board: int, start: int, end: int) -> int:
    return board ^ BITS[start] ^ BITS[(start + end) // 2] ^ BITS[end]


def useful_steps(board: int, enough: int = GRID.size * 4) -> list[tuple[int, int]]:
    """The steps after which some piece can jump."""
    steps: list[tuple[int, int]] = []
    ready = jumpers(board)
    for start in cells_of(board):
        unspoilt = ready & AFAR[start]
        for end in NEIGHBOURS[start]:
            if not board & BITS[end] and (unspoilt or jumpers(stepped(board, start, end))):
                steps.append((start, end))
        if len(steps) >= enough:
            break
    return steps


def can_capture(board: int) -> bool:
    """Whether there is any useful step."""
    free = WHOLE ^ board
    east, west, south, north = board >> 1, board << 1, board >> STRIDE, board << STRIDE
    if free & (east & west | south & north):
        return True  # one of the two steps into the gap, and the other jumps it
    corners = free & (east | west) & (south | north)
    if corners & (free >> 1 | free << 1 | free >> STRIDE | free << STRIDE):
        return True  # one of two diagonal neighbours steps in front of the other, which has room to land
    return bool(corners or board & (east | south)) and bool(useful_steps(board, 1))


def longest_chain(board: int, cell: int) -> int:
    """The most that the piece on `cell` can capture."""
    longest = 0
    for landing, over, both in LEAPS[cell]:
        if board & both == over:
            longest = max(longest, 1 + longest_chain(board ^ both ^ BITS[cell], landing))
    return longest


def longest_anywhere(board: int) -> int:
    return max([longest_chain(board, cell) for cell in cells_of(jumpers(board))], default=0)
