"""Makes bytecode for the build. It runs in Pyodide, because only Pyodide's own Python writes bytecode that it reads."""

import importlib
import marshal
import pickle
import sys
import zipfile
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path

Files = dict[str, bytes]

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # the header of bytecode that has no source
AT_START = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")  # all that Python needs to start
FOR_CELLS = ("encodings.cp437", "fractions", "hashlib", "html", "importlib.resources", "pkgutil", "statistics")


def compiled(files: Files, folder: str = "", optimize: int = 0) -> Files:
    """The files, with bytecode in place of each module."""
    done = {name: data for name, data in files.items() if not name.endswith(".py")}
    for name in sorted(files.keys() - done.keys()):
        code = compile(files[name], folder + name, "exec", dont_inherit=True, optimize=optimize)
        done[f"{name}c"] = UNCHECKED + marshal.dumps(code)
    return done


def each_compiled(groups: dict[str, Files]) -> dict[str, Files]:
    """A game's spec.py stays as it is, because the catalog knows a game by that file."""
    done = {}
    for group, files in groups.items():
        specs = {name: data for name, data in files.items() if name.endswith("/spec.py") and name.count("/") == 3}
        done[group] = specs | compiled({name: data for name, data in files.items() if name not in specs})
    return done


def whole_library(loader: bytes) -> Files:
    """All of the library. What a live cell imports at its start is compiled, and keeps its docstrings."""
    library = _sources()
    first = {name: library.pop(name) for name in _loaded_after(FOR_CELLS)}
    return library | compiled({**first, "randolph_loader.py": loader}, f"{LIBRARY}/")


def small_library(loader: bytes, for_boards: list[str], for_files: list[str]) -> dict[str, Files]:
    """What Python needs to start, what the first modules need, and what more the second ones and the codecs need."""
    library = _sources()
    packages = {_module(name).partition(".")[0] for name in _loaded()} - {"encodings"}
    for module in [module for module in sys.modules if module.partition(".")[0] in packages]:
        del sys.modules[module]  # so that what is imported again shows what it needs
    boards = {name for name in _loaded_after(for_boards) if not name.startswith("encodings/")}
    files = {*_loaded_after(for_files), *(name for name in library if name.startswith("encodings/"))}
    files -= {*boards, *AT_START}

    def part(names: Iterable[str]) -> Files:
        return compiled({name: library[name] for name in names}, f"{LIBRARY}/", optimize=2)

    left_out = sorted(_module(name) for name in library.keys() - boards if name.endswith(".py"))
    return {
        "start": part(AT_START) | compiled({"randolph_loader.py": loader}),
        "boards": part(boards) | {"left-out.txt": "\n".join(left_out).encode()},
        "files": part(files),
    }


def _sources() -> Files:
    with zipfile.ZipFile("/sources.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _loaded() -> set[str]:
    """The library's files that have been imported, by their sources' names. Frozen modules need no file."""
    origins = (getattr(module.__spec__, "origin", None) or "" for module in list(sys.modules.values()))
    return {origin.removeprefix(f"{LIBRARY}/").removesuffix("c") for origin in origins if origin.startswith(LIBRARY)}


def _loaded_after(modules: Iterable[str]) -> set[str]:
    for module in modules:
        importlib.import_module(module)
    return _loaded()


if __name__ == "__main__":
    job, arguments = pickle.loads(Path("/request").read_bytes())
    Path("/result").write_bytes(pickle.dumps(globals()[job](*arguments), protocol=4))
