"""A player's note pad: the 28 tiles, the three numbers, and the answers that concern the rack in front of them."""

from collections.abc import Callable
from functools import lru_cache

from randolph_sim.bots.base import percent
from randolph_sim.games.code_777.deduction import EVERY_RACK, Clue, likely_codes, possible_racks
from randolph_sim.games.code_777.questions import QUESTIONS
from randolph_sim.games.code_777.rules import EMPTY, Code777State
from randolph_sim.games.code_777.tiles import (
    CODE_OF,
    CODES,
    COLOUR,
    COPIES,
    HIGHEST,
    KINDS,
    NUMBER,
    ON_A_RACK,
    RACK_COUNTS,
    code_name,
    rack_name,
)
from randolph_sim.games.code_777.ui import art
from randolph_sim.scene.pad import Block, Cell, Pad
from randolph_sim.scene.svg import text

CODES_NAMED = 4


def pad(state: Code777State, seat: int, name: Callable[[int], str]) -> Pad:
    deal = state.stands[seat]
    if deal == EMPTY:
        return Pad("no rack", _blocks(tuple(EVERY_RACK), tuple(COPIES)), [], "New tiles are on their way.")
    weights = possible_racks(state.history, deal)
    clues = [_clue_line(state, deal, clue, name(clue.reader)) for clue in state.history.clues_about(deal)]
    return Pad(
        f"deal {deal}", _blocks(tuple(weights), tuple(state.unseen_tiles())), clues, _conclusion(likely_codes(weights))
    )


@lru_cache(256)
def _blocks(racks: tuple[int, ...], unseen: tuple[int, ...]) -> list[Block]:
    pyramid: list[list[Cell]] = [[] for _ in range(HIGHEST)]
    for kind in range(KINDS):
        held = {RACK_COUNTS[rack][kind] for rack in racks}
        # A fourth tile of a kind is as possible as the third, although no rack has room for both.
        most = unseen[kind] if ON_A_RACK in held else max(held)
        label = f"{NUMBER[kind]}, {COLOUR[kind]}"  # in the order that the tile shows, for voice control
        pyramid[NUMBER[kind] - 1] += [
            Cell(f"tile-{kind}-{copy}", label, [art.pad_tile(kind)], copy < most, copy < min(held))
            for copy in range(COPIES[kind])
        ]
    places = [{CODES[CODE_OF[rack]][place] for rack in racks} for place in range(ON_A_RACK)]
    numbers = [
        [
            Cell(f"number-{row}-{n}", f"{art.ROWS[row]}: {n}", [text(str(n), 0, 0, 56)], n in left, {n} == left)
            for n in range(1, HIGHEST + 1)
        ]
        for row, left in enumerate(places)
    ]
    ones, twos, threes, *higher = pyramid
    tiles = [ones + twos + threes, *higher]
    return [Block("Tiles", tiles), Block("Your lowest, middle and highest number", numbers)]


def _clue_line(state: Code777State, deal: int, clue: Clue, reader: str) -> str:
    question = QUESTIONS[clue.card]
    line = f"{reader}: {question.text} {question.say(clue.answer)}."
    if all(other in state.stands for other in clue.in_sight):
        return line
    then = " and ".join(f"[{rack_name(state.history.racks[other])}]" for other in clue.in_sight if other != deal)
    return f"{line} Beside your rack, {reader} then saw {then}."


def _conclusion(codes: list[tuple[int, float]]) -> str:
    if len(codes) == 1:
        return f"It must be {code_name(codes[0][0])}."
    named = ", ".join(f"{code_name(code)} ({percent(chance)})" for code, chance in codes[:CODES_NAMED])
    return f"{len(codes)} codes fit{'. The likeliest' if len(codes) > CODES_NAMED else ''}: {named}."
