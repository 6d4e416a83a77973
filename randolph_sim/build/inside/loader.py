"""The first module of a page's Python, as `randolph_loader`. Before it unpacks the library, there is none to import."""

import _lzma
import encodings
import os
import sys
import zipimport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec

HOME = os.environ.get("HOME", "")
BLOCK = 512  # of a tar file
SEPARATOR = "\x1f"  # which JSON never holds
WHOLE_LIBRARY = "/lib/whole.zip"
FETCH_WHOLE_LIBRARY = "/dev/library"  # reading it makes the worker fetch that file


def unpack(path: str) -> None:
    """Unpack a .tar.xz file into the home folder, and remove it. Importing `tarfile` would take longer than this."""
    with open(path, "rb") as file:
        decompressor = _lzma.LZMADecompressor()
        tar = decompressor.decompress(file.read())
    os.remove(path)
    if not decompressor.eof:
        raise EOFError("an archive was cut short")
    at, folders = 0, set()
    while tar[at]:
        name, prefix = (tar[at + start : at + end].rstrip(b"\0").decode() for start, end in ((0, 100), (345, 500)))
        size, target = int(tar[at + 124 : at + 135], 8), os.path.join(HOME, prefix, name)
        if (folder := os.path.dirname(target)) not in folders:
            os.makedirs(folder, exist_ok=True)
            folders.add(folder)
        with open(target, "wb", buffering=0) as output:
            output.write(tar[at + BLOCK : at + BLOCK + size])
        at += BLOCK + size + -size % BLOCK
    for finder in filter(None, sys.path_importer_cache.values()):
        if not isinstance(finder, zipimport.zipimporter):
            finder.invalidate_caches()  # type: ignore[attr-defined]


class WholeLibrary:
    """Finds a module that was left out. Only the library itself can ask for one, from inside a function."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        with open(f"{HOME}/left-out.txt", encoding="utf-8") as file:
            if name not in file.read().split():
                return None
        if not os.path.exists(WHOLE_LIBRARY):
            try:
                with open(FETCH_WHOLE_LIBRARY, "rb", buffering=0) as device:
                    device.read(1)
            except OSError:
                raise ImportError(f"the module {name} could not be fetched. Check the connection") from None
        return zipimport.zipimporter("/".join([WHOLE_LIBRARY, *name.split(".")[:-1]])).find_spec(name)


def use_small_library(first_module: str) -> None:
    sys.path.insert(0, HOME)
    encodings.__path__.append(f"{HOME}/encodings")
    sys.meta_path.append(WholeLibrary())
    __import__(first_module)


def call(request: str) -> str:
    """Calls a module's function with texts, and gives "+" and its result, or "-" and its error."""
    module, function, *arguments = request.split(SEPARATOR)
    try:
        return "+" + (getattr(__import__(module, fromlist=[function]), function)(*arguments) or "")
    except BaseException as error:
        return f"-{type(error).__name__}: {error}".encode(errors="replace").decode()
