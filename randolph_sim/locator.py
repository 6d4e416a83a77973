"""Where the book, the data and the cache are, in a checkout and in an installed wheel alike."""

import os
import sys
from pathlib import Path

PACKAGE_DIR = Path(__file__).resolve().parent
BUNDLE_DIR = PACKAGE_DIR / "_bundle"  # setup.py copies the book and the data here when it builds a wheel


def is_checkout() -> bool:
    """Whether the package runs from a source tree, and not from an installed wheel."""
    return not BUNDLE_DIR.is_dir()


def root() -> Path:
    """The folder that holds `_config.yml`, `_toc.yml`, `book/` and `data/`."""
    return PACKAGE_DIR.parent if is_checkout() else BUNDLE_DIR


def book_dir() -> Path:
    return root() / "book"


def data_dir() -> Path:
    return root() / "data"


def user_data_dir() -> Path:
    """Where the tables are kept, which unlike the cache is not safe to delete. `RANDOLPH_DATA` overrides it."""
    from platformdirs import user_data_path

    chosen = os.environ.get("RANDOLPH_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("randolph", appauthor=False)


def cache_dir() -> Path:
    """The user's cache folder for this package, which may not exist yet. `RANDOLPH_CACHE` overrides it."""
    if chosen := os.environ.get("RANDOLPH_CACHE"):
        return Path(chosen).expanduser().resolve()
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local") / "randolph"
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches" / "randolph"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "randolph"
