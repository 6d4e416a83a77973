"""Builds the static book, or only its notebooks, unless they are already up to date."""

import filecmp
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import IO

from randolph_sim import locator
from randolph_sim.build import installing, keeping, tables
from randolph_sim.build.errors import BuildError
from randolph_sim.build.naming import SERVICE_WORKER
from randolph_sim.build.workspace import SETTINGS, STAMP, Workspace
from randolph_sim.writing import replacing, write_whole

CONTENTS = ".randolph-files"  # in a book that was copied out; lists what the next copy may remove
SILENT_SECONDS = 2400  # after which a build is taken to hang; longer than its wait for another build
EXIT_SECONDS = 30
INTERRUPTED = "The build was interrupted. Run the command again, and it will pick up from there."


def print_progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def build_book(
    out: Path | None = None,
    report: Callable[[str], None] = print_progress,
    *,
    root: Path | None = None,
    source_url: str | None = None,
    tables_url: str | None = None,
) -> Path:
    """Build the book and return its folder: `out`, or else one in the cache. `root` names another book's sources."""
    if out is not None:
        out = Path(out).expanduser().resolve()
        _check_destination(out)
    source = "" if source_url is None else installing.checked_url(source_url)
    build = Build(
        root or locator.root(), source, tables_url="" if tables_url is None else tables.checked_url(tables_url)
    )
    html = build.run(report)
    if out is None:
        return html
    try:
        with build.workspace.lock():
            _copy_out(html, out)
    except OSError as error:
        raise BuildError(f"Cannot write the book to {out}: {error.strerror or error}.") from error
    return out


def write_notebooks(out: Path, report: Callable[[str], None] = print_progress, *, root: Path | None = None) -> Path:
    """Write the notebook of each page into the folder `out`, and return it. One that was edited or run is left."""
    out = Path(os.path.realpath(os.path.expanduser(out)))  # noqa: PTH111  (pathlib raises for ~nobody, and for a loop)
    _check_outside_sources(out)
    keeping.prepare(out)
    build = Build(root or locator.root(), notebooks_only=True)
    made = build.run(report)
    with build.workspace.lock():
        keeping.copy_out(made / keeping.FOLDER, out, report)
    return out


class Build:
    """One build, in a process of its own: that keeps Sphinx's global state apart, and lets another thread stop it."""

    def __init__(self, root: Path, source_url: str = "", notebooks_only: bool = False, tables_url: str = "") -> None:
        self.workspace = Workspace(root.resolve(), source_url, notebooks_only, tables_url)
        self._process: subprocess.Popen[str] | None = None
        self._stopped = self._hung = False

    def run(self, report: Callable[[str], None]) -> Path:
        for name in (*SETTINGS, "book"):
            if not (self.workspace.root / name).exists():
                raise BuildError(f"The book's sources are incomplete: {self.workspace.root / name} is missing.")
        what, verb = ("notebooks", "are") if self.workspace.notebooks_only else ("book", "is")
        if self.workspace.is_current():
            report(f"The {what} {verb} up to date")
        else:
            report(f"Building the {what}")
            self._run_builder(report)
            report(f"The {what} {verb} ready")
        return self.workspace.product

    def stop(self) -> None:
        self._stopped = True
        if self._process:
            self._process.kill()  # its kernels notice, and end too

    def _run_builder(self, report: Callable[[str], None]) -> None:
        environment = child_environment()
        folder = self.workspace.folder
        folder.mkdir(parents=True, exist_ok=True)
        wishes = json.dumps([self.workspace.source_url, self.workspace.notebooks_only, self.workspace.tables_url])
        command = [sys.executable, "-m", "randolph_sim.build.builder", str(self.workspace.root), wishes]
        with tempfile.TemporaryFile("w+", dir=folder, errors="replace") as log:
            self._process = process = subprocess.Popen(
                command, cwd=folder, env=environment, stdin=DEVNULL, stdout=PIPE, stderr=log, text=True
            )
            try:
                failure = self._relay(process, report)
            except BaseException as error:
                self.stop()
                if isinstance(error, KeyboardInterrupt):
                    report(INTERRUPTED)
                raise
            finally:
                _reap(process)
            if self._hung:
                raise BuildError(f"The build made no progress for {SILENT_SECONDS // 60} minutes, and was stopped.")
            if self._stopped or (process.returncode < 0 and not failure):
                raise BuildError(INTERRUPTED)
            if process.returncode:
                log.seek(0)
                raise BuildError(failure or f"The build stopped:\n{log.read().strip()[-2000:]}")

    def _relay(self, process: subprocess.Popen[str], report: Callable[[str], None]) -> str | None:
        """Pass on the builder's reports until it ends, and return its error if it has one."""
        if self._stopped:  # before there was a process to stop
            self.stop()
        assert process.stdout is not None
        while line := self._next_line(process.stdout):
            kind, text = json.loads(line)
            if kind == "error":
                return str(text)
            report(text)
        return None

    def _next_line(self, pipe: IO[str]) -> str:
        def give_up() -> None:
            self._hung = True
            self.stop()

        watchdog = threading.Timer(SILENT_SECONDS, give_up)
        watchdog.daemon = True
        watchdog.start()
        try:
            return pipe.readline()
        finally:
            watchdog.cancel()


def _reap(process: subprocess.Popen[str]) -> None:
    assert process.stdout is not None
    process.stdout.close()
    try:
        process.wait(EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait(EXIT_SECONDS)


def child_environment() -> dict[str, str]:
    """This environment, with every tool's files moved into the cache, and this very package importable."""
    from randolph_sim.build.kernel import private_folders

    try:
        folders = private_folders()
    except OSError as error:
        raise BuildError(
            f"Cannot write to the cache folder {locator.cache_dir()}: {error.strerror}. "
            "Set RANDOLPH_CACHE to a folder that you can write to."
        ) from error
    environment = {**os.environ, **folders, "RANDOLPH_CACHE": str(locator.cache_dir())}
    if locator.is_checkout():
        paths = [str(locator.root()), os.environ.get("PYTHONPATH", "")]
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return environment


def _check_destination(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file. Choose a new or empty folder for the book.")
    if out.is_dir() and not (out / CONTENTS).is_file() and any(out.iterdir()):
        raise BuildError(f"{out} holds files that are not a book built here. Choose a new or empty folder.")
    _check_outside_sources(out)


def _check_outside_sources(out: Path) -> None:
    if any(out.is_relative_to(kept) for kept in (locator.book_dir(), locator.data_dir(), locator.PACKAGE_DIR)):
        raise BuildError(f"{out} is among the book's own sources. Choose a folder outside them.")


def _copy_out(html: Path, out: Path) -> None:
    """Replace an earlier book file by file, so that what the user has put beside it (.git, CNAME) stays."""
    names = {path.relative_to(html).as_posix() for path in html.rglob("*") if path.is_file()} - {STAMP}
    contents = out / CONTENTS
    earlier = set(contents.read_text(encoding="utf-8").splitlines()) if contents.is_file() else set()
    for name in sorted(names - earlier):
        if (out / name).exists() and not filecmp.cmp(html / name, out / name, shallow=False):
            raise BuildError(f"The book now has a file {name}, and {out} has one of yours by that name. Move it away.")
    out.mkdir(parents=True, exist_ok=True)
    write_whole(contents, "\n".join(sorted(names | earlier)))  # first, so that an interrupted copy is known
    # The folder may be served meanwhile, so nothing arrives before what it refers to, and the old files go last.
    for name in sorted(names, key=lambda name: (name == SERVICE_WORKER, name.endswith(".html"))):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        with replacing(out / name) as scratch:
            shutil.copyfile(html / name, scratch)
    for name in earlier - names:
        stale = (out / name).resolve()
        if stale.is_relative_to(out) and stale.is_file():
            stale.unlink()
    write_whole(contents, "\n".join(sorted(names)))
