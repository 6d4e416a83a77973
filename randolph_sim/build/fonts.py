"""Cuts a font down to the characters that the book uses."""

import logging
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset

NOTICES = [0, 13, 14]  # a font's copyright and licence. A cut font may not keep a reserved name.


def write_subset(font: Path, characters: Iterable[str], target: Path) -> None:
    """As WOFF, since WOFF2 would need Brotli to save a kilobyte or two."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    options = subset.Options(flavor="woff", hinting=False, name_IDs=NOTICES)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    with subset.load_font(str(font), options) as loaded:
        subsetter.subset(loaded)
        subset.save_font(loaded, str(target), options)
