"""The board as 121 characters, and what a turn's tiles do to it: the words made, those stolen, and any rule broken."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.grid import OFF, ORTHOGONAL, Grid
from randolph_sim.games.iago.lexicon import Lexicon
from randolph_sim.games.iago.meaning import means_the_same

SIDE: Final = 11
CELLS: Final = 121
CENTRE: Final = 60
BOARD: Final = Grid(SIDE, SIDE)
BLANK: Final = "."
NOBODY: Final = -1
ACROSS: Final = 1
DOWN: Final = 11
WAYS: Final = [ACROSS, DOWN]
NEIGHBOURS: Final = [
    [BOARD.step(cell, way) for way in ORTHOGONAL if BOARD.step(cell, way) != OFF] for cell in range(CELLS)
]

# Why a turn cannot end, from the plainest fault to the nearest miss.
SOUND: Final = 0
NOTHING_LAID: Final = 1
OFF_CENTRE: Final = 2
APART: Final = 3
LONE_TILE: Final = 4
TOO_MANY_REPLACED: Final = 5
UNKNOWN_WORD: Final = 6
EARLIER_FORM: Final = 7

# What a turn does to one word.
NEW: Final = 0
STOLEN: Final = 1
INFLECTED: Final = 2
LENGTHENED: Final = 3  # by more letters than a steal allows
ALTERED: Final = 4  # as for a steal, but the opponent had no tile in it


def way_name(way: int) -> str:
    return "across" if way == ACROSS else "down"


def place_in_line(cell: int, way: int) -> int:
    return cell % SIDE if way == ACROSS else cell // SIDE


def put(letters: str, cell: int, letter: str) -> str:
    return letters[:cell] + letter + letters[cell + 1 :]


def replaceable(length: int) -> int:
    """One letter of a word of up to six, two of seven, three of eight, and so on."""
    return max(1, length - 5)


class Word:
    def __init__(self, start: int, way: int, text: str) -> None:
        self.start = start
        self.way = way
        self.text = text
        self.fate = NEW
        self.was = ""  # the word that it has grown from
        self.contested = False  # whether the opponent has a tile in it

    def cells(self) -> list[int]:
        return list(range(self.start, self.start + len(self.text) * self.way, self.way))

    def key(self) -> str:
        return f"{self.start}/{self.way}/{self.text}"

    def place(self) -> str:
        return f"{BOARD.name(self.start)} {way_name(self.way)}"


def run_through(letters: str, cell: int, way: int) -> Word:
    """The unbroken run of letters through `cell`, which counts as filled."""
    place = place_in_line(cell, way)
    first = cell - place * way
    line = letters[first : first + (SIDE - 1) * way + 1 : way]
    start, end = line.rfind(BLANK, 0, place) + 1, line.find(BLANK, place + 1)
    return Word(first + start * way, way, line[start : SIDE if end < 0 else end])


def words_in(line: str, first: int, way: int) -> list[Word]:
    words, place = [], 0
    for text in line.split(BLANK):
        if len(text) > 1:
            words.append(Word(first + place * way, way, text))
        place += len(text) + 1
    return words


def all_words(letters: str) -> list[Word]:
    words: list[Word] = []
    for line in range(SIDE):
        words += words_in(letters[line * SIDE : (line + 1) * SIDE], line * SIDE, ACROSS)
        words += words_in(letters[line::SIDE], line, DOWN)
    return words


class Play:
    """What some tiles would do if the turn ended now."""

    def __init__(self) -> None:
        self.words: list[Word] = []
        self.won: list[int] = []  # the cells that become the mover's
        self.former: list[str] = []  # the keys of the words that are changed
        self.lead = 0
        self.fault = SOUND
        self.culprit = Word(CENTRE, ACROSS, "")

    def blame(self, fault: int, culprit: Word) -> None:
        if self.fault == SOUND or fault < self.fault:
            self.fault, self.culprit = fault, culprit

    def ends_the_turn(self) -> bool:
        return self.fault == SOUND and self.lead > 0


class Crossword:
    """The board as a turn found it. It is never changed, so states share it."""

    def __init__(self, letters: str, owners: list[int], former: list[str], added: int, endings: list[str]) -> None:
        self.letters = letters
        self.owners = owners
        self.former = former
        self.added = added
        self.endings = endings
        self.counts = [owners.count(0), owners.count(1)]

    def __reduce__(self) -> tuple[object, ...]:
        return (Crossword, (self.letters, self.owners, self.former, self.added, self.endings))

    def is_bare(self) -> bool:
        return self.counts[0] + self.counts[1] == 0

    def assess(self, draft: str, laid: list[int], mover: int, lexicon: Lexicon | None) -> Play:
        """`draft` is the board with tiles on the cells `laid`. With no lexicon, any letters make a word."""
        play = Play()
        play.won = laid.copy()
        self._check_joins(play, draft, laid)
        seen: list[int] = []
        for cell in laid:
            for way in WAYS:
                word = run_through(draft, cell, way)
                mark = 2 * word.start + (1 if way == DOWN else 0)
                if len(word.text) > 1 and mark not in seen:
                    seen.append(mark)
                    self._weigh(play, word, mover, lexicon)
        if not play.words:
            play.blame(LONE_TILE if laid else NOTHING_LAID, play.culprit)
        play.lead = self.counts[mover] - self.counts[1 - mover]
        for cell in play.won:
            owner = self.owners[cell]
            play.lead += 1 if owner == NOBODY else 0 if owner == mover else 2
        return play

    def after(self, draft: str, play: Play, mover: int) -> Crossword:
        owners = self.owners.copy()
        for cell in play.won:
            owners[cell] = mover
        return Crossword(draft, owners, self.former + play.former, self.added, self.endings)

    def _check_joins(self, play: Play, draft: str, laid: list[int]) -> None:
        if self.is_bare():
            if laid and CENTRE not in laid:
                play.blame(OFF_CENTRE, play.culprit)
            joined = [CENTRE]
        else:
            joined = [cell for cell in laid if any(self.letters[near] != BLANK for near in NEIGHBOURS[cell])]
        index = 0
        while index < len(joined):
            joined += [near for near in NEIGHBOURS[joined[index]] if near in laid and near not in joined]
            index += 1
        for cell in laid:
            if cell not in joined:
                across, down = run_through(draft, cell, ACROSS), run_through(draft, cell, DOWN)
                play.blame(APART, down if len(down.text) > len(across.text) else across)

    def _weigh(self, play: Play, word: Word, mover: int, lexicon: Lexicon | None) -> None:
        play.words.append(word)
        start, way, length = word.start, word.way, len(word.text)
        for old in words_in(self.letters[start : start + (length - 1) * way + 1 : way], start, way):
            offset, replaced = (old.start - start) // way, 0
            for place in range(len(old.text)):
                if old.text[place] != word.text[offset + place]:
                    replaced += 1
            play.former.append(old.key())
            if replaced > replaceable(len(old.text)):
                word.was = old.text
                play.blame(TOO_MANY_REPLACED, word)
                return
            if word.fate != STOLEN:
                word.was, word.fate = old.text, self._fate(old.text, word.text)
        if lexicon is not None and not lexicon.has(word.text):
            play.blame(UNKNOWN_WORD, word)
        if word.was and word.key() in self.former:
            play.blame(EARLIER_FORM, word)
        theirs = [cell for cell in word.cells() if self.owners[cell] == 1 - mover] if word.was else []
        word.contested = bool(theirs)
        if word.fate == STOLEN:
            play.won += [cell for cell in theirs if cell not in play.won]
            if not theirs:
                word.fate = ALTERED

    def _fate(self, old: str, new: str) -> int:
        if means_the_same(old, new, self.endings):
            return INFLECTED
        return STOLEN if len(new) - len(old) <= self.added else LENGTHENED
