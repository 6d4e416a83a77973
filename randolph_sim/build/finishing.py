"""The last pass over a typeset book: makes it light, names its files by their hashes, and readies it to go offline."""

from collections.abc import Callable, Mapping
from pathlib import Path

from randolph_sim.build import extension, joining, maths, naming, offline, runtime, slimming
from randolph_sim.games import printing


def finish(book: Path, runtime_names: Mapping[str, str], report: Callable[[str], None]) -> None:
    """`runtime_names` is what `write_runtime` returned."""
    static = book / "_static"
    paths = sorted(path for path in book.rglob("*.html") if not path.is_relative_to(static))
    texts = {path.relative_to(book).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    sheets = {name: text for name, text in texts.items() if name.startswith(f"{printing.FOLDER}/")}  # stand alone
    pages = {name: offline.with_app_links(name, text) for name, text in texts.items() if name not in sheets}
    pages = slimming.slim(maths.typeset(pages, static / extension.RUNTIME, report), static)
    pages = joining.join(pages, book)

    namer = naming.Namer(book)
    needs = {name: set[str]() for name in sheets}
    for name, page in pages.items():
        page, linked = namer.relink(name, page)
        fetched = {f"_static/{extension.RUNTIME}/{runtime_names[plain]}" for plain in runtime.fetched_by(page)}
        needs[name] = {*linked, *fetched, offline.MANIFEST}
        (book / name).write_bytes(page.encode())
    offline.write_manifest(book, namer)
    offline.write_service_worker(book, pages | sheets, needs)
