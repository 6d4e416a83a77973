"""Writes what a static page needs to play: the host script, the worker, the widgets, Pyodide and the archives."""

import html
import json
import re
import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from randolph_sim.build import archives, naming, sources, vendor
from randolph_sim.build.errors import BuildError
from randolph_sim.games.listing import listings
from randolph_sim.locator import PACKAGE_DIR

WEB_DIR = Path(__file__).parent / "web"
WIDGETS = ("board", "exercise", "lab", "my_games", "cells", "cell_editor", "cell_worker")
MODULES = {  # by the attribute that asks for each, as in web/host/page.js
    "data-randolph": "board.js",
    "data-randolph-lab": "lab.js",
    "data-randolph-exercise": "exercise.js",
    "data-randolph-games": "my_games.js",
    "data-cell": "cells.js",
}
FOR_BOARDS = ("worker.js", "pyodide.js", "pyodide-asm.js", "pyodide.wasm", "start.zip", "library.tar.xz", "core.tar.xz")
LIVE_CELL = re.compile(r'<div class="cell(?: [^"]*)? tag_live(?: [^"]*)?"')
SPEC_ATTRIBUTE = re.compile(r"""<div\b[^>]*?\sdata-randolph(?:-lab|-exercise)?=(?:"([^"]*)"|'([^']*)')""")


def write_runtime(
    folder: Path, game_folders: Iterable[Path], report: Callable[[str], None], cells: bool = True
) -> dict[str, str]:
    """Fill `folder`. Returns the files that scripts fetch, each under a name with its hash, by their plain names."""
    from randolph_sim.widgets import assets

    contents = {f"{name}.js": assets.script(name).encode() for name in ("worker", *WIDGETS)}
    contents |= {name: path.read_bytes() for name, path in _python(list(game_folders), report, cells).items()}
    names = {name: naming.hashed(name, content) for name, content in contents.items()}
    (folder / "games" / "sources").mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        (folder / names[name]).write_bytes(content)

    # Pages link to these, so they get their hashes when the pages are finished.
    table = json.dumps({name: [names[name], len(content)] for name, content in contents.items()})
    (folder / "host.js").write_bytes(f"self.randolphFiles = {table};\n{assets.script('host')}".encode())
    (folder / "widgets.css").write_bytes(assets.stylesheet().encode())
    for file in sources.files_under(WEB_DIR):
        shutil.copyfile(file, folder / file.name)
    return names


def _python(game_folders: list[Path], report: Callable[[str], None], cells: bool) -> dict[str, Path]:
    pyodide = vendor.fetch(vendor.PYODIDE, report)
    core = _read("randolph_sim", _by_name(sources.browser_core()))
    chardet = _read("chardet", vendor.chardet_files())
    games = {
        sources.slug_of(game): _read("randolph_sim/games", sources.game_files(game, browser=True))
        for game in game_folders
    }
    every_game = _read(
        "randolph_sim", _by_name(sources.browser_modules_of_games())
    )  # so that all books share a library
    for_boards = {name: content for files in (core, every_game, *games.values()) for name, content in files.items()}
    start, library, codecs = archives.small_library(pyodide, for_boards, chardet)
    script, wasm = archives.unlinked(pyodide)
    files = {
        # Not .mjs, which many hosts send with a type that browsers refuse to run.
        "pyodide.js": pyodide / "pyodide.mjs",
        "pyodide-asm.js": script,
        "pyodide.wasm": wasm,
        "start.zip": start,
        "library.tar.xz": library,
        "codecs.tar.xz": codecs,
        "chardet.tar.xz": archives.of_sources(chardet),
        "whole-library.zip": archives.whole_library(pyodide),
        **archives.of_bytecode({"core.tar.xz": core} | {_game_archive(slug): games[slug] for slug in games}, pyodide),
    }
    if cells:  # which get sources, so that a reader can look into them
        listed = {"randolph_sim/cells/games.json": json.dumps(listings()).encode()}
        files["cells.tar.xz"] = archives.of_sources(
            core | _read("randolph_sim", _by_name(sources.cell_files())) | listed
        )
        files |= {f"games/sources/{slug}.tar.xz": archives.of_sources(games[slug]) for slug in games}
        files["pyodide-lock.json"] = pyodide / "pyodide-lock.json"
    return files


def fetched_by(page: str) -> list[str]:
    """The plain names of what a page's host fetches before its reader does anything."""
    games = games_on(page)
    modules = [module for sign, module in MODULES.items() if re.search(rf"<div\b[^>]*?\s{sign}[=\s>]", page)]
    return [*modules, *(FOR_BOARDS if games else ()), *map(_game_archive, games)]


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


def host_attributes(games: list[str], notebook: str) -> dict[str, str]:
    """The attributes of the `<script>` that loads `host.js`. Being async, it starts the worker before the CSS is in."""
    return {"async": "async", "fetchpriority": "high", "data-games": " ".join(games), "data-notebook": notebook}


def _game_archive(slug: str) -> str:
    return f"games/{slug}.tar.xz"


def _by_name(files: Iterable[Path]) -> dict[str, Path]:
    return {path.relative_to(PACKAGE_DIR).as_posix(): path for path in files}


def _read(prefix: str, files: Mapping[str, Path]) -> dict[str, bytes]:
    return {f"{prefix}/{name}": path.read_bytes() for name, path in files.items()}
