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
from randolph_sim.locator import PACKAGE_DIR

WEB_DIR = Path(__file__).parent / "web"
WIDGETS = ("board", "exercise", "lab", "my_games")
GAME_LIST = "data-randolph-games="
SPEC_ATTRIBUTE = re.compile(r"""<div\b[^>]*?\sdata-randolph(?:-lab|-exercise)?=(?:"([^"]*)"|'([^']*)')""")


def write_runtime(folder: Path, game_folders: Iterable[Path], report: Callable[[str], None]) -> str:
    """Fill `folder`, and return the version that pages add to its addresses so that no browser keeps a stale file."""
    from randolph_sim.widgets import assets

    folder.mkdir(parents=True, exist_ok=True)
    for script in sources.files_under(WEB_DIR):
        shutil.copyfile(script, folder / script.name)
    for name in WIDGETS:
        (folder / f"{name}.js").write_text(assets.script(name), encoding="utf-8")
    (folder / "widgets.css").write_text(assets.stylesheet(), encoding="utf-8")

    core = {path.relative_to(PACKAGE_DIR).as_posix(): path for path in sources.browser_core()}
    _write_zip(folder / "core.zip", "randolph_sim", core)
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


def host_attributes(games: list[str], version: str) -> dict[str, str]:
    """The attributes of the `<script>` that loads `host.js`. Being async, it starts the worker before the CSS is in."""
    return {
        "async": "async",
        "data-games": " ".join(games),
        "data-pyodide": vendor.PYODIDE.folder_name,
        "data-version": version,
    }


def _write_zip(target: Path, prefix: str, files: Mapping[str, Path]) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for name, path in files.items():
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(f"{prefix}/{name}"), path.read_bytes(), zipfile.ZIP_DEFLATED)
