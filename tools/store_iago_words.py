"""`python -m tools.store_iago_words` makes Iago's word list from SCOWL, as Debian's package `scowl` installs it.

These are the lists that Debian joins into `wamerican`, kept apart, so that names and abbreviations can be left out
and the words graded. Saved games depend on the result: to change it, raise the game's `rules_version`.
"""

import codecs
import json
import re
import sys
from pathlib import Path

from randolph_sim.engine.wordlist import plain
from randolph_sim.games import iago

SPELLINGS = ["english", "american", "british", "variant_1", "british_variant_1"]
GRADES = {"everyday": [10, 20], "familiar": [35], "rare": [40, 50, 55, 60]}
NOT_WORDS = "cs es gs ks ls ms rs ts oms mac"
# Slurs and obscenities, in ROT13, each with its inflections.
OFFENSIVE = codecs.decode(
    r"(nefr|nff)ubyrf?|ovgpu.*|oynpxnzbbef?|puvaxf?|pbpxfhpx.*|pbybh?erqf|pbbyvrf?|pbbaf?|pergvaf?|phagf?|qntbr?f?"
    r"|qnex(l|rl|vr)f?|qlxrf?|snt(f|tbgf?)?|.*shpx.*|tbyyv(jbtf?|rf)|tbyyljbtf?|tbbxf?|tevatbf?|tlc(f|crq|cvat|cref?|fgref?)?"
    r"|tlcf(l|vrf)|tvcf(l|vrf)|ubzbf?|ubax(l|vrf?)|xvxrf?|xenhgf?|yrmm.*|yvzrlf?|znzz(l|vrf)|zvpxf?|zvqtrgf?|zbatby.*"
    r"|zhynggb.*|arteb.*|arterff.*|avtt(n[fm]?|ref?)|bpgbebbaf?|dhnqebbaf?|cncvfgf?|cvpxnavaa.*|cbbs(f|gref?)|cbzf?|cbzz(l|vrf?)"
    r"|dhrref|erqarpxf?|erqfxvaf?|ergneq(f|rq)?|(ohyy|ubefr|qvc|ong|puvpxra)?fuvg.*|fyhg.*|fcnfgvpf?|fcvpx?f?|fdhnjf?"
    r"|genaa(l|vrf)|gjngf?|jnax.*|jrgonpxf?|juvgrlf?|juber.*|jbtf?|jbcf?|lvqf?",
    "rot13",
)


def graded(lists, spelt, taken):
    """By grade, the words that are not yet `taken`, once `spelt`."""
    grades = {}
    for grade, sizes in GRADES.items():
        files = [lists / f"{spelling}-words.{size}" for spelling in SPELLINGS for size in sizes]
        found = {spelt(word) for file in files if file.exists() for word in file.read_text(encoding="utf-8").split()}
        words = {word for word in found if re.fullmatch("[a-z]{2,11}", word) and not re.fullmatch(OFFENSIVE, word)}
        grades[grade] = " ".join(sorted(words - taken)).upper()
        taken |= words
    return grades


def main(lists=Path("/usr/share/dict/scowl"), licence=Path("/usr/share/doc/scowl/copyright")):
    taken = set(NOT_WORDS.split())
    words = graded(lists, str, taken)
    accented = graded(lists, lambda word: plain(word).lower() if word.islower() else word, taken)
    notice = licence.read_text(encoding="utf-8")
    content = {
        "source": "SCOWL 2020.12.07, by Kevin Atkinson",
        "licence": notice.splitlines(),
        "words": words,
        "accented": accented,
    }
    # The licence is inside the file, so that it goes wherever the words go.
    Path(iago.__file__).with_name("words.json").write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
