"""The hexagon of 37 holes, the stones and their worth, and a board written as text."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.graph import lattice
from randolph_sim.errors import OptionError, quoted

COLOURS: Final = 4  # kinds 0 to 3 score in squares
BLACK: Final = 4
KINDS: Final = 5
WOOD: Final = 5
EMPTY: Final = 6
LETTERS: Final = "RYBGKW."
KIND_NAMES: Final = ["red", "yellow", "blue", "green", "black"]
SUPPLY: Final = [8, 8, 8, 8, 4]
BLACK_POINTS: Final = 10
# By kind, and by how many of it a player has: what one more adds
GAINS: Final = [[BLACK_POINTS if kind == BLACK else 2 * held + 1 for held in range(9)] for kind in range(KINDS)]

ROWS: Final = [4, 5, 6, 7, 6, 5, 4]
ROW_NAMES: Final = "abcdefg"
# Each hole's row, and its distance to the right of the middle in half steps
PLACES: Final = [(row, 2 * index + 1 - length) for row, length in enumerate(ROWS) for index in range(length)]
NAMES: Final = [f"{ROW_NAMES[row]}{index + 1}" for row, length in enumerate(ROWS) for index in range(length)]
HOLES: Final = len(PLACES)
EXAMPLE: Final = "..../.RYB./.GKRY./.BRWGK./.YGBR./.KYG./...."
NEIGHBOURS: Final = lattice(PLACES, [(-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1)])


def stone_name(board: list[int], hole: int) -> str:
    return f"{KIND_NAMES[board[hole]]} on {NAMES[hole]}"


def stones_beside(board: list[int], hole: int) -> list[int]:
    return [other for other in NEIGHBOURS[hole] if board[other] < KINDS]


def within_reach(board: list[int], hole: int) -> list[int]:
    """The stones that a chain of stones still joins to `hole`."""
    found, index = stones_beside(board, hole), 0
    while index < len(found):
        found += [other for other in stones_beside(board, found[index]) if other not in found]
        index += 1
    return found


def walled_in_by_black(board: list[int]) -> bool:
    kinds = [board[hole] for hole in stones_beside(board, board.index(WOOD))]
    return 0 < kinds.count(BLACK) == len(kinds)


def parse(text: str) -> list[int]:
    rows = text.split("/")
    if len(rows) != len(ROWS):
        raise OptionError(
            "{option} needs {} rows joined by '/', not {}, as in {}", len(ROWS), len(rows), EXAMPLE, option="board"
        )
    for number, row in enumerate(rows):
        if len(row) != ROWS[number]:
            raise OptionError(
                "Row {} of {option} needs {} cells, not {}: {}.",
                number + 1,
                ROWS[number],
                len(row),
                quoted(row),
                option="board",
            )
        for letter in row:
            if letter not in LETTERS:
                raise OptionError(
                    "Row {} of {option} has {}. Use W (wood), K (black), R, Y, B, G or '.' (empty).",
                    number + 1,
                    quoted(letter),
                    option="board",
                )
    board = [LETTERS.index(letter) for letter in "".join(rows)]
    if board.count(WOOD) != 1:
        raise OptionError("{option} needs exactly one wooden piece (W), not {}.", board.count(WOOD), option="board")
    for kind, most in enumerate(SUPPLY):
        if board.count(kind) > most:
            raise OptionError(
                "{option} has {} {} stones ({}); the game has only {}.",
                board.count(kind),
                KIND_NAMES[kind],
                LETTERS[kind],
                most,
                option="board",
            )
    return board


def written(board: list[int]) -> str:
    rows = [""] * len(ROWS)
    for hole, kind in enumerate(board):
        rows[PLACES[hole][0]] += LETTERS[kind]
    return "/".join(rows)
