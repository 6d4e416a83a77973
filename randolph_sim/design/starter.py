"""The file that `randolph new` writes."""

import keyword
import re
import sys
from pathlib import Path
from string import Template

from randolph_sim.design.loading import check_slug
from randolph_sim.errors import RandolphError, quoted

TAKEN = {*sys.stdlib_module_names, "randolph_sim"}  # such a file would hide the module from any script beside it


def write(name: str) -> Path:
    """`name` may have a folder before it, and `.py` after it."""
    path = Path(name.removesuffix(".py") + ".py").expanduser()
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]{0,19}([-_][A-Za-z0-9]{1,20}){0,3}", path.stem):
        raise RandolphError(
            f"A game's name is up to four short words of letters and digits, as in two-dice, not {quoted(name)}."
        )
    words = re.split("[-_]", path.stem.lower())
    slug, title = "-".join(words), " ".join(word.capitalize() for word in words)
    check_slug(slug)
    if path.stem in TAKEN or keyword.iskeyword(title):
        raise RandolphError(f"Python has its own use for the name {quoted(path.stem)}. Choose another.")
    template = Template(Path(__file__).with_suffix(".txt").read_text(encoding="utf-8"))
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(template.substitute(slug=slug, title=title, name=title.replace(" ", "")))
    except FileExistsError:
        raise RandolphError(f"{quoted(str(path))} exists, and was left as it is. Choose another name.") from None
    except OSError as error:
        raise RandolphError(f"{quoted(str(path))} cannot be written: {error.strerror}.") from None
    return path
