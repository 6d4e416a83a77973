"""The archives that a page's Python unpacks. Each is made once, and then found in the cache by what it is made from."""

import ast
import hashlib
import io
import lzma
import pickle
import sys
import tarfile
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

from randolph_sim.build import unlinking, vendor
from randolph_sim.locator import cache_dir
from randolph_sim.writing import replacing

Files = Mapping[str, bytes]

HERE = Path(__file__).parent
LOADER = HERE / "inside" / "loader.py"
TOOLS = (Path(__file__), HERE / "compile.mjs", HERE / "inside" / "compiler.py", LOADER)
UNUSED_SECONDS = 30 * 24 * 3600  # after which an archive leaves the cache
# A small dictionary, because the page's Python must find the memory for it. Nothing here is aligned: `pb`.
XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**20, "pb": 0}]


def folder() -> Path:
    return cache_dir() / "archives"


def of_sources(files: Files) -> Path:
    """A .tar.xz file. One stream for all the files is a quarter smaller than a zip."""
    return _cached(["sources", *_flat(files)], lambda: _tar_xz(files))


def of_bytecode(groups: Mapping[str, Files], pyodide: Path) -> dict[str, Path]:
    """For each group, a .tar.xz file with bytecode in place of its modules, which a page would be slow to compile."""

    def ingredients(name: str) -> list[str | bytes]:
        return ["bytecode", *_flat(groups[name])]

    @cache
    def compiled() -> Any:
        """All that are missing at once, since Pyodide takes longer to start than to compile a game."""
        missing = {name: files for name, files in groups.items() if not _path(ingredients(name)).is_file()}
        return _compile(pyodide, whole_library(pyodide), "each_compiled", missing)

    def archive(name: str) -> Path:
        return _cached(ingredients(name), lambda: _tar_xz(compiled()[name]))

    return {name: archive(name) for name in groups}


def unlinked(pyodide: Path) -> tuple[Path, Path]:
    """Emscripten's script and the WebAssembly, as pages get them."""

    @cache
    def parts() -> tuple[str, bytes]:
        script, loader = ((pyodide / name).read_bytes().decode() for name in ("pyodide.asm.mjs", "pyodide.mjs"))
        return unlinking.unlink(script, loader, (pyodide / "pyodide.asm.wasm").read_bytes())

    tool = Path(unlinking.__file__).read_bytes()
    return _cached(["script", tool], lambda: parts()[0].encode()), _cached(["wasm", tool], lambda: parts()[1])


def whole_library(pyodide: Path) -> Path:
    """Python's library as a zip, for live cells."""
    library = pyodide / "python_stdlib.zip"
    return _cached(["whole"], lambda: _zip(_compile(pyodide, library, "whole_library", LOADER.read_bytes())))


def small_library(pyodide: Path, for_boards: Files, for_files: Files) -> tuple[Path, Path, Path]:
    """The zip that Python starts from, the library that `for_boards` imports, and what more opening a file needs."""
    wanted = [library_imports(pyodide, for_boards), library_imports(pyodide, for_files)]

    @cache
    def parts() -> Any:
        return _compile(pyodide, whole_library(pyodide), "small_library", LOADER.read_bytes(), *wanted)

    return (
        _cached(["start"], lambda: _zip(parts()["start"], zipfile.ZIP_STORED)),
        _cached(["boards", repr(wanted)], lambda: _tar_xz(parts()["boards"])),
        _cached(["files", repr(wanted)], lambda: _tar_xz(parts()["files"])),
    )


def library_imports(pyodide: Path, files: Files) -> list[str]:
    """What these modules may import from Python's library as they run, inside their functions too."""
    modules = {name: source for name, source in files.items() if name.endswith(".py")}

    def find() -> bytes:
        with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
            known = {
                name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in library.namelist()
            }
        named = {found for name, source in modules.items() for found in _imports(ast.parse(source, name).body)}
        return " ".join(sorted(named & (known | sys.stdlib_module_names))).encode()

    return _cached(["imports", *_flat(modules)], find).read_text(encoding="utf-8").split()


def _imports(statements: Iterable[ast.AST]) -> Iterator[str]:
    for node in statements:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)  # which may be modules too
        elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            yield from _imports(node.orelse)
        elif not isinstance(node, ast.expr):
            yield from _imports(ast.iter_child_nodes(node))


def drop_unused() -> None:
    for path in folder().iterdir():
        if path.stat().st_mtime < time.time() - UNUSED_SECONDS:
            path.unlink(missing_ok=True)


def _path(ingredients: Iterable[str | bytes]) -> Path:
    total = hashlib.sha256(vendor.PYODIDE.sha512.encode())
    for part in (*(tool.read_bytes() for tool in TOOLS), *ingredients):
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return folder() / total.hexdigest()[:20]


def _cached(ingredients: Iterable[str | bytes], make: Callable[[], bytes]) -> Path:
    path = _path(ingredients)
    if not path.is_file():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=3 * vendor.TOOL_SECONDS):
            if not path.is_file():
                content = make()
                with replacing(path) as scratch:
                    scratch.write_bytes(content)
    path.touch()
    return path


def _flat(files: Files) -> Iterator[str | bytes]:
    return (part for entry in sorted(files.items()) for part in entry)


def _compile(pyodide: Path, library: Path, job: str, *arguments: object) -> Any:
    request = pickle.dumps((job, arguments), protocol=4)
    return pickle.loads(vendor.run_script(HERE / "compile.mjs", [pyodide, library], request))


def _tar_xz(files: Files) -> bytes:
    """A bare TarInfo has a fixed date, so the same files give the same bytes. Like files pack better side by side."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT, encoding="utf-8") as tar:
        for name in sorted(files, key=lambda name: (Path(name).suffix, name)):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            tar.addfile(entry, io.BytesIO(files[name]))
    return lzma.compress(buffer.getvalue(), check=lzma.CHECK_CRC32, filters=XZ)


def _zip(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], method)
    return buffer.getvalue()
