"""Which files make up the package, the browser's core and each game, and hashes of them."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from randolph_sim.games import catalog
from randolph_sim.locator import BUNDLE_DIR, PACKAGE_DIR

GAMES_DIR = PACKAGE_DIR / "games"
BROWSER_LAYERS = ("engine", "scene", "bots", "play", "stats")
CELL_LAYERS = ("analysis", "design", "cells")
BROWSER_SUFFIXES = (".py", ".json")
BROWSER_FOLDER = "ui"  # a game's other folders never go to a browser
BUILD_PRODUCTS = (".pyc", ".so", ".pyd")


def files_under(folder: Path) -> list[Path]:
    """The source files in a folder and below, sorted, without hidden files or what Python has compiled."""
    if not folder.is_dir():
        return []
    found: list[Path] = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "__pycache__" or path == BUNDLE_DIR:
            continue
        if path.is_dir():
            found += files_under(path)
        elif path.suffix not in BUILD_PRODUCTS:
            found.append(path)
    return found


def digest(files: Iterable[Path], *texts: str) -> str:
    """A hash of some files' names and contents, and of some texts."""
    total = hashlib.sha256()
    for path in files:
        total.update(f"{path.parent.name}/{path.name}".encode() + hashlib.sha256(path.read_bytes()).digest())
    for text in texts:
        total.update(hashlib.sha256(text.encode()).digest())
    return total.hexdigest()[:20]


def slug_of(folder: Path) -> str:
    return folder.name.replace("_", "-")


def game_folders() -> list[Path]:
    folders = [GAMES_DIR / slug.replace("-", "_") for slug in catalog.slugs()]
    return [folder for folder in folders if folder.is_dir()]  # the catalog may also know games outside the package


def browser_core() -> list[Path]:
    """What every page with a board fetches."""
    layers = [path for layer in BROWSER_LAYERS for path in files_under(PACKAGE_DIR / layer)]
    files = [
        *(PACKAGE_DIR / name for name in ("__init__.py", "errors.py", "namesakes.py", "native.py")),
        *layers,
        *sorted(set(GAMES_DIR.glob("*.py")) - {GAMES_DIR / "printing.py"}),  # which needs the layer `paper`
    ]
    return [path for path in files if path.suffix in BROWSER_SUFFIXES]


def browser_modules_of_games() -> list[Path]:
    """Those of every game in the package, whatever `RANDOLPH_ONLY` says."""
    return sorted([*GAMES_DIR.glob("*/*.py"), *GAMES_DIR.glob(f"*/{BROWSER_FOLDER}/*.py")])


def cell_files() -> list[Path]:
    """What a live cell fetches besides the core."""
    layers = [path for layer in CELL_LAYERS for path in files_under(PACKAGE_DIR / layer)]
    return [
        PACKAGE_DIR / "writing.py",
        GAMES_DIR / "printing.py",
        *(path for path in layers if path.suffix in BROWSER_SUFFIXES),
    ]


def notebook_core() -> list[Path]:
    """What can change the output of any notebook: the package, less its games, its scripts and this builder."""
    apart = ("games", "build", "cells", "tables", "server", "cli", "__pycache__")
    layers = [path for path in PACKAGE_DIR.iterdir() if path.name not in apart]
    files = [path for layer in layers if layer != BUNDLE_DIR for path in files_under(layer)]
    files += [*PACKAGE_DIR.glob("*.py"), *GAMES_DIR.glob("*.py")]
    return sorted(path for path in files if path.suffix != ".js")


def game_files(folder: Path, *, browser: bool) -> dict[str, Path]:
    """A game's files and those of the folders beside it that it imports, by their path below `games/`."""
    files: dict[str, Path] = {}
    folders = [folder]
    for current in folders:  # grows as imports are found
        for path in files_under(current):
            if browser and (
                path.parent not in (current, current / BROWSER_FOLDER) or path.suffix not in BROWSER_SUFFIXES
            ):
                continue
            files[path.relative_to(current.parent).as_posix()] = path
            if path.suffix != ".py":
                continue
            for name in _imported_game_folders(path, current):
                sibling = next((home / name for home in (current.parent, GAMES_DIR) if (home / name).is_dir()), None)
                if sibling and sibling not in folders:
                    folders.append(sibling)
    return files


def _imported_game_folders(source: Path, folder: Path) -> Iterator[str]:
    package = ["randolph_sim", "games", *source.parent.relative_to(folder.parent).parts]
    for node in _imports(source.read_bytes(), str(source)):
        if isinstance(node, ast.Import):
            imported = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            module = node.module.split(".") if node.module else []
            imported = [[*base, *module, alias.name] for alias in node.names]
        else:
            continue
        yield from (parts[2] for parts in imported if parts[:2] == package[:2] and len(parts) > 2)


@cache
def _imports(text: bytes, name: str) -> list[ast.AST]:
    nodes: list[ast.AST] = [ast.parse(text, name)]
    for node in nodes:  # grows; no expression holds an import
        nodes += (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr))
    return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
