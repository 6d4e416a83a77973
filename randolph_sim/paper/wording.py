"""A chapter's rules and rulings, less what it marks as screen-only, so that a sheet needs no second copy of them.

`[words]{.screen-only}` marks part of a paragraph or of a ruling. A line `{.screen-only}` marks the paragraph, list or
table below it, or a heading with its whole section. Cells and other fenced blocks never go on paper.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.attrs import attrs_block_plugin, attrs_plugin
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin
from mdit_py_plugins.myst_role import myst_role_plugin

from randolph_sim.errors import RandolphError

SCREEN_ONLY = "screen-only"
NOT_PROSE = ("fence", "colon_fence", "myst_target", "myst_line_comment")

_markdown = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .use(attrs_plugin, spans=True)
    .use(attrs_block_plugin)
    .use(colon_fence_plugin)
    .use(dollarmath_plugin)
    .use(myst_block_plugin)
    .use(myst_role_plugin)
)


class Wording(NamedTuple):
    """Each is HTML."""

    rules: str
    sources: str
    rulings: list[str]


def inline(markdown: str) -> str:
    return _words(SyntaxTreeNode(_markdown.parseInline(markdown)).children[0])


def wording(chapter: str) -> Wording:
    blocks = list(_for_paper(SyntaxTreeNode(_markdown.parse(chapter)).children))
    rules = [token for block in _section(blocks, "Rules") for token in _block_tokens(block)]
    sources = list(takewhile(lambda block: block.type != "heading", _section(blocks, "Sources and rulings")))
    opening = [_words(block.children[0]) for block in takewhile(lambda block: block.type == "paragraph", sources)]
    rows = [row for block in sources for part in block.children if part.type == "tbody" for row in part.children]
    rulings = [_words(row.children[0].children[0]) for row in rows]
    return Wording(_html(rules), " ".join(opening), list(filter(None, rulings)))


def _is_screen_only(node: SyntaxTreeNode) -> bool:
    return SCREEN_ONLY in str(node.attrs.get("class", "")).split()


def _for_paper(blocks: Iterable[SyntaxTreeNode]) -> Iterator[SyntaxTreeNode]:
    left_out = ""  # the tag of the heading whose section is being left out
    for block in blocks:
        if block.type == "heading" and (not left_out or block.tag <= left_out):
            left_out = block.tag if _is_screen_only(block) else ""
        if not left_out:
            yield block


def _section(blocks: list[SyntaxTreeNode], heading: str) -> list[SyntaxTreeNode]:
    for index, block in enumerate(blocks):
        if block.tag == "h2" and block.children[0].content == heading:
            section = takewhile(lambda later: later.tag != "h2", blocks[index + 1 :])
            return [part for part in section if not _is_screen_only(part)]
    raise RandolphError(f'A print-and-play sheet needs a section "## {heading}" in its chapter.')


def _block_tokens(node: SyntaxTreeNode) -> list[Token]:
    if node.type in NOT_PROSE or _is_screen_only(node):
        return []
    if node.type == "inline":
        words = _inline_tokens(node)
        return [Token("inline", "", 0, children=words)] if any(token.content for token in words) else []
    if node.nester_tokens is None:
        return node.to_tokens()
    inner = [token for child in node.children for token in _block_tokens(child)]
    return [node.nester_tokens.opening, *inner, node.nester_tokens.closing] if inner or node.tag in ("td", "th") else []


def _inline_tokens(parent: SyntaxTreeNode) -> list[Token]:
    """A sheet stands alone: it has no other page to link to, no MathJax and no cell to compute a figure."""
    tokens: list[Token] = []
    for node in parent.children:
        if _is_screen_only(node):
            while tokens and tokens[-1].type == "text" and not tokens[-1].content.strip():
                tokens.pop()
            if tokens and tokens[-1].type == "text":
                tokens[-1].content = tokens[-1].content.rstrip()
        elif node.type == "myst_role":
            raise RandolphError(
                f"A sheet cannot print {{{node.meta['name']}}}`{node.content}`. "
                f"Mark its sentence in the chapter as [...]{{.{SCREEN_ONLY}}}."
            )
        elif node.type == "softbreak":
            tokens.append(Token("text", "", 0, content=" "))
        elif node.type == "math_inline":
            formula = Token("text", "", 0, content=node.content.replace("^2", "²"))
            tokens += [Token("em_open", "em", 1), formula, Token("em_close", "em", -1)]
        elif node.nester_tokens is None:
            tokens += node.to_tokens()
        elif node.type == "link" and not str(node.attrs["href"]).startswith(("http:", "https:")):
            tokens += _inline_tokens(node)
        else:
            tokens += [node.nester_tokens.opening, *_inline_tokens(node), node.nester_tokens.closing]
    return tokens


def _words(node: SyntaxTreeNode) -> str:
    return _html(_block_tokens(node)).strip()


def _html(tokens: list[Token]) -> str:
    return str(_markdown.renderer.render(tokens, _markdown.options, {}))
