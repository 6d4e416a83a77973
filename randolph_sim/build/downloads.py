"""Makes the notebooks that a reader keeps from the book's pages, and is the Sphinx extension that links to them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from myst_nb.core.variables import format_plain_text
from myst_parser.mdit_to_docutils.base import default_slugify
from nbformat import NotebookNode, v4
from sphinx.application import Sphinx
from sphinx.config import Config

from randolph_sim.build import installing, keeping, plain_markdown
from randolph_sim.build.errors import BuildError
from randolph_sim.build.notebooks import Page
from randolph_sim.templating import Macros

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
KEPT_TAGS = ("raises-exception",)
OPENING = """\
This notebook needs the Python package `randolph_sim`. {source} `{command}` ([more]({page}.ipynb)).
Then choose **Run All Cells**. The numbers in the text are those that `say` gave the book, and do not follow your edits.

*From the unofficial archive "Randolph". The games' rules and history follow* Il Fogliaccio degli Astratti *no. 76,
edited by Luca Cerrato with G. Baggio ([tavolando.net](https://www.tavolando.net/)).*"""

Places = dict[str, tuple[str, str]]  # a notebook's address and a title, by "STEM", "STEM#heading" or "#label"

_html = Macros("build/templates/downloads.html")


def offered(pages: Sequence[Page]) -> list[Page]:
    """All but the pages whose front matter says `download: false`."""
    chosen: dict[str, Page] = {}
    for page in pages:
        if page.notebook.metadata.get("download", True) and chosen.setdefault(page.path.stem, page) is not page:
            raise BuildError(f"{page.name} and {chosen[page.path.stem].name} would be one notebook. Rename one.")
    return list(chosen.values())


def quotes_numbers(page: Page) -> bool:
    """Whether a page must run before its notebook can be made."""
    return any("{glue" in text for text in _prose(page))


def write_notebooks(pages: Sequence[Page], config: Path, source_url: str, folder: Path) -> None:
    settings = yaml.safe_load(config.read_text(encoding="utf-8"))["parse"]
    parser = plain_markdown.parser(settings["myst_enable_extensions"])
    places = {target: place for page in pages for target, place in _places(page, parser).items()}
    shared = {**settings.get("myst_substitutions", {}), **installing.substitutions(source_url)}
    opening = OPENING.format(source=shared["source"], command=installing.command(source_url), page=installing.PAGE)
    folder.mkdir(parents=True, exist_ok=True)
    for page in pages:
        own = page.notebook.metadata.get("myst", {}).get("substitutions", {})
        number, link = partial(_number, _numbers(page)), partial(_link, places, page.path.stem)
        try:
            prose = plain_markdown.Converter(parser, number, link, {**shared, **own}).convert(_prose(page))
        except KeyError as error:
            raise BuildError(f"{page.name} quotes {error}, which it does not define.") from None
        (folder / f"{page.path.stem}.ipynb").write_bytes(keeping.sealed(_notebook(page, opening, prose)))


def _notebook(page: Page, opening: str, prose: Sequence[str]) -> NotebookNode:
    texts = iter(prose)
    cells = [v4.new_markdown_cell(opening, id="opening")]
    for place, cell in enumerate(page.notebook.cells, 1):
        if cell.cell_type == "code":
            tags = [tag for tag in cell.metadata.get("tags", []) if tag in KEPT_TAGS]
            cells.append(v4.new_code_cell(cell.source, id=f"cell-{place}", metadata={"tags": tags} if tags else {}))
        elif cell.cell_type == "markdown" and (text := next(texts)):
            cells.append(v4.new_markdown_cell(text, id=f"cell-{place}"))
    notebook: NotebookNode = v4.new_notebook(cells=cells, metadata=METADATA)
    return notebook


def _prose(page: Page) -> list[str]:
    return [cell.source for cell in page.notebook.cells if cell.cell_type == "markdown"]


def _numbers(page: Page) -> dict[str, str]:
    outputs = [output for cell in page.notebook.cells for output in cell.get("outputs", [])]
    scraps = [
        (output.metadata.scrapbook, output.data) for output in outputs if "scrapbook" in output.get("metadata", {})
    ]
    return {scrap.name: data[f"{scrap.mime_prefix}text/plain"] for scrap, data in scraps}


def _number(numbers: dict[str, str], reference: str) -> str:
    name, _, form = reference.partition(":")
    return str(format_plain_text(numbers[name], form))


def _places(page: Page, parser: MarkdownIt) -> Places:
    """A label leads to the heading that follows it. JupyterLab names a heading by its words, joined by hyphens."""
    stem, labels = page.path.stem, []
    places: Places = {}
    for node in SyntaxTreeNode(parser.parse("\n\n".join(_prose(page)))).children:
        if node.type == "myst_target":
            labels.append(f"#{node.content}")
        elif node.type == "heading":
            title = plain_markdown.words(node)
            places.setdefault(stem, (f"{stem}.ipynb", title))
            for target in (f"{stem}#{default_slugify(title)}", *labels):
                places.setdefault(target, (f"{stem}.ipynb#{quote(title.replace(' ', '-'), safe='?,:')}", title))
            labels.clear()
    return places


def _link(places: Places, here: str, target: str) -> tuple[str, str]:
    """What is only in the book gets no address, because a notebook does not know where the book is."""
    parts = urlsplit(target)
    if parts.scheme:
        return target, target
    stem, anchor = PurePosixPath(unquote(parts.path)).stem, unquote(parts.fragment)
    candidates = [f"{stem}#{anchor}", stem, f"#{stem}"] if stem else [f"#{anchor}", f"{here}#{anchor}"]
    address, title = next((places[each] for each in candidates if each in places), ("", stem or anchor))
    return address.removeprefix(f"{here}.ipynb") if "#" in address else address, title


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("randolph_source_url", "", "env")
    app.add_config_value("randolph_downloads", [], "html")
    app.connect("config-inited", _say_how_to_install)
    app.connect("html-page-context", _offer_notebook)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _say_how_to_install(app: Sphinx, config: Config) -> None:
    config.myst_substitutions = {**config.myst_substitutions, **installing.substitutions(config.randolph_source_url)}


def _offer_notebook(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    if f"book/{page}.md" in app.config.randolph_downloads:
        notebook = context["pathto"](f"{keeping.FOLDER}/{PurePosixPath(page).name}.ipynb", True)
        is_elsewhere = page != installing.PAGE and installing.PAGE in app.env.found_docs
        offer = _html.offer(notebook, is_elsewhere and context["pathto"](installing.PAGE))
        # Nothing may come between a chapter's title and its board.
        above, board, below = context["body"].rpartition('<section id="play">')
        mark = "</section>" if board else "</h1>"
        context["body"] = above + board + below.replace(mark, offer + mark if board else f"{mark}\n{offer}", 1)
