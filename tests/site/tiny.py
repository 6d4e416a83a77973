"""A book of a few lines, with the real settings and style, for testing the builder and the server."""

import shutil
import sys
from pathlib import Path

from randolph_sim import locator
from randolph_sim.build import archives, vendor

TOC = "format: jb-book\nroot: index\nchapters:\n  - glob: chapters/*\n"
FRONT_MATTER = "---\nfile_format: mystnb\nkernelspec: {name: python3, display_name: Python 3}\n---\n"


def notebook(prose: str, *cells: str) -> str:
    return FRONT_MATTER + prose + "".join(f"\n\n```{{code-cell}} ipython3\n{cell}\n```" for cell in cells) + "\n"


def write_book(root: Path, pages: dict[str, str]) -> Path:
    shutil.copytree(locator.book_dir() / "_static", root / "book" / "_static")
    shutil.copyfile(locator.root() / "_config.yml", root / "_config.yml")
    (root / "_toc.yml").write_text(TOC)
    (root / "data").mkdir()
    for name, text in {"index.md": "# A tiny book\n", "chapters/00-plain.md": "# Plain\n", **pages}.items():
        (root / "book" / name).parent.mkdir(exist_ok=True)
        (root / "book" / name).write_text(text)
    return root


def new_cache(folder: Path) -> Path:
    """A cache that is empty but for the npm packages, which would take a download, and the archives made from them."""
    for package in vendor.PACKAGES:
        shutil.copytree(vendor.fetch(package, print), folder / "npm" / package.folder_name)
    archives.folder().mkdir(exist_ok=True)
    (folder / "archives").symlink_to(archives.folder())
    return folder


def serve_command(root: Path, port: int = 0, **options: object) -> list[str]:
    imports = "import pathlib, sys; from randolph_sim.server.serve import serve"
    call = f"serve({port}, False, root=pathlib.Path(sys.argv[1]), **{options!r})"
    return [sys.executable, "-c", f"{imports}; {call}", str(root)]
