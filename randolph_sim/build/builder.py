"""One build from sources to pages. `book.py` runs it as a process of its own, and reads its reports."""

import contextlib
import io
import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import yaml
from filelock import Timeout
from jupyter_book.sphinx import build_sphinx
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn

from randolph_sim.build import (
    archives,
    downloads,
    extension,
    finishing,
    installing,
    keeping,
    notebooks,
    runtime,
    sources,
    tables,
)
from randolph_sim.build.errors import BuildError
from randolph_sim.build.workspace import STAMP, Workspace
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog, printing
from randolph_sim.widgets import today


def build(workspace: Workspace, report: Callable[[str], None]) -> None:
    """Build in a scratch folder, and put the result in place only when it is whole."""
    fingerprint = workspace.fingerprint()
    scratch = workspace.folder / "scratch"
    shutil.rmtree(scratch, ignore_errors=True)
    source = scratch / "book"
    _stage(workspace.root / "book", source)
    pages = notebooks.read_pages(source, workspace.root / "data")
    offered = downloads.offered(pages)
    product = scratch / "html"
    if workspace.notebooks_only:
        notebooks.execute_pages(list(filter(downloads.quotes_numbers, offered)), workspace.outputs, report)
    else:
        runtime_names = _make_pages(workspace, scratch, pages, report)
    notebooks.drop_other_outputs(pages, workspace.outputs)
    downloads.write_notebooks(offered, workspace.root / "_config.yml", workspace.source_url, product / keeping.FOLDER)
    if not workspace.notebooks_only:
        finishing.finish(product, runtime_names, report)
        archives.drop_unused()
    if workspace.tables_url:  # after the rest, for a table is no use offline
        tables.write(product, workspace.tables_url)
    (product / STAMP).write_text(fingerprint, encoding="utf-8")
    if workspace.product.exists():
        workspace.product.rename(scratch / "previous")
    product.rename(workspace.product)
    shutil.rmtree(scratch)


def _make_pages(
    workspace: Workspace, scratch: Path, pages: list[notebooks.Page], report: Callable[[str], None]
) -> dict[str, str]:
    # Jupyter Book links every script in the source's _static on every page, so these go straight to the output.
    html = scratch / "html"
    runtime_names = runtime.write_runtime(html / "_static" / extension.RUNTIME, sources.game_folders(), report)

    notebooks.execute_pages(pages, workspace.outputs, report)
    outputs = get_cache(scratch / "outputs")
    for page in pages:
        outputs.cache_notebook_bundle(CacheBundleIn(page.notebook, page.name), check_validity=False, overwrite=True)

    report("Typesetting the pages")
    _typeset(workspace, scratch, [page.name for page in downloads.offered(pages)])
    printing.write_sheets(workspace.root / "book", html)
    today.write_files(html)
    (html / ".nojekyll").touch()  # or GitHub Pages leaves out _static
    return runtime_names


def _stage(book: Path, source: Path) -> None:
    """Copy contents only: the files of an installed package may be read-only."""
    for path in sources.files_under(book):
        if path.parent.name != "dashboards":
            target = source / path.relative_to(book)
            target.parent.mkdir(parents=True, exist_ok=True)
            if _left_out(path):
                target.write_text(f"# {path.stem}\n\nLeft out by `RANDOLPH_ONLY`.\n", encoding="utf-8")
            else:
                shutil.copyfile(path, target)


def _left_out(path: Path) -> bool:
    chosen = catalog.only()
    return bool(chosen) and path.suffix == ".md" and path.stem.lstrip("0123456789-") not in (*chosen, installing.PAGE)


def _typeset(workspace: Workspace, scratch: Path, offered: list[str]) -> None:
    root, source = workspace.root, scratch / "book"
    settings = {
        "external_toc_path": str(root / "_toc.yml"),
        "latex_individualpages": False,
        "nb_execution_cache_path": str(scratch / "outputs"),
        "randolph_downloads": offered,
        "randolph_source_url": workspace.source_url,
    }
    complaints = io.StringIO()
    with contextlib.redirect_stderr(complaints), contextlib.redirect_stdout(complaints):
        try:
            failure = build_sphinx(
                source,
                scratch / "html",
                noconfig=True,
                path_config=root / "_config.yml",
                confoverrides=settings,
                warningiserror=True,
                keep_going=True,
                quiet=True,
            )
        except yaml.YAMLError as error:
            raise BuildError(f"_config.yml is not valid YAML: {error}") from error
    if isinstance(failure, KeyboardInterrupt):
        raise failure
    if failure:
        text = notebooks.TERMINAL_COLOUR.sub("", complaints.getvalue()).replace(str(source), "book").strip()
        raise BuildError(f"The pages have faults:\n{text or failure}")


def main(workspace: Workspace) -> int:
    pipe, sys.stdout = sys.stdout, sys.stderr  # nothing but reports may reach the pipe

    def send(kind: str, text: str) -> None:
        print(json.dumps([kind, text]), file=pipe, flush=True)

    lock = workspace.lock()
    try:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            send("report", "Waiting for another build of this book")
            lock.acquire()
        if not workspace.is_current():
            build(workspace, lambda text: send("report", text))
    except (RandolphError, OSError) as error:
        send("error", str(error))
        return 1
    except SyntaxError as error:
        send("error", f"{error.filename}, line {error.lineno}: {error.msg}")
        return 1
    finally:
        lock.release()
    return 0


if __name__ == "__main__":
    sys.exit(main(Workspace(Path(sys.argv[1]), *json.loads(sys.argv[2]))))
