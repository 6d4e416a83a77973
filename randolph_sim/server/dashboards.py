"""Finds the dashboards' notebooks and reads their titles."""

from dataclasses import dataclass
from pathlib import Path

import jupytext
from markdown_it import MarkdownIt
from nbformat import NotebookNode


@dataclass(frozen=True)
class Dashboard:
    name: str
    title: str  # plain text
    blurb: str  # HTML


def find(book: Path) -> dict[str, Path]:
    """Each dashboard's notebook, by the name in its address."""
    return {path.stem: path for path in sorted((book / "dashboards").glob("*.md"))}


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = jupytext.read(path)
    return notebook


def describe(path: Path) -> Dashboard:
    """The first heading is the title, and the first paragraph the blurb."""
    markdown = MarkdownIt()
    tokens = markdown.parse("\n\n".join(cell.source for cell in read(path).cells if cell.cell_type == "markdown"))

    def first(kind: str) -> str:
        return next((tokens[index + 1].content for index, token in enumerate(tokens) if token.type == kind), "")

    return Dashboard(path.stem, first("heading_open") or path.stem, markdown.renderInline(first("paragraph_open")))
