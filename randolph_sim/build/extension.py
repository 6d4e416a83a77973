"""The Sphinx extension that links each page to what it needs to play, and to nothing outside the book."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util import logging

from randolph_sim.build import reference, runtime, sources
from randolph_sim.build.errors import BuildError

RUNTIME = "randolph"  # the folder below _static/
AFTER_OTHER_EXTENSIONS = 900

logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("api", reference.Api)
    app.add_css_file(f"{RUNTIME}/widgets.css")
    app.add_css_file(f"{RUNTIME}/maths.css")
    app.add_css_file(f"{RUNTIME}/host.css")
    app.add_js_file(f"{RUNTIME}/theme.js", priority=0)
    app.add_js_file(f"{RUNTIME}/served.js", loading_method="defer")
    app.connect("doctree-resolved", _prepare_live_cells)
    app.connect("doctree-resolved", _mark_chapters)
    app.connect("html-page-context", _link_scripts, priority=AFTER_OTHER_EXTENSIONS)
    app.connect("html-page-context", _name_folds_by_their_text)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _prepare_live_cells(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for cell in doctree.findall(nodes.container):
        if "tag_live" not in cell["classes"]:
            continue
        if not any("cell_input" in part["classes"] for part in cell.findall(nodes.container)):
            logger.warning("a live cell must show its code", location=cell)
        for output in list(cell.findall(nodes.raw)):
            output[:] = [nodes.Text(runtime.as_picture(output.astext()))]


def _mark_chapters(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """A page whose first section is Play is laid out round its board."""
    for section in doctree.findall(nodes.section):
        if "play" in section["ids"] and section.parent.parent is doctree:
            section.parent["classes"].append("randolph-chapter")


def _link_scripts(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    assert isinstance(app.builder, StandaloneHTMLBuilder)
    try:
        games = runtime.games_on(context.get("body", ""))
    except BuildError as error:
        logger.warning(str(error), location=page)
        return
    for slug in sorted(set(games) - set(map(sources.slug_of, sources.game_folders()))):
        logger.warning(f"there is a board for {slug!r}, but no such game", location=page)
    if "body" in context:
        context["body"] = runtime.mark_cells(context["body"])
    notebook = context["pathto"](f"notebooks/{page.rpartition('/')[2]}.ipynb", resource=True)
    attributes: dict[str, Any] = runtime.host_attributes(games, notebook)
    app.builder.add_js_file(f"{RUNTIME}/host.js", priority=0, **attributes)
    for kind in ("script_files", "css_files"):
        context[kind][:] = [asset for asset in context[kind] if not _is_unwanted(asset)]


def _name_folds_by_their_text(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
    """MyST-NB's label hides "Show the code" from screen readers and from voice control."""
    if "body" in context:
        context["body"] = context["body"].replace('<summary aria-label="Toggle hidden content">', "<summary>")


def _is_unwanted(asset: Any) -> bool:
    """Thebe runs cells on an outside server, and throws an error even when it is off. The maths needs no script."""
    return bool(re.search("thebe|mathjax", f"{asset.filename} {asset.attributes.get('body', '')}".lower()))
