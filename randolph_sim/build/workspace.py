"""The folder in the cache where one book is built, and whether its last build is still current."""

import sys
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from randolph_sim.build import sources
from randolph_sim.games import catalog
from randolph_sim.locator import PACKAGE_DIR, cache_dir

LOCK_SECONDS = 1800  # the longest wait for another build of the same book
STAMP = ".randolph-book"  # in every built book; holds the hash of what it was built from
SETTINGS = ("_config.yml", "_toc.yml")
LIBRARIES = (
    "chardet",
    "fonttools",
    "jupyter-book",
    "matplotlib",
    "myst-nb",
    "numpy",
    "pandas",
    "pydata-sphinx-theme",
    "sphinx-book-theme",
)


def toolchain() -> str:
    """The versions of everything outside the package that shapes the book."""
    return " ".join([sys.version, *(version(name) for name in LIBRARIES)])


@dataclass(frozen=True)
class Workspace:
    root: Path  # holds the two YAML files, book/ and data/
    source_url: str = ""  # where the book says that the package is
    notebooks_only: bool = False  # builds the reader's notebooks, and no pages
    tables_url: str = ""  # the server at which its readers play together

    @property
    def folder(self) -> Path:
        return cache_dir() / "books" / sources.digest([], str(self.root), *catalog.only())

    @property
    def html(self) -> Path:
        """The last book that was built to its end."""
        return self.folder / "html"

    @property
    def product(self) -> Path:
        return self.folder / "downloads" if self.notebooks_only else self.html

    @property
    def outputs(self) -> Path:
        """The pages that have run."""
        return self.folder / "notebooks"

    def lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder / "lock", timeout=LOCK_SECONDS)

    def fingerprint(self) -> str:
        """A hash of everything that the book is built from."""
        book = [path for path in sources.files_under(self.root / "book") if path.parent.name != "dashboards"]
        files = [*(self.root / name for name in SETTINGS), *book, *sources.files_under(self.root / "data")]
        return sources.digest(
            [*files, *sources.files_under(PACKAGE_DIR)], toolchain(), self.source_url, self.tables_url
        )

    def is_current(self) -> bool:
        stamp = self.product / STAMP
        return stamp.is_file() and stamp.read_text(encoding="utf-8") == self.fingerprint()
