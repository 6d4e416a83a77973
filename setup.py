"""Puts the book and the data into the wheel. With RANDOLPH_COMPILE=1, also compiles the rules and bots with mypyc."""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_py import build_py

PACKAGE = Path("randolph_sim")
BUNDLED = ("_config.yml", "_toc.yml", "book", "data")
COMPILING = os.environ.get("RANDOLPH_COMPILE") in ("1", "each")
CORE_LIBRARY = "randolph_sim._compiled"
# Only the compiled modules are checked, and the heavy libraries behind the package's lazy imports are never read.
MYPY_SETTINGS = """
[mypy]
follow_imports = silent
ignore_missing_imports = True
[mypy-randolph_sim,matplotlib.*,numpy.*,pandas.*]
follow_imports = skip
follow_imports_for_stubs = True
"""


class BuildWithBook(build_py):
    def run(self) -> None:
        if self.editable_mode:
            super().run()
            return
        # An earlier build may have left files that the sources no longer have.
        shutil.rmtree(Path(self.build_lib) / PACKAGE, ignore_errors=True)
        super().run()
        bundle = Path(self.build_lib) / PACKAGE / "_bundle"
        bundle.mkdir()
        for source in map(Path, BUNDLED):
            if source.is_dir():
                shutil.copytree(source, bundle / source, ignore=shutil.ignore_patterns(".*", "__pycache__", "_build"))
            else:
                shutil.copyfile(source, bundle / source)


def compiled_modules() -> list[Extension]:
    # In an editable install a stale .so would hide every later edit.
    if not COMPILING or {"editable_wheel", "develop"} & set(sys.argv):
        return []
    if not {"bdist_wheel", "build", "build_ext", "install"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    def modules(folder: Path) -> list[str]:
        return [str(path) for path in sorted(folder.glob("*.py")) if path.name not in ("__init__.py", "spec.py")]

    core = [*modules(PACKAGE / "engine"), *modules(PACKAGE / "bots")]
    games = [(modules(path), f"randolph_sim.games.{path.name}._compiled") for path in sorted(PACKAGE.glob("games/*/"))]
    groups = [(core, CORE_LIBRARY), *(group for group in games if group[0])]
    settings = Path("build", "mypyc.ini")
    settings.parent.mkdir(exist_ok=True)
    settings.write_text(MYPY_SETTINGS)
    # In one library the engine's calls can be inlined. With one for each game, a change recompiles only its game.
    linking = {"separate": groups} if os.environ["RANDOLPH_COMPILE"] == "each" else {"group_name": CORE_LIBRARY}
    return mypycify(
        [f"--config-file={settings}", *(module for files, _ in groups for module in files)],
        opt_level=os.environ.get("RANDOLPH_OPT_LEVEL", "3"),
        debug_level="0",
        **linking,
    )


setup(cmdclass={"build_py": BuildWithBook}, ext_modules=compiled_modules(), setup_requires=["mypy"] * COMPILING)
