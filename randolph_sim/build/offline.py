"""What makes the book an app: its manifest, and its service worker with the catalogue of its files."""

import gzip
import json
import re
from collections.abc import Mapping, Set
from pathlib import Path

from randolph_sim.build import naming

MANIFEST = "manifest.webmanifest"
PAPER = "#faf5e9"
ICONS = {  # tools/store_icons.py makes them from the logo
    "_static/icons/icon-192.png": {"sizes": "192x192", "purpose": "any"},
    "_static/icons/icon-512.png": {"sizes": "512x512", "purpose": "any"},
    "_static/icons/maskable-512.png": {"sizes": "512x512", "purpose": "maskable"},
}
APPLE_ICON = "_static/icons/apple-180.png"
TITLE = re.compile(r"<title>(.*?)(?: &#8212; [^<]*)?</title>", re.DOTALL)


def with_app_links(name: str, page: str) -> str:
    """`use-credentials` is for a book behind a password, which a browser would not send for the manifest."""
    root = "../" * name.count("/")
    links = (
        f'<link rel="manifest" href="{root}{MANIFEST}" crossorigin="use-credentials">'
        f'<link rel="apple-touch-icon" href="{root}{APPLE_ICON}">'
    )
    return page.replace("</head>", f"{links}</head>", 1)


def write_manifest(book: Path, namer: naming.Namer) -> None:
    """With no `id`, an app is known by its `start_url`, so two books on one host are two apps."""
    manifest = {
        "name": "Randolph: a playable archive",
        "short_name": "Randolph",
        "description": "Alex Randolph’s board games, to read about and to play.",
        "lang": "en-GB",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [{"src": namer.rename(name), "type": "image/png", **icon} for name, icon in ICONS.items()],
    }
    (book / MANIFEST).write_bytes(json.dumps(manifest, indent=1).encode())


def write_service_worker(book: Path, pages: Mapping[str, str], needs: Mapping[str, Set[str]]) -> None:
    """It answers only for the files in its catalogue, so a server's own pages never come from its cache."""
    from randolph_sim.widgets import assets

    files = {}
    for path in sorted(book.rglob("*")):
        name = path.relative_to(book).as_posix()
        if path.is_file() and not path.name.startswith(".") and name != naming.SERVED:
            content = path.read_bytes()
            files[name] = [naming.digest(content), len(gzip.compress(content, 6))]
    titles = {name: found[1] if (found := TITLE.search(page)) else name for name, page in pages.items()}
    catalogue = {
        "files": files,
        "pages": {name: {"title": titles[name], "needs": sorted(needs[name])} for name in pages},
    }
    text = json.dumps(catalogue, separators=(",", ":"))
    (book / naming.SERVICE_WORKER).write_bytes(f"self.catalogue = {text};\n{assets.script('service_worker')}".encode())
