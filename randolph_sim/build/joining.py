"""Joins the style sheets, and the scripts, that stand side by side in a page. Each request delays the first click."""

import posixpath
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from randolph_sim.build import naming

STATIC = r'"(?:\.\./)*(_static/[^"?]+)[^"]*"'
SHEET = rf'<link (?=[^>]*rel="stylesheet")(?![^>]*media=)[^>]*href={STATIC}[^>]*>'
# An error stops the rest of a joined script, and theme.js throws one where storage is forbidden.
SCRIPT = rf"<script src=(?![^>]*/theme\.js){STATIC}></script>"
TAGS = {".css": (SHEET, '<link rel="stylesheet" href="{}">'), ".js": (SCRIPT, '<script src="{}"></script>')}
IMPORT = re.compile(r'@import "([^":]+)";')
CHARSET = re.compile(r'^\ufeff|@charset "[^"]*";')  # the page's own is UTF-8


def join(pages: Mapping[str, str], book: Path) -> dict[str, str]:
    """The pages, with one tag in place of each run. Removes the files that no page links to any longer."""
    joined: dict[tuple[str, ...], str] = {}

    def replace(page: str, suffix: str, run: re.Match[str]) -> str:
        pattern, tag = TAGS[suffix]
        parts = tuple(re.findall(pattern, run[0]))
        if parts not in joined:
            # Named after its parts, so that the service worker knows it again in the next edition.
            joined[parts] = f"_static/joined-{naming.digest(' '.join(parts).encode())[:6]}{suffix}"
            texts = [_style(book, name) if suffix == ".css" else f"{_text(book / name)}\n;" for name in parts]
            (book / joined[parts]).write_bytes("\n".join(texts).encode())
        return tag.format("../" * page.count("/") + joined[parts])

    done = dict(pages)
    for suffix, (pattern, _) in TAGS.items():
        runs = re.compile(rf"{pattern}(?:\s*{pattern})+")
        done = {name: runs.sub(partial(replace, name, suffix), page) for name, page in done.items()}
    for part in {part for parts in joined for part in parts}:
        if not any(part in page for page in done.values()):
            (book / part).unlink()
    return done


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _style(book: Path, name: str) -> str:
    """As it would be written in _static/, and with its imports in place, since only a sheet's start may import."""

    def moved(link: re.Match[str]) -> str:
        return link[1] + posixpath.relpath(posixpath.join(posixpath.dirname(name), link[2]), "_static")

    text = naming.IN_STYLE.sub(moved, CHARSET.sub("", _text(book / name)))
    return IMPORT.sub(lambda rule: _style(book, posixpath.normpath(f"_static/{rule[1]}")), text)
