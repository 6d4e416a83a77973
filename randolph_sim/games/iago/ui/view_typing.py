"""A typed word: where it can go, or why it can go nowhere."""

import re
from collections import Counter
from typing import NamedTuple

from randolph_sim.engine.wordlist import plain
from randolph_sim.engine.words import in_words
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.games.iago import wording
from randolph_sim.games.iago.crossword import (
    ACROSS,
    BLANK,
    BOARD,
    CELLS,
    CENTRE,
    DOWN,
    SIDE,
    SOUND,
    WAYS,
    Play,
    Word,
    place_in_line,
    put,
    run_through,
    way_name,
)
from randolph_sim.games.iago.lexicon import ALPHABET
from randolph_sim.games.iago.rules import END_TURN, IagoState, lay
from randolph_sim.games.iago.ui import art
from randolph_sim.scene.entry import Reading
from randolph_sim.scene.scene import Button, Spot

DIRECTIONS = {"ACROSS": ACROSS, "A": ACROSS, "DOWN": DOWN, "D": DOWN}
SQUARE = re.compile(r"[A-Z][0-9]+")
SQUARES = {BOARD.name(cell).upper(): cell for cell in range(CELLS)}
BEST_LISTED = 3


class Placing(NamedTuple):
    word: Word
    tiles: dict[int, str]  # by cell
    play: Play


def read(state: IagoState, text: str) -> list[Reading]:
    """Nothing at all ends the turn."""
    if not text.strip():
        if not state.play().ends_the_turn():
            raise RandolphError(wording.objection_to(state.play()))
        return [Reading([END_TURN])]
    spelling, start, ways = _parse(text)
    if not state.game.challenges and not state.game.lexicon.has(spelling):
        raise RandolphError(f"{spelling} is not in the word list.")
    if start is None and state.draft == BLANK * CELLS:
        start, ways = CENTRE - len(spelling) // 2 * ways[0], ways[:1]
    starts = range(CELLS) if start is None else [start]
    words = [Word(cell, way, spelling) for cell in starts for way in ways]
    obstacles = [_obstacle(state, word) for word in words]
    placings = [_place(state, word) for word, obstacle in zip(words, obstacles, strict=True) if not obstacle]
    sound = sorted((each for each in placings if each.play.fault == SOUND), key=lambda each: -each.play.lead)
    if sound:
        return [_reading(each, sound) for each in sound]
    if placings:
        nearest = max(placings, key=lambda each: (each.play.fault, -len(each.tiles)))
        where = "" if start is not None else f"{spelling} fits nowhere. The nearest miss is {nearest.word.place()}: "
        raise RandolphError(where + wording.objection_to(nearest.play))
    if start is not None:
        raise RandolphError(obstacles[0])
    lacking = _lacking(state, spelling)
    reason = f": you lack {lacking}, and no line of the board makes up for that" if lacking else ""
    raise RandolphError(f"{spelling} fits nowhere{reason}.")


def _parse(text: str) -> tuple[str, int | None, list[int]]:
    """A word, perhaps with its first square and a direction."""
    parts = plain(text).replace(",", " ").split()
    start, ways = None, WAYS
    square = next((part for part in parts if SQUARE.fullmatch(part)), None)
    if square is not None:
        if square not in SQUARES:
            raise RandolphError(f"There is no square {square.lower()}. They run from a1 to k11.")
        start = SQUARES[square]
        parts.remove(square)
    if len(parts) == 2 and any(part in DIRECTIONS for part in parts):
        ways = [DIRECTIONS[parts.pop(1 if parts[1] in DIRECTIONS else 0)]]
    if len(parts) != 1 or not re.fullmatch("[A-Z]+", parts[0]):
        raise RandolphError(f"Type one word, and its place if you like, as in “stone d6 across”; not {quoted(text)}.")
    if not 2 <= len(parts[0]) <= SIDE:
        raise RandolphError(f"A word needs from 2 to {SIDE} letters, and {quoted(parts[0])} has {len(parts[0])}.")
    return parts[0], start, ways


def _tiles(state: IagoState, word: Word) -> dict[int, str]:
    return {cell: letter for cell, letter in zip(word.cells(), word.text, strict=True) if state.draft[cell] != letter}


def _with(letters: str, tiles: dict[int, str]) -> str:
    for cell, letter in tiles.items():
        letters = put(letters, cell, letter)
    return letters


def _lacking(state: IagoState, letters: str) -> str:
    short = Counter(letters) - Counter(ALPHABET[letter] for letter in state.racks[state.mover])
    return in_words(sorted(short.elements())) if short else ""


def _obstacle(state: IagoState, word: Word) -> str:
    """Why the tiles cannot even be put down, if they cannot."""
    named = f"{word.text} ({word.place()})"
    if place_in_line(word.start, word.way) + len(word.text) > SIDE:
        return f"{named} would run off the board."
    tiles = _tiles(state, word)
    if not tiles:
        return f"{named} is there already."
    if any(cell in state.laid for cell in tiles):
        return f"{named} would cover a tile that you have just laid. Take that back first."
    if lacking := _lacking(state, "".join(tiles.values())):
        return f"For {named} you lack {lacking}."
    whole = run_through(_with(state.draft, tiles), word.start, word.way).text
    return "" if whole == word.text else f"{named} would run into other tiles and make {whole}."


def _place(state: IagoState, word: Word) -> Placing:
    tiles = _tiles(state, word)
    return Placing(word, tiles, state.assess(_with(state.draft, tiles), [*state.laid, *tiles]))


def _reading(placing: Placing, rivals: list[Placing]) -> Reading:
    """It is chosen by its first square, and by its second too where the word could go either way."""
    word = placing.word
    ways = [rival.word.way for rival in rivals if rival.word.start == word.start]
    square = BOARD.name(word.start)
    label = f"{word.text} from {square} {' or '.join(map(way_name, ways))}"
    path = [Spot(f"from {square}", *art.cell_at(word.start), art.CELL / 2, label, art.pointer(ways), art.frame("#fff"))]
    if len(ways) > 1:
        second = art.cell_at(word.start + word.way)
        path.append(Spot(word.place(), *second, art.CELL / 2, word.place(), art.pointer([word.way])))
    paths: list[list[Spot] | list[Button]] = [path]
    if placing in rivals[:BEST_LISTED]:
        paths.append([Button(f"at {word.place()}", f"{word.place()}: {wording.standing(placing.play.lead)}")])
    return Reading([lay(cell, letter) for cell, letter in placing.tiles.items()], f"{word.text} {word.place()}", paths)
