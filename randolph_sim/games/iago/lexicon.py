"""The words that count, the tiles that follow from them, and an index for finding words by pattern."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine import wordlist
from randolph_sim.engine.maps import shipped
from randolph_sim.errors import RandolphError

ALPHABET: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LETTERS: Final = 26
LONGEST: Final = 11
TILES: Final = 110
# How well known a word is. A bot's vocabulary is the words up to one of these grades.
EVERYDAY: Final = 0
FAMILIAR: Final = 1
RARE: Final = 2
NO_WORD: Final = 3
OWN_LIST_LENGTHS: Final = [(2, 5), (6, 8), (9, LONGEST)]  # a user's list has no grades, so length stands in
LISTS_KEPT: Final = 3


def number(letter: str) -> int:
    return ord(letter) - 65


def share_out(counts: list[int], total: int) -> list[int]:
    """`total` tiles in proportion to `counts`: one of each letter that occurs, and the rest by Sainte-Laguë."""
    tiles = [1 if count else 0 for count in counts]
    for _ in range(total - sum(tiles)):
        best = 0
        for letter in range(len(counts)):
            if counts[letter] * (2 * tiles[best] + 1) > counts[best] * (2 * tiles[letter] + 1):
                best = letter
        tiles[best] += 1
    return tiles


class Shelf:
    """The words of one length, best known first. A set of them is an integer with a bit for each."""

    def __init__(self, graded: list[list[str]], length: int) -> None:
        self.words: list[str] = []
        self.up_to: list[int] = []  # by grade
        for words in graded:
            self.words += words
            self.up_to.append((1 << len(self.words)) - 1)
        backwards = "".join(self.words).encode()[::-1]
        columns = [backwards[length - 1 - place :: length] or b"." for place in range(length)]
        marks = [b"0" * ord(letter) + b"1" + b"0" * (255 - ord(letter)) for letter in ALPHABET]
        self.having: list[list[int]] = [[int(column.translate(mark), 2) for mark in marks] for column in columns]


class Lexicon:
    def __init__(self, graded: list[list[str]]) -> None:
        self.graded = graded
        self.grades: dict[str, int] = {}
        for grade, words in enumerate(graded):
            self.grades.update(dict.fromkeys(words, grade))
        self.texts = [" " + " ".join(words) + " " for words in graded]
        whole = "".join(self.texts)
        self.letter_counts = [whole.count(letter) for letter in ALPHABET]
        self.tiles = share_out(self.letter_counts, TILES)
        self.shelves: dict[int, Shelf] = {}

    def has(self, word: str) -> bool:
        return word in self.grades

    def knows(self, word: str, vocabulary: int) -> bool:
        return self.grades.get(word, NO_WORD) <= vocabulary

    def oddness(self, word: str, vocabulary: int) -> int:
        """How many runs of three letters, ends included, occur in no word of the vocabulary."""
        padded, odd = f" {word} ", 0
        for start in range(len(word)):
            run = padded[start : start + 3]
            if not any(run in text for text in self.texts[: vocabulary + 1]):
                odd += 1
        return odd

    def shelf(self, length: int) -> Shelf:
        """Made when first needed, so that a page need not wait for it."""
        if length not in self.shelves:
            graded = [[word for word in words if len(word) == length] for words in self.graded]
            self.shelves[length] = Shelf(graded, length)
        return self.shelves[length]


_lexicons: Final[dict[tuple[str, bool], Lexicon]] = {}


def lexicon_of(fingerprint: str, accented: bool) -> Lexicon:
    """A user's list, or with no fingerprint the English one, which has words such as CAFE if `accented`."""
    key = (fingerprint, accented)
    if key not in _lexicons:
        if len(_lexicons) >= LISTS_KEPT:
            _lexicons.clear()
        _lexicons[key] = Lexicon(_own(fingerprint) if fingerprint else _english(accented))
    return _lexicons[key]


def _english(accented: bool) -> list[list[str]]:

    content = shipped("randolph_sim.games.iago", "words.json")
    more = content["accented"] if accented else {}
    return [sorted(words.split() + more.get(grade, "").split()) for grade, words in content["words"].items()]


def _own(fingerprint: str) -> list[list[str]]:
    words = wordlist.words_of(fingerprint)
    graded = [[word for word in words if low <= len(word) <= high] for low, high in OWN_LIST_LENGTHS]
    if not any(graded):
        raise RandolphError(f"The word list has no word of {LONGEST} letters or fewer, so none fits the board.")
    return graded
