"""Finds a game's kit and chapter, from which `paper` makes its sheet."""

from pathlib import Path

from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.paper.kit import Kit
from randolph_sim.paper.sheet import render
from randolph_sim.paper.wording import wording

FOLDER = "print"  # in the built book


def has_sheet(slug: str) -> bool:
    return catalog.spec(slug).kit is not None


def why_not(slug: str) -> str:
    return catalog.spec(slug).no_kit


def kit_of(slug: str) -> Kit:
    """Enough for the largest table."""
    info, kit = catalog.info(slug), catalog.spec(slug).kit
    if kit is None:
        raise RandolphError(f"{info.title} has no print-and-play sheet. {why_not(slug)}")
    return kit(catalog.load(slug, max(info.players)))


def sheet(slug: str, book: Path, in_book: bool = False) -> str:
    kit, info, chapter = kit_of(slug), catalog.info(slug), _chapter(book, slug)
    if chapter is None:
        raise RandolphError(f"{info.title} has no chapter in {book}, and its sheet takes the rules from there.")
    return render(info, kit, chapter, in_book)


def rules(slug: str, book: Path) -> str:
    """As HTML, from the game's chapter. Empty if it has none."""
    chapter = _chapter(book, slug)
    return wording(chapter.read_text(encoding="utf-8")).rules if chapter else ""


def write_sheets(book: Path, html: Path) -> None:
    """One for each game that has both a kit and a chapter."""
    for slug in catalog.slugs():
        if _chapter(book, slug) and has_sheet(slug):
            (html / FOLDER).mkdir(parents=True, exist_ok=True)
            (html / FOLDER / f"{slug}.html").write_text(sheet(slug, book, in_book=True), encoding="utf-8")


def _chapter(book: Path, slug: str) -> Path | None:
    return next((path for path in (book / "chapters").glob("*.md") if path.stem.lstrip("0123456789-") == slug), None)
