"""Builds the package as a wheel, plain or compiled, from a copy of the sources outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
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
    """Compile once for each state of the sources, and keep the last few results in the cache."""
    home = locator.cache_dir() / "-".join([f"compiled-O{level}", *catalog.only()])
    home.mkdir(parents=True, exist_ok=True)
    with FileLock(home / "lock", timeout=BUILD_SECONDS):
        folder = home / f"build-{sources.digest(source_files(), sys.version)}"
        if not folder.is_dir():
            scratch = home / "scratch"
            shutil.rmtree(scratch, ignore_errors=True)
            with zipfile.ZipFile(build_wheel(scratch, RANDOLPH_COMPILE="1", RANDOLPH_OPT_LEVEL=str(level))) as wheel:
                wheel.extractall(scratch / "unpacked")
            (scratch / "unpacked").rename(folder)
            shutil.rmtree(scratch)
        folder.touch()
        for old in sorted(home.glob("build-*"), key=lambda path: path.stat().st_mtime)[:-COMPILED_BUILDS_KEPT]:
            shutil.rmtree(old)
    return CompiledPython(folder)
