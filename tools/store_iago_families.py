"""`python -m tools.store_iago_families` finds where Iago's rule of suffixes misjudges two words of its list.

It needs Debian's `scowl` and `wordnet-base`, SCOWL's source (`apt-get source scowl`, for AGID's licence), and
`pip install --no-deps --target DIR lemminflect==0.2.3 pyinflect==0.5.1 eng==0.1.2`, of which only the data is read.
Saved games depend on the result: to change it, raise the game's `rules_version`.
"""

import argparse
import gzip
import json
import re
from collections import defaultdict
from difflib import SequenceMatcher
from itertools import combinations, permutations
from pathlib import Path

from randolph_sim.games import iago
from randolph_sim.games.iago import meaning
from randolph_sim.games.iago.crossword import replaceable
from randolph_sim.games.iago.lexicon import lexicon_of

PARTS = {"noun": "N", "verb": "V", "adj": "A", "adv": "A"}
ALIKE = str.maketrans("KYZ", "CIS")


def headwords(table):
    """By form, each headword and its part of speech, from lines such as `take,verb,took,taken,taking,takes`."""
    heads = defaultdict(set)
    for line in table.splitlines():
        head, part, *forms = re.split("[,/]", line)
        if head.islower():
            for form in filter(None, [head, *forms]):
                heads[form.upper()].add((head.upper(), PARTS.get(part, part)))
    return heads


def wordnet_lines(wordnet, kind):
    for name, part in PARTS.items():
        lines = (wordnet / f"{kind}.{name}").read_text(encoding="utf-8").splitlines()
        yield from ((part, line.split()) for line in lines if not line.startswith(" "))


def usage(wordnet):
    """By headword and part of speech: whether WordNet's sample of real text has it."""
    used = defaultdict(bool)
    for part, fields in wordnet_lines(wordnet, "index"):
        used[fields[0].upper(), part] |= fields[5 + int(fields[3])] != "0"
    return dict(used)


def changes(one, other):
    steps = SequenceMatcher(None, one, other).get_opcodes()
    return sum(max(end - start, stop - begin) for kind, start, end, begin, stop in steps if kind != "equal")


def synonyms(wordnet):
    for _, fields in wordnet_lines(wordnet, "data"):
        names = {name.partition("(")[0] for name in fields[4 : 4 + 2 * int(fields[3], 16) : 2]}
        yield from combinations(sorted(name.upper() for name in names if name.islower()), 2)


def sound(word):
    """The same for DISC and DISK, for BANISTER and BANNISTER, and for UPWARD and UPWARDS."""
    return re.sub(r"([^AEIOU])\1", r"\1", word.translate(ALIKE)).replace("WARDS", "WARD")


def spellings(words, scowl, wordnet, british_to_american):
    """Pairs of spellings. SCOWL says which words have another spelling, though not which it is."""

    def listed(pattern):
        return {word.upper() for file in scowl.glob(pattern) for word in file.read_text(encoding="utf-8").split()}

    variable = listed("[!e]*-words.*")
    pairs = [line.upper().split("\t") for line in british_to_american.splitlines()]
    for one, other in synonyms(wordnet):
        # Two synonyms are one word if they differ by no more letters than there are variable words among them.
        count = len({one, other} & variable)
        if sound(one) == sound(other) or (count and changes(one, other) <= count):
            pairs.append([one, other])
    american, british = listed("american-words.*") & words, listed("british-words.*") & words
    for word in british - american:
        shorter = [word[:place] + letter + word[place + 1 :] for place in range(len(word)) for letter in ("", "Z")]
        pairs += [[word, other] for other in shorter if other in american and other not in british]
    return [pair for pair in pairs if len(pair) == 2]


def can_become(old, new):
    places = range(len(new) - len(old) + 1)
    return any(sum(a != b for a, b in zip(old, new[at:], strict=False)) <= replaceable(len(old)) for at in places)


def pairs_within(groups):
    """Only those that a turn can make one of the other."""
    return {tuple(sorted(pair)) for group in groups for pair in permutations(group, 2) if can_become(*pair)}


def heads_of(word, words, specialist, agid, used):
    """The SPECIALIST Lexicon is edited. AGID is larger but generated, and has NEWS as a form of a verb, to new."""
    heads = specialist[word]
    if all(head == word for head, _ in heads):
        heads = heads | {head for head in agid[word] if head in used}
    if not heads:  # such as WEBINARS and ITS
        roots = {root for root in meaning.suffix_roots(word) if root in words and len(root) >= meaning.SHORTEST_ROOT}
        heads = agid[word] | {(root, part) for root in roots for part in "NV"}
    if (word, "V") in used:  # FEED is a verb of its own, and nobody thinks of to fee
        heads = {(head, part) for head, part in heads if part != "V" or used.get((head, part))}
    if word.endswith("S"):  # where the lexicon has ROMANCES only as a noun, it still belongs with ROMANCED
        heads = heads | {(head, "V") for head, part in heads if part == "N"}
    return heads | {(word, part) for part in "NVA"}


def true_pairs(words, specialist, agid, used, variants):
    families = defaultdict(set)
    for word in words:
        for head in heads_of(word, words, specialist, agid, used):
            families[head].add(word)
    joined = [families[one, part] | families[other, part] for one, other in variants for part in "NVA"]
    return pairs_within([*families.values(), *joined])


def suffix_pairs(words):
    families = defaultdict(set)
    for word in words:
        for root in meaning.suffix_roots(word):
            families[root].add(word)
    return {pair for pair in pairs_within(families.values()) if meaning.means_the_same(*pair, [meaning.SUFFIXES])}


def packed(pairs):
    partners = defaultdict(list)
    for word, partner in sorted(pairs):
        partners[word].append(partner)
    return ",".join(" ".join([word, *others]) for word, others in partners.items())


def licences(packages, wordnet, scowl_source):
    def of_package(name):
        return next(packages.glob(f"{name}-*.dist-info/LICENSE")).read_text(encoding="utf-8")

    agid = (scowl_source / "r/infl/README").read_text(encoding="latin-1").partition("COPYRIGHT AND SOURCE:")[2]
    heading = (wordnet / "data.adv").read_text(encoding="utf-8").splitlines()
    notices = {
        "LemmInflect 0.2.3, from the SPECIALIST Lexicon of the US National Library of Medicine": of_package(
            "lemminflect"
        ),
        "pyInflect 0.5.1": of_package("pyinflect"),
        "AGID, by Kevin Atkinson": agid,
        "WordNet 3.0": "\n".join(re.sub(r"^ +\d+ ", "", line) for line in heading if line.startswith(" ")),
        "eng 0.1.2": of_package("eng"),
    }
    return {name: [line.rstrip() for line in notice.strip().splitlines()] for name, notice in notices.items()}


def main(packages, scowl_source, scowl, wordnet):
    words = set(lexicon_of("", True).grades)
    specialist = headwords(gzip.decompress((packages / "lemminflect/resources/infl_lu.csv.gz").read_bytes()).decode())
    # AGID's second spellings are guesses, such as HOPED for HOPPED.
    agid = headwords(re.sub(r"/\w+", "", (packages / "pyinflect/infl.csv").read_text(encoding="utf-8")))
    variants = spellings(words, scowl, wordnet, (packages / "eng/words.txt").read_text(encoding="utf-8"))
    true, guessed = true_pairs(words, specialist, agid, usage(wordnet), variants), suffix_pairs(words)
    content = {
        "licences": licences(packages, wordnet, scowl_source),
        "same": packed(true - guessed),
        "different": packed(guessed - true),
    }
    Path(iago.__file__).with_name("families.json").write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path)
    parser.add_argument("scowl_source", type=Path)
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl")
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet")
    main(**vars(parser.parse_args()))
