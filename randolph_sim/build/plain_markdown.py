"""Turns MyST into the Markdown that JupyterLab can show."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from textwrap import indent
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.tree import SyntaxTreeNode as Node
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.mdit import create_md_parser

DIRECTIVE = re.compile(r"\{([\w:-]+)\}\s*(.*)")
OPTION = re.compile(r"\s*:([\w-]+):(.*)")
TITLED = re.compile(r"(.+?)\s*<(.+)>", re.S)  # a role's `words <target>`
ALIGNMENTS = {"text-align:left": ":--", "text-align:center": ":-:", "text-align:right": "--:"}
WRAPPERS = {"em": "*", "strong": "**", "s": "~~"}
TAGS = {"kbd": "kbd", "sub": "sub", "subscript": "sub", "sup": "sup", "superscript": "sup"}


def parser(extensions: Sequence[str]) -> MarkdownIt:
    # Without `text_join`, an escape or an entity stays a token, and can be written as the author wrote it.
    return create_md_parser(MdParserConfig(enable_extensions=set(extensions)), RendererHTML).disable("text_join")


def escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&$~]", r"\\\g<0>", text)


def words(node: Node) -> str:
    """A heading's text, without its markup."""
    return "".join(part.content for part in node.walk() if part.type in ("text", "text_special", "code_inline"))


@dataclass
class Converter:
    """For the cells of one page."""

    parser: MarkdownIt
    number: Callable[[str], str]  # what a `{glue:text}` stands for
    link: Callable[[str], tuple[str, str]]  # a target's address, which may be empty, and its title
    substitutions: Mapping[str, object]
    _definitions: dict[str, Any] = field(default_factory=dict)
    _footnotes: dict[str, int] = field(default_factory=dict)

    def convert(self, cells: Sequence[str]) -> list[str]:
        for text in cells:  # a footnote or a link may be defined in a later cell
            self.parser.parse(text, self._definitions)
        return [self._text(text) for text in cells]

    def _text(self, text: str) -> str:
        return self._blocks(Node(self.parser.parse(text, self._definitions)))

    def _line(self, text: str) -> str:
        return self._spans(Node(self.parser.parseInline(text, self._definitions)))

    def _blocks(self, parent: Node, gap: str = "\n\n") -> str:
        return gap.join(filter(None, map(self._block, parent.children)))

    def _block(self, node: Node) -> str:
        match node.type:
            case "paragraph":  # which may now begin with a number and a stop, and is still no list
                return re.sub(r"^(\d+)([.)] )", r"\1\\\2", self._spans(node))
            case "heading":
                return f"{'#' * int(node.tag[1])} {self._spans(node)}"
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "blockquote":
                return _quoted(self._blocks(node))
            case "table":
                return self._table(node)
            case "dl":
                return self._blocks(node)
            case "dt":
                return f"**{self._spans(node)}**"
            case "dd":
                return _quoted(self._blocks(node))
            case "fence" | "colon_fence" if directive := DIRECTIVE.match(node.info.strip()):
                return self._directive(directive[1], directive[2], node.content)
            case "colon_fence":
                return self._text(node.content)
            case "fence" | "code_block":
                return _fenced(node.content, node.info)
            case "math_block" | "math_block_label" | "amsmath":
                return _displayed(node.content)
            case "substitution_block":
                return self._text(str(self.substitutions[node.content.strip()]))
            case "footnote_reference":
                return f"{self._footnote(node)} {self._blocks(node)}"
            case "hr":
                return "---"
            case "html_block":
                return node.content.strip()
        return self._blocks(node)  # nothing, for a target or a comment

    def _list(self, node: Node) -> str:
        is_loose = any(part.type == "paragraph" and not part.hidden for item in node.children for part in item.children)
        gap = "\n\n" if is_loose else "\n"
        items = []
        for number, item in zip(count(int(node.attrs.get("start", 1))), node.children):
            marker = f"{number}. " if node.type == "ordered_list" else "- "
            items.append(marker + indent(self._blocks(item, gap), " " * len(marker)).lstrip())
        return gap.join(items)

    def _table(self, node: Node) -> str:
        head, *body = (row for section in node.children for row in section.children)
        rows = [[self._spans(cell).replace("|", r"\|") for cell in row.children] for row in (head, *body)]
        rows.insert(1, [ALIGNMENTS.get(str(cell.attrs.get("style")), ":--") for cell in head.children])
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def _directive(self, name: str, argument: str, content: str) -> str:
        lines, options = content.splitlines(), {}
        while lines and (option := OPTION.fullmatch(lines[0])):
            options[option[1]] = option[2].split()
            del lines[0]
        body = "\n".join(lines).strip("\n")
        if name in ("code", "code-block", "sourcecode"):
            return _fenced(body, argument)
        if name == "math":
            return _displayed(f"{argument} {body}")
        if name in ("container", "div"):
            return self._text(body)
        if name in ("admonition", "dropdown") or name.endswith("table"):
            title = argument
        else:  # a note, a tip and their like, whose text may begin on the first line
            title, body = name.capitalize(), f"{argument}\n{body}"
        if name in ("dropdown", "toggle") or "dropdown" in options.get("class", []):
            summary = MarkdownIt().renderInline(self._line(title))
            return f"<details>\n<summary><b>{summary}</b></summary>\n\n{self._text(body)}\n\n</details>"
        return _quoted(f"**{self._line(title)}**\n\n{self._text(body)}" if title else self._text(body))

    def _spans(self, parent: Node) -> str:
        return "".join(map(self._span, parent.children))

    def _span(self, node: Node) -> str:
        match node.type:
            case "text":
                return node.content.replace("~", r"\~")
            case "text_special":
                return node.markup
            case "html_inline":
                return node.content
            case "softbreak":
                return " "
            case "hardbreak":
                return "<br>"
            case "code_inline":
                return _code(node.content)
            case "em" | "strong" | "s":
                return f"{WRAPPERS[node.type]}{self._spans(node)}{WRAPPERS[node.type]}"
            case "math_inline" | "math_inline_double":
                return _formula(node.content)
            case "link":
                return self._link(self._spans(node), str(node.attrs["href"]))
            case "image":
                address = self.link(str(node.attrs["src"]))[0]
                return f"![{self._spans(node)}](<{address}>)" if address else self._spans(node)
            case "myst_role":
                return self._role(node.meta["name"], node.content)
            case "substitution_inline":
                return self._line(str(self.substitutions[node.content.strip()]))
            case "footnote_ref":
                return self._footnote(node)
        return self._spans(node)  # such as a span, less its attributes

    def _role(self, name: str, content: str) -> str:
        if name == "glue" or name.startswith("glue:"):
            return escaped(self.number(content))
        if name == "math":
            return _formula(content)
        if name in TAGS:
            return f"<{TAGS[name]}>{escaped(content)}</{TAGS[name]}>"
        titled = TITLED.fullmatch(content)
        label, target = (escaped(titled[1]), titled[2]) if titled else ("", content)
        if name in ("doc", "ref"):
            return self._link(label, f"{target}.md" if name == "doc" else f"#{target}")
        return label or (escaped(content) if name in ("term", "abbr", "guilabel") else _code(content.lstrip("~")))

    def _link(self, label: str, target: str) -> str:
        address, title = self.link(target)
        label = label or escaped(title)
        return f"[{label}]({address.replace('(', '%28').replace(')', '%29')})" if address else label

    def _footnote(self, node: Node) -> str:
        return f"<sup>{self._footnotes.setdefault(node.meta['label'], len(self._footnotes) + 1)}</sup>"


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.splitlines())


def _ticks(text: str, least: int) -> str:
    return next(ticks for length in count(least) if (ticks := "`" * length) not in text)


def _code(text: str) -> str:
    ticks, space = _ticks(text, 1), " " * ("`" in text)
    return f"{ticks}{space}{text}{space}{ticks}"


def _fenced(text: str, language: str) -> str:
    ticks = _ticks(text, 3)
    return f"{ticks}{language}\n{text.rstrip()}\n{ticks}"


def _formula(tex: str) -> str:
    """On one line and without a bar, so that it can stand in a quotation or a table."""
    return "$" + " ".join(tex.replace(r"\|", r"\Vert ").replace("|", r"\vert ").split()) + "$"


def _displayed(tex: str) -> str:
    return f"$${' '.join(tex.split())}$$"
