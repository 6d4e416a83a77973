"""`python -m tools.bundle` bundles each widget's JavaScript with esbuild, into randolph_sim/widgets/bundles."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from randolph_sim import locator
from randolph_sim.widgets import assets

ENTRIES = {
    "board": "web/board/widget.js",
    "exercise": "web/exercise.js",
    "my_games": "web/my_games.js",
    "address": "randolph_sim/widgets/static/address.js",
    "designers_lab": "randolph_sim/widgets/static/designers_lab.js",
    "lab": "randolph_sim/widgets/static/lab.js",
    "slider_names": "randolph_sim/widgets/static/slider_names.js",
    "upload": "randolph_sim/widgets/static/upload.js",
}
OPTIONS = ("--bundle", "--minify", "--format=esm", "--target=es2022", "--log-level=warning")
ESBUILD = shutil.which("esbuild", path=locator.root() / "node_modules" / ".bin")


def bundle(esbuild: str, entry: str) -> str:
    root = locator.root()
    with tempfile.TemporaryDirectory() as folder:
        script, report = Path(folder, "script.js"), Path(folder, "report.json")
        command = [esbuild, entry, *OPTIONS, f"--outfile={script}", f"--metafile={report}"]
        subprocess.run(command, cwd=root, check=True, timeout=120)
        inputs = json.loads(report.read_text(encoding="utf-8"))["inputs"]
        return f"{assets.header(root, sorted(inputs))}\n{script.read_text(encoding='utf-8')}"


def main() -> None:
    if ESBUILD is None:
        sys.exit("esbuild is not installed. Run `npm ci` first.")
    for name, entry in ENTRIES.items():
        (assets.BUNDLES / f"{name}.js").write_text(bundle(ESBUILD, entry), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
