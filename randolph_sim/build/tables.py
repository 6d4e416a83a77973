"""Lets a static book use the tables of a server. It gets their page, so that finished games go to its own My games."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from randolph_sim.build import installing, naming
from randolph_sim.errors import RandolphError, quoted

FOLDER = "tables"


def checked_url(url: str) -> str:
    """The tables' folder on the server whose book is at `url`."""
    checked = installing.checked_url(url, "--tables-url")
    if "?" in checked or "#" in checked:
        raise RandolphError(f"--tables-url takes the address of the server's book, with no ? or #, not {quoted(url)}.")
    parts = urlsplit(checked)
    return parts._replace(path=f"{parts.path.rstrip('/').removesuffix(f'/{FOLDER}')}/{FOLDER}/").geturl()


def write(book: Path, server: str) -> None:
    from randolph_sim.widgets import table_page

    (book / FOLDER).mkdir()
    (book / FOLDER / "index.html").write_text(table_page.html(server), encoding="utf-8")
    page = f'new URL("../../{FOLDER}/", document.currentScript.src).href'
    script = f"window.randolphTables = {{ server: {json.dumps(server)}, page: {page} }};\n"
    (book / naming.SERVED).write_text(script, encoding="utf-8")
