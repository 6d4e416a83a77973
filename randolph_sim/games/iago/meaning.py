"""A steal must change a word's meaning, so it cannot make another form or spelling of the same word.

A rule of suffixes judges most pairs. `families.json` holds those of the English list that the rule gets wrong, so a
word from outside that list, or a bluff, is judged much as a word within it is.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.maps import shipped
from randolph_sim.engine.wordlist import plain
from randolph_sim.errors import OptionError, quoted

ENGLISH: Final = "ENGLISH"
SUFFIXES: Final = "ENGLISH SUFFIXES"  # the rule alone, without the word families
NONE: Final = "NONE"
SHORTEST_ROOT: Final = 3
VOWELS: Final = "AEIOU"
# An ending, and what the root has in its place.
ENGLISH_ENDINGS: Final = [("S", ""), ("ED", ""), ("ED", "E"), ("ING", ""), ("ING", "E"), ("IES", "Y"), ("IED", "Y")]


def endings_in(text: str) -> list[str]:
    endings = plain(text).replace(",", " ").replace("-", " ").split()
    if not endings or not all(ending.isascii() and ending.isalpha() for ending in endings):
        raise OptionError(
            "{option} must be 'english', 'none', or endings such as 'a,e,i,o', not {}.", quoted(text), option="endings"
        )
    return endings


def _is_short(root: str) -> bool:
    """As HOP is, which makes HOPPED and not HOPED."""
    vowels = [letter in VOWELS for letter in root]
    return len(root) >= 2 and vowels[-2] and sum(vowels) == 1 and root[-1] not in "WXY"


def suffix_roots(word: str) -> list[str]:
    roots = [word]
    if word.endswith(("SS", "EED")):
        return roots
    for ending, restored in ENGLISH_ENDINGS:
        if word.endswith(ending):
            root = word[: -len(ending)] + restored
            if ending == "S" or restored or not _is_short(root):
                roots.append(root)
            if ending != "S" and len(root) > SHORTEST_ROOT and root[-1] == root[-2] and not restored:
                roots.append(root[:-1])
    if word.endswith(("SES", "XES", "ZES", "HES", "OES")):
        roots.append(word[:-2])
    return roots


def _roots(word: str, endings: list[str]) -> list[str]:
    if endings[0] in (ENGLISH, SUFFIXES) and len(endings) == 1:
        return suffix_roots(word)
    return [word, *[word[: -len(ending)] for ending in endings if word.endswith(ending)]]


_exceptions: Final[dict[tuple[str, str], bool]] = {}


def _exception(old: str, new: str) -> bool | None:
    if not _exceptions:
        content = shipped("randolph_sim.games.iago", "families.json")
        for verdict in ("same", "different"):
            for entry in content[verdict].split(","):
                words = entry.split()
                _exceptions.update({(words[0], other): verdict == "same" for other in words[1:]})
    return _exceptions.get((old, new) if old < new else (new, old))


def means_the_same(old: str, new: str, endings: list[str]) -> bool:
    known = _exception(old, new) if endings == [ENGLISH] else None
    if known is not None:
        return known
    if old[:2] != new[:2] or endings == [NONE]:
        return False
    roots = _roots(new, endings)
    return any(len(root) >= SHORTEST_ROOT and root in roots for root in _roots(old, endings))
