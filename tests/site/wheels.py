"""Builds the package as a wheel, plain or compiled, from a copy of the sources outside the checkout."""

import filecmp
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from randolph_sim import locator
from randolph_sim.build import sources
from randolph_sim.games import catalog

BUILD_SECONDS = 1400  # compiling, on a busy machine; just within the limit of a test
SOURCE_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "_config.yml", "_toc.yml", "constraints.txt")
SOURCE_FOLDERS = ("randolph_sim", "book", "data")
COMPILED_BUILDS_KEPT = 3


def source_files() -> list[Path]:
    root = locator.root()
    files = [path for name in SOURCE_FOLDERS for path in sources.files_under(root / name)]
    if catalog.only():
        kept = {path for game in sources.game_folders() for path in sources.game_files(game, browser=False).values()}
        files = [path for path in files if path in kept or sources.GAMES_DIR not in path.parents[1:]]
    return [root / name for name in SOURCE_FILES] + files


def copy_sources(target: Path) -> Path:
    for path in source_files():
        copy = target / path.relative_to(locator.root())
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    return target


def checked(command: list[str | Path], **options) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=BUILD_SECONDS, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout


def build_wheel(folder: Path, **settings: str) -> Path:
    source = copy_sources(folder / "source")
    script = "import sys; from setuptools.build_meta import build_wheel; build_wheel(sys.argv[1])"
    checked([sys.executable, "-c", script, folder], cwd=source, env={**os.environ, "RANDOLPH_COMPILE": "0", **settings})
    return next(folder.glob("*.whl"))


@dataclass(frozen=True)
class CompiledPython:
    """Runs this interpreter with the compiled package in place of the checkout's. `tests` can be imported too."""

    folder: Path

    @property
    def command(self) -> list[str]:
        return [sys.executable, "-P"]  # -P: the working folder must not shadow the compiled package

    @property
    def env(self) -> dict[str, str]:
        return {**os.environ, "PYTHONPATH": os.pathsep.join([str(self.folder), str(locator.root())])}

    def run(self, *arguments: str | Path) -> str:
        """What `python ARGUMENTS` prints. The test fails if it does."""
        return checked([*self.command, *arguments], env=self.env, cwd=self.folder)


def compiled_build(level: int = 0) -> CompiledPython:
    """Compiled in place, in a copy of the sources that the cache keeps, so only what has changed is compiled again.

    Unoptimised, each game is a library of its own. The benchmarks' build is one library, as a user's is.
    """
    core = [path for layer in ("engine", "bots") for path in sources.files_under(locator.PACKAGE_DIR / layer)]
    key = sources.digest([*core, locator.root() / "setup.py"], sys.version, str(locator.root()), *catalog.only())
    home = locator.cache_dir() / f"compiled-O{level}"
    folder = home / f"build-{key}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(home / f"{key}.lock", timeout=BUILD_SECONDS):
        stamp, digest = folder / "compiled", _update_sources(folder)
        if not stamp.exists() or stamp.read_text() != digest:
            settings = {"RANDOLPH_COMPILE": "1" if level else "each", "RANDOLPH_OPT_LEVEL": str(level)}
            command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace", f"--parallel={os.cpu_count()}"]
            checked(command, cwd=folder, env={**os.environ, **settings})
            stamp.write_text(digest)
        folder.touch()
    for old in sorted(home.glob("build-*"), key=lambda path: path.stat().st_mtime)[:-COMPILED_BUILDS_KEPT]:
        shutil.rmtree(old)
    return CompiledPython(folder)


def _update_sources(folder: Path) -> str:
    """Unchanged files keep their dates. Returns a hash of the Python sources."""
    copies = {folder / path.relative_to(locator.root()): path for path in source_files()}
    for copy, path in copies.items():
        if not copy.exists() or not filecmp.cmp(copy, path, shallow=False):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    for gone in {path for name in SOURCE_FOLDERS for path in sources.files_under(folder / name)} - set(copies):
        for path in (gone, *gone.parent.glob(f"{gone.stem}.*.so")):
            path.unlink()
    return sources.digest(path for path in copies.values() if path.suffix == ".py")
