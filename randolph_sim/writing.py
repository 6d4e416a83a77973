"""Writes a file whole or not at all, and touches no other file of the user's."""

import glob
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SCRATCH = ".randolph-new"


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """A name that is free, on the same disk as `path`. Whatever is left under it is removed."""
    scratch = path.with_name(f".{path.name}.{secrets.token_hex(4)}{SCRATCH}")
    try:
        yield scratch
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` once it is complete."""
    target = path.resolve()  # a link stays a link
    with scratch_beside(target) as scratch:
        yield scratch
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)


def write_whole(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(text.encode())


def remove_scratch(path: Path) -> None:
    """What a killed process left beside `path`. Only for one who holds that file's lock."""
    target = path.resolve()
    for left in target.parent.glob(f".{glob.escape(target.name)}.????????{SCRATCH}"):
        left.unlink()
