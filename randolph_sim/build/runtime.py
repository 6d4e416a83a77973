"""Writes what a static page needs to play: the host script, the worker, the widgets, Pyodide and the zips."""

import html
import json
import re
import shutil
import zipfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from randolph_sim.build import sources, vendor
from randolph_sim.build.errors import BuildError
from randolph_sim.games.listing import listings
from randolph_sim.locator import PACKAGE_DIR

WEB_DIR = Path(__file__).parent / "web"
WIDGETS = ("board", "exercise", "lab", "my_games", "cells", "cell_editor", "cell_worker")
GAME_LIST = "data-randolph-games="
LIVE_CELL = re.compile(r'<div class="cell(?: [^"]*)? tag_live(?: [^"]*)?"')
SPEC_ATTRIBUTE = re.compile(r"""<div\b[^>]*?\sdata-randolph(?:-lab|-exercise)?=(?:"([^"]*)"|'([^']*)')""")


def write_runtime(folder: Path, game_folders: Iterable[Path], report: Callable[[str], None], cells: bool = True) -> str:
    """Fill `folder`, and return the version that pages add to its addresses so that no browser keeps a stale file."""
    from randolph_sim.widgets import assets

    folder.mkdir(parents=True, exist_ok=True)
    for script in sources.files_under(WEB_DIR):
        shutil.copyfile(script, folder / script.name)
    for name in WIDGETS:
        (folder / f"{name}.js").write_text(assets.script(name), encoding="utf-8")
    (folder / "widgets.css").write_text(assets.stylesheet(), encoding="utf-8")

    _write_zip(folder / "core.zip", "randolph_sim", _by_name(sources.browser_core()))
    if cells:
        games = {"cells/games.json": json.dumps(listings()).encode()}
        _write_zip(folder / "cells.zip", "randolph_sim", {**_by_name(sources.cell_files()), **games})
    _write_zip(folder / "chardet.zip", "chardet", vendor.chardet_files())
    for game in game_folders:
        files = sources.game_files(game, browser=True)
        _write_zip(folder / "games" / f"{sources.slug_of(game)}.zip", "randolph_sim/games", files)

    version = sources.digest(sources.files_under(folder), vendor.PYODIDE.version)
    shutil.copytree(vendor.fetch(vendor.PYODIDE, report), folder / vendor.PYODIDE.folder_name, dirs_exist_ok=True)
    return version


def games_on(page: str) -> list[str]:
    """The slugs of the games that have a board, a lab or an exercise in a page's HTML."""
    specs = [html.unescape(double or single) for double, single in SPEC_ATTRIBUTE.findall(page)]
    try:
        return sorted({str(json.loads(spec)["game"]) for spec in specs})
    except (ValueError, KeyError, TypeError):
        raise BuildError("a board's spec is not a JSON object that names its game") from None


def mark_cells(page: str) -> str:
    """Gives each cell that is tagged `live` the attribute by which the page's script finds it."""
    return LIVE_CELL.sub(r"\g<0> data-cell", page)


def as_picture(output: str) -> str:
    """A live cell's output from the build, with any board in it left as its picture: the cell's Run starts it."""
    return SPEC_ATTRIBUTE.sub('<div class="rnd" data-picture', output)


def host_attributes(games: list[str], version: str, notebook: str) -> dict[str, str]:
    """The attributes of the `<script>` that loads `host.js`. Being async, it starts the worker before the CSS is in."""
    return {
        "async": "async",
        "data-games": " ".join(games),
        "data-notebook": notebook,
        "data-pyodide": vendor.PYODIDE.folder_name,
        "data-version": version,
    }


def _by_name(files: Iterable[Path]) -> dict[str, Path]:
    return {path.relative_to(PACKAGE_DIR).as_posix(): path for path in files}


def _write_zip(target: Path, prefix: str, files: Mapping[str, Path | bytes]) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for name, file in files.items():
            content = file if isinstance(file, bytes) else file.read_bytes()
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(f"{prefix}/{name}"), content, zipfile.ZIP_DEFLATED)
