"""A chapter's rules and rulings, less what is about the screen, so that a sheet needs no second copy of them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markdown_it import MarkdownIt

from randolph_sim.build.errors import BuildError

FENCED = re.compile(r"^(```|:::).*?^\1\s*$|^\([\w-]+\)=$", re.S | re.M)
OPTION_ASIDE = re.compile(r" \((?:[^()]* )?(?:options? )?`[^()]*\)")
OF_THE_SCREEN = re.compile(
    r"`|\{glue|\]\(#|\b(Set-up|screen|tablet|keys|notebook|bots?|undecided|game stops after|stops without a winner)\b"
)
SENTENCE_END = re.compile(r"(?:(?<=[.?!])|(?<=[.?!]\*\*))(?<!\bDr\.)(?<!\bno\.) (?=[A-Z*`\[$])")
ITEM = re.compile(r"(?:\d+\.|-) ")
BLOCK_START = re.compile(r"\n\s*\n|\n(?=(?:\d+\.|-) )")
INSIDE_LINK = re.compile(r"\[([^\]]*)\]\((?!https?:)[^)]*\)")
MATHS = re.compile(r"(?<!\\)\$([^$]+)\$")

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


class Wording(NamedTuple):
    """Each is HTML."""

    rules: str
    sources: str
    rulings: list[str]


def inline(markdown: str) -> str:
    return str(_markdown.renderInline(_plain(markdown)))


def wording(chapter: str, skip: Sequence[str]) -> Wording:
    opening, *subsections = re.split(r"^(?=### )", _section(chapter, "Rules"), flags=re.M)
    kept = [part for part in subsections if part.splitlines()[0].removeprefix("### ") not in skip]
    blocks = [_for_paper(block, skip) for part in [opening, *kept] for block in BLOCK_START.split(part.strip())]
    sources = _section(chapter, "Sources and rulings").split("\n### ")[0].strip()
    rows = re.findall(r"^\| (.*?) \|", sources, re.M)[2:]
    rulings = [inline(ruling) for row in rows if (ruling := _for_paper(row, skip))]
    rules = _markdown.render(_plain("\n\n".join(filter(None, blocks))))
    return Wording(rules, inline(" ".join(sources.split("\n|")[0].split())), rulings)


def _section(chapter: str, heading: str) -> str:
    found = re.search(rf"^## {heading}\n(.*?)(?=^## |\Z)", FENCED.sub("", chapter), re.S | re.M)
    if not found:
        raise BuildError(f'A print-and-play sheet needs a section "## {heading}" in its chapter.')
    return found[1]


def _for_paper(block: str, skip: Sequence[str]) -> str:
    if block.startswith(("|", "#")):
        return block
    marker = found[0] if (found := ITEM.match(block)) else ""
    sentences = SENTENCE_END.split(OPTION_ASIDE.sub("", " ".join(block.removeprefix(marker).split())))
    kept = [one for one in sentences if not OF_THE_SCREEN.search(one) and not any(words in one for words in skip)]
    return marker + " ".join(kept) if any(kept) else ""


def _plain(markdown: str) -> str:
    """A sheet stands alone: it has no other page to link to, and no MathJax."""
    return MATHS.sub(lambda found: f"*{found[1].replace('^2', '²')}*", INSIDE_LINK.sub(r"\1", markdown))
