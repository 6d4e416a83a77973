"""Names the book's scripts, styles, fonts and archives by their hashes, so that no page can mix two builds' files."""

import hashlib
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote

SERVICE_WORKER = "service-worker.js"  # at the root, because it answers only for its own folder and below
SERVED = "_static/randolph/served.js"  # keeps its name, for `randolph serve` answers it with a script of its own
SEARCH_INDEX = "searchindex.js"
HASH_DIGITS = 12  # web/offline/store.js knows these names too
HASHED = re.compile(rf"_static/.*\.[0-9a-f]{{{HASH_DIGITS}}}\.[^/]+")
IN_PAGE = re.compile(r'(\s(?:src|href)=")([^"?#:]+)(?:\?[^"#]*)?(?=["#])')
IN_STYLE = re.compile(r"""((?:url\(|@import\s+(?=["']))["']?)([^"'()?#:]+)(?:\?[^"'()#]*)?(?=["')#])""")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:HASH_DIGITS]


def hashed(name: str, content: bytes) -> str:
    """As in games/iago.3f2a09c1d4e7.tar.xz."""
    folder, file = posixpath.split(name)
    stem, dot, suffixes = file.partition(".")
    return posixpath.join(folder, f"{stem}.{digest(content)}{dot}{suffixes}")


class Namer:
    """Renames files as they are found to be linked. Names are paths from the book's root."""

    def __init__(self, book: Path) -> None:
        self._book = book
        self._renamed: dict[str, str] = {}
        self._links: dict[str, set[str]] = {}  # by new name

    def relink(self, name: str, text: str) -> tuple[str, set[str]]:
        """A page or a style sheet with its links renamed, and the files that it loads, at any remove."""
        folder = posixpath.dirname(name)
        loaded: set[str] = set()

        def replace(link: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(folder, unquote(link[2])))
            if not (new := self.rename(target)):
                if "src" in link[1] and target != SERVED and self._exists(target):
                    loaded.add(target)
                return link[0]
            loaded.update(self._with_links(new))
            return link[1] + quote(posixpath.relpath(new, folder or "."))

        return (IN_STYLE if name.endswith(".css") else IN_PAGE).sub(replace, text), loaded

    def rename(self, name: str) -> str | None:
        """The new name, if it is a file that gets one."""
        is_static = name == SEARCH_INDEX or (name.startswith("_static/") and not name.endswith(".html"))
        if is_static and name != SERVED and name not in self._renamed and self._exists(name):
            path, links = self._book / name, set[str]()
            content = path.read_bytes()
            path.unlink()
            if name.endswith(".css"):
                text, links = self.relink(name, content.decode())
                content = text.encode()
            new = self._renamed[name] = hashed(f"_static/{name.removeprefix('_static/')}", content)
            self._links[new] = links
            (self._book / new).write_bytes(content)
        return self._renamed.get(name)

    def _exists(self, name: str) -> bool:
        return not name.startswith(("/", "..")) and (self._book / name).is_file()

    def _with_links(self, name: str) -> Iterator[str]:
        yield name
        yield from self._links[name]
