"""Executes the book's notebooks in parallel, each only when something that it depends on has changed."""

import asyncio
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL

import nbformat
from jupyter_client.manager import AsyncKernelManager
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError
from nbformat import NotebookNode

from randolph_sim.build import sources
from randolph_sim.build.errors import BuildError
from randolph_sim.build.kernel import KERNEL_NAME, ThisPython, own_sockets
from randolph_sim.build.workspace import toolchain
from randolph_sim.widgets import BUILDING

CELL_SECONDS = 180
MOST_KERNELS = 8
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@dataclass
class Page:
    path: Path
    name: str  # as the author knows it: book/chapters/NN-slug.md
    notebook: NotebookNode
    key: str


def read_pages(source: Path, data: Path) -> list[Page]:
    """The notebooks among a book's pages, each with the hash of what its outputs depend on."""
    games = {sources.slug_of(folder): folder for folder in sources.game_folders()}
    markdown = sorted(source.rglob("*.md"))
    # Pages link to the games and chapters that exist, so the lists of both count for every page.
    shared = sources.digest(sources.notebook_core(), toolchain(), *games, *(path.name for path in markdown))
    game_keys = {slug: sources.digest(sources.game_files(games[slug], browser=False).values()) for slug in games}
    data_files = sources.files_under(data)
    pages = []
    for path in markdown:
        name = f"book/{path.relative_to(source).as_posix()}"
        notebook = _read_notebook(path, name)
        if notebook is None:
            continue
        code = [cell.source for cell in _code_cells(notebook)]
        used = _games_used(path, "\n".join(code), list(games))
        own_data = [file for file in data_files if file.stem in used or file.stem not in games]
        # Prose is left out of the key: Sphinx reads it from the page, and takes only the outputs from here.
        tags = [str(cell.metadata) for cell in _code_cells(notebook)]
        key = sources.digest(own_data, shared, *code, *tags, *(game_keys[slug] for slug in used))
        pages.append(Page(path, name, notebook, key))
    return pages


def execute_pages(pages: list[Page], store: Path, report: Callable[[str], None]) -> None:
    """Give each page's notebook its outputs, from `store` where it can."""
    store.mkdir(parents=True, exist_ok=True)
    stale = [page for page in pages if not _restore(page, store)]
    if stale:
        report(f"Running {len(stale)} of {len(pages)} notebooks")
        asyncio.run(_execute_all(stale, store, report))


def drop_other_outputs(pages: list[Page], store: Path) -> None:
    kept = {_stored(page, store) for page in pages}
    for path in set(store.iterdir()) - kept:
        path.unlink()


def _read_notebook(path: Path, name: str) -> NotebookNode | None:
    try:
        text = path.read_text(encoding="utf-8")
        return read_myst_markdown_notebook(text, path=path) if is_myst_markdown_notebook(text) else None
    except Exception as error:  # the reader raises whatever its YAML, JSON and Markdown parsers raise
        raise BuildError(f"{name} cannot be read: {error}") from error


def _games_used(page: Path, code: str, slugs: list[str]) -> list[str]:
    """A chapter depends on its own game and those that its code names; any other page on them all."""
    if page.parent.name != "chapters":
        return slugs
    text = f"{page.stem} {code}".replace("_", "-")
    return [slug for slug in slugs if slug in text]


def _stored(page: Page, store: Path) -> Path:
    return store / f"{page.path.stem}-{page.key}.ipynb"


def _restore(page: Page, store: Path) -> bool:
    try:
        stored = nbformat.read(_stored(page, store), as_version=4)
    except (OSError, ValueError):
        return False
    for cell, executed in zip(_code_cells(page.notebook), _code_cells(stored), strict=True):
        cell.update(outputs=executed.outputs, execution_count=executed.execution_count)
    page.notebook.metadata["language_info"] = stored.metadata["language_info"]
    return True


def _code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


async def _execute_all(pages: list[Page], store: Path, report: Callable[[str], None]) -> None:
    slots = asyncio.Semaphore(min(os.cpu_count() or 1, MOST_KERNELS))
    finished: list[Page] = []
    failures: list[str] = []

    async def run(page: Page) -> None:
        async with slots:
            if failures:
                return
            started = time.perf_counter()
            if failure := await _execute(page):
                failures.append(failure)
                return
            partial = _stored(page, store).with_suffix(".partial")
            nbformat.write(page.notebook, partial)
            partial.replace(_stored(page, store))
            finished.append(page)
            report(f"Ran {page.name} in {time.perf_counter() - started:.1f} s ({len(finished)} of {len(pages)})")

    await asyncio.gather(*map(run, pages))
    if failures:
        raise BuildError("\n\n".join(failures))


async def _execute(page: Page) -> str | None:
    """Run a page's cells, and return the cause if one fails."""
    manager = AsyncKernelManager(kernel_name=KERNEL_NAME, kernel_spec_manager=ThisPython(), **own_sockets())
    client = NotebookClient(
        page.notebook,
        km=manager,
        timeout=CELL_SECONDS,
        startup_timeout=CELL_SECONDS,
        store_widget_state=False,
        record_timing=False,
        shutdown_kernel="immediate",
    )
    try:
        await client.async_execute(
            cwd=str(page.path.parent),
            env={**os.environ, BUILDING: "1"},
            cleanup_kc=True,
            stdout=DEVNULL,
            stderr=DEVNULL,
        )
    except CellExecutionError as error:
        return f"A cell of {page.name} failed with {error.ename}: {error.evalue}\n\n{_traceback(page.notebook)}"
    except CellTimeoutError:
        return f"A cell of {page.name} ran for more than {CELL_SECONDS} seconds."
    except RuntimeError as error:
        return f"Python stopped while it ran {page.name}: {error}"
    return None


def _traceback(notebook: NotebookNode) -> str:
    errors = [output for cell in _code_cells(notebook) for output in cell.outputs if output.output_type == "error"]
    return TERMINAL_COLOUR.sub("", "\n".join(errors[-1].traceback[1:])) if errors else ""
