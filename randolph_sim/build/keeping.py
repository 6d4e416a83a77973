"""Copies the notebooks to a reader's folder, where one that has been edited or run is never replaced."""

import json
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from randolph_sim.errors import RandolphError, quoted
from randolph_sim.writing import write_whole

FOLDER = "notebooks"  # in the built book
SEAL = "randolph_seal"  # in a notebook's metadata; a checksum of all the rest


def sealed(notebook: dict[str, Any]) -> bytes:
    def written(seal: str) -> bytes:
        whole = {**notebook, "metadata": {**notebook["metadata"], SEAL: seal}}
        return (json.dumps(whole, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()

    return written(f"{zlib.crc32(written('')):08x}")


def prepare(out: Path) -> None:
    """Find out now, and not after minutes of work, that the folder cannot be written."""
    try:
        if out.exists() and not out.is_dir():
            raise RandolphError(f"{quoted(str(out))} is a file. Choose a folder for the notebooks.")
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise _refusal(out, error) from None


def copy_out(made: Path, out: Path, report: Callable[[str], None]) -> None:
    try:
        for notebook in sorted(made.glob("*.ipynb")):
            if _is_replaceable(target := out / notebook.name):
                write_whole(target, notebook.read_text(encoding="utf-8"))
            else:
                report(f"{notebook.name} has been edited or run, and was left as it is. Move it away to get a new one.")
    except OSError as error:
        raise _refusal(out, error) from None


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return not path.exists()
    try:
        content = path.read_bytes()
        return not content or content == sealed(json.loads(content))
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return False


def _refusal(out: Path, error: OSError) -> RandolphError:
    return RandolphError(f"The notebooks cannot be written to {quoted(str(out))}: {error.strerror}.")
