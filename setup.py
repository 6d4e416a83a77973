"""Puts the book and the data into the wheel. With RANDOLPH_COMPILE=1, also compiles the rules and bots with mypyc."""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_py import build_py

PACKAGE = Path("randolph_sim")
BUNDLED = ("_config.yml", "_toc.yml", "book", "data")
COMPILED = ("engine/*.py", "bots/*.py", "games/*/*.py")  # a game's own folders are not compiled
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
    if os.environ.get("RANDOLPH_COMPILE") != "1" or {"editable_wheel", "develop"} & set(sys.argv):
        return []
    if not {"bdist_wheel", "build", "build_ext", "install"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    sources = [path for pattern in COMPILED for path in sorted(PACKAGE.glob(pattern))]
    chosen = [str(path) for path in sources if path.name not in ("__init__.py", "spec.py")]
    level = os.environ.get("RANDOLPH_OPT_LEVEL", "3")
    settings = Path("build", "mypyc.ini")
    settings.parent.mkdir(exist_ok=True)
    settings.write_text(MYPY_SETTINGS)
    return mypycify(
        [f"--config-file={settings}", *chosen], opt_level=level, debug_level="0", group_name="randolph_sim._compiled"
    )


setup(
    cmdclass={"build_py": BuildWithBook},
    ext_modules=compiled_modules(),
    setup_requires=["mypy"] if os.environ.get("RANDOLPH_COMPILE") == "1" else [],
)
