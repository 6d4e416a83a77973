"""The controlled vocabulary of the ludography, from `data/glossary.csv`."""

from pathlib import Path
from typing import NamedTuple

from randolph_sim.archive.sheet import read_rows

KINDS = ("family", "objective", "mechanism", "fidelity")
# The magazine defines the term; it uses the term without defining it; the term is the project's.
ORIGINS = ("defined", "used", "ours")


class Term(NamedTuple):
    """One row of the glossary. The definition is in the project's words, whatever the origin."""

    kind: str
    term: str
    italian: tuple[str, ...]
    origin: str
    definition: str


Vocabulary = dict[str, dict[str, Term]]


def vocabulary(path: str | Path | None = None) -> Vocabulary:
    """The terms by kind and then by English name, in the file's order."""
    found: Vocabulary = {kind: {} for kind in KINDS}
    for row in read_rows("glossary.csv", Term._fields, path):
        term = Term(
            kind=row.choice("kind", KINDS),
            term=row.text("term").lower(),
            italian=row.items("italian"),
            origin=row.choice("origin", ORIGINS),
            definition=row.text("definition"),
        )
        if term.term in found[term.kind]:
            raise row.error("term", f"the {term.kind} '{term.term}' is defined twice.")
        if bool(term.italian) == (term.origin == "ours"):
            raise row.error("italian", "the magazine's terms need their Italian, and the project's own have none.")
        found[term.kind][term.term] = term
    return found
