"""`python -m tools.bundle` bundles each widget's JavaScript with esbuild, into randolph_sim/widgets/bundles."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from randolph_sim import locator
from randolph_sim.widgets import assets

ENTRIES = {
    "board": "web/board/widget.js",
    "table": "web/table/page.js",
    "exercise": "web/exercise.js",
    "today": "web/today.js",
    "my_games": "web/my_games.js",
    "address": "randolph_sim/widgets/static/address.js",
    "designers_lab": "randolph_sim/widgets/static/designers_lab.js",
    "lab": "randolph_sim/widgets/static/lab.js",
    "slider_names": "randolph_sim/widgets/static/slider_names.js",
    "upload": "randolph_sim/widgets/static/upload.js",
    "cell_worker": "web/cells/worker.js",
    "cells": "web/cells/page.js",
    "cell_editor": "web/cells/editor.js",
    "host": "web/host/page.js",
    "worker": "web/host/worker.js",
    "service_worker": "web/offline/service_worker.js",
}
CLASSIC = (ENTRIES["host"], ENTRIES["service_worker"])  # which are not loaded as modules
OPTIONS = ("--bundle", "--minify", "--target=es2022", "--log-level=warning")
PACKAGE = re.compile(r"(.*node_modules/((?:@[^/]+/)?[^/]+))/")
ESBUILD = shutil.which("esbuild", path=locator.root() / "node_modules" / ".bin")


def bundle(esbuild: str, entry: str) -> str:
    root = locator.root()
    with tempfile.TemporaryDirectory() as folder:
        script, report = Path(folder, "script.js"), Path(folder, "report.json")
        form = "--format=iife" if entry in CLASSIC else "--format=esm"
        command = [esbuild, entry, *OPTIONS, form, f"--outfile={script}", f"--metafile={report}"]
        subprocess.run(command, cwd=root, check=True, timeout=120)
        inputs = json.loads(report.read_text(encoding="utf-8"))["inputs"]
        packages = {found[2]: root / found[1] for found in map(PACKAGE.match, inputs) if found}
        # The lock file stands for the packages, because a checkout that only builds the book has not installed them.
        sources = [name for name in inputs if not PACKAGE.match(name)] + ["package-lock.json"] * bool(packages)
        return f"{assets.header(root, sorted(sources))}\n{script.read_text(encoding='utf-8')}{notices(packages)}"


def notices(packages: dict[str, Path]) -> str:
    """The licences of the packages in a bundle, as comments. Packages with the same text share one."""
    holders: dict[str, list[str]] = {}
    for name, folder in sorted(packages.items()):
        holders.setdefault((folder / "LICENSE").read_text(encoding="utf-8").strip(), []).append(name)
    return "".join(f"/*! {', '.join(names)}\n\n{text}\n*/\n" for text, names in holders.items())


def main() -> None:
    if ESBUILD is None:
        sys.exit("esbuild is not installed. Run `npm ci` first.")
    for name, entry in ENTRIES.items():
        (assets.BUNDLES / f"{name}.js").write_text(bundle(ESBUILD, entry), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
