"""`python -m tools.store_pictures PACKAGE SLUG…` stores the pictures that a game's `art.PICTURES` names.

PACKAGE is the unpacked npm package `openmoji`. `svgo` must be on the path, to make the pictures small.
"""

import json
import re
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from randolph_sim.games import catalog

NOTICE = {
    "credit": "All emojis designed by OpenMoji (https://openmoji.org), the open-source emoji and icon project.",
    "licence": "CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/); see ../_openmoji/LICENSE.txt",
    "changes": "Minified, with coordinates rounded. The game may mirror, tilt and recolour them.",
}


def main(package, *slugs):
    package = Path(package)
    index = json.loads((package / "data" / "openmoji.json").read_text())
    codes = {entry["annotation"]: entry["hexcode"] for entry in reversed(index)}  # the standard emoji, of two namesakes
    source = f"openmoji {json.loads((package / 'package.json').read_text())['version']}"
    for slug in slugs:
        art = import_module(f"{catalog.package(slug)}.ui.art")
        with tempfile.TemporaryDirectory() as folder:
            files = {name: Path(folder, f"{codes[name]}.svg") for name in sorted(art.PICTURES)}
            for file in files.values():
                file.write_text((package / "color" / "svg" / file.name).read_text())
            subprocess.run(
                ["svgo", "--quiet", "--multipass", "--precision", "1", "--folder", folder], check=True, timeout=600
            )
            pictures = {name: inner(name, file.read_text()) for name, file in files.items()}
        content = json.dumps({"source": source, **NOTICE, "pictures": pictures}, indent=0)
        Path(art.__file__).with_name("pictures.json").write_text(content + "\n")


def inner(name, svg):
    markup = re.sub(r'</?svg[^>]*>| stroke-miterlimit="[^"]*"', "", svg)
    if re.search(r"\bid=|url\(|<style|href", markup):
        sys.exit(f"The picture '{name}' uses ids or styles, which would clash in a page. Choose another.")
    return re.sub(r'#[0-9A-F]{6}"', lambda colour: colour[0].lower(), markup)


if __name__ == "__main__":
    main(*sys.argv[1:])
