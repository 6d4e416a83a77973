"""The widgets' JavaScript and CSS. tools/bundle.py makes the scripts, which are committed so that pip needs no Node."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from randolph_sim import locator
from randolph_sim.errors import RandolphError

STATIC = Path(__file__).parent / "static"
BUNDLES = Path(__file__).parent / "bundles"


def header(root: Path, sources: Sequence[str]) -> str:
    """A bundle's first line, which names its sources and holds a hash of them."""
    texts = [(root / name).read_text(encoding="utf-8") for name in sources if (root / name).is_file()]
    digest = hashlib.sha256("\0".join(texts).encode()).hexdigest()[:20]
    return f"// Made by tools/bundle.py, {digest}, from: {' '.join(sources)}"


def script(name: str) -> str:
    """A widget as one module. Where its sources are at hand, a bundle that is behind them is refused."""
    text = (BUNDLES / f"{name}.js").read_text(encoding="utf-8")
    first_line, root = text.partition("\n")[0], locator.root()
    if (root / "web").is_dir() and first_line != header(root, first_line.partition(": ")[2].split()):
        raise RandolphError(
            f"The sources of {name}.js have changed since it was bundled. "
            f"In {root}, run `npm ci` once, and then `.venv/bin/python -m tools.bundle`."
        )
    return text


def stylesheet() -> str:
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sorted(STATIC.glob("*.css")))
