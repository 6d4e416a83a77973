"""What surrounds the ludography: editions, related games, playing times and the rest of Randolph's career."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from randolph_sim.archive.entries import entries
from randolph_sim.archive.sheet import Row, read_rows
from randolph_sim.errors import nearest, quoted

EDITION_KINDS = ("edition", "set", "variant", "prototype")
DESCENT = ("forerunner", "inspiration", "conjectured")
RELATIONS = (*DESCENT, "forerunner's edition", "played with it", "compared")
YEARS = (1900, 2100)

Parsed = TypeVar("Parsed")


class Edition(NamedTuple):
    slug: str
    kind: str
    title: str | None
    publisher: str | None
    year: int | None
    market: str | None
    source: str
    from_catalogue: tuple[str, ...]
    notes: str | None


class Relative(NamedTuple):
    slug: str
    relation: str
    title: str | None
    author: str | None
    year: int | None
    publisher: str | None
    leads_to: str | None  # the next forerunner, where this one is not the game's own parent
    source: str
    from_catalogue: tuple[str, ...]
    notes: str | None


class Duration(NamedTuple):
    slug: str
    minutes: int
    model_labelled: bool
    source: str
    notes: str | None


class OtherGame(NamedTuple):
    bgg_id: int
    year: int
    title: str
    source: str
    credit_source: str
    notes: str | None


def editions(path: str | Path | None = None) -> list[Edition]:
    """Each game's other editions, sets and prototypes. Its first edition is in the ludography."""
    slugs = [game.slug for game in entries()]

    def parse(row: Row) -> Edition:
        if not any(row.cells[column] for column in ("title", "publisher", "year", "market", "notes")):
            raise row.error("title", "the row says nothing of the edition. Give a title, a publisher or a note.")
        return Edition(
            slug=row.choice("slug", slugs),
            kind=row.choice("kind", EDITION_KINDS),
            title=row.optional_text("title"),
            publisher=row.optional_text("publisher"),
            year=row.optional_integer("year", *YEARS),
            market=row.optional_text("market"),
            source=row.text("source"),
            from_catalogue=_from_catalogue(row, ("title", "publisher", "year", "market")),
            notes=row.optional_text("notes"),
        )

    return _unique(read_rows("editions.csv", Edition._fields, path), parse, "title", lambda edition: edition)


def related(path: str | Path | None = None) -> list[Relative]:
    """Each game's forerunners, and the games that are compared with it or played with it."""
    slugs = [game.slug for game in entries()]

    def parse(row: Row) -> Relative:
        if not row.cells["title"] and not row.cells["year"]:
            raise row.error("title", "it is empty, and so is 'year'. A game needs one of them.")
        return Relative(
            slug=row.choice("slug", slugs),
            relation=row.choice("relation", RELATIONS),
            title=row.optional_text("title"),
            author=row.optional_text("author"),
            year=row.optional_integer("year", *YEARS),
            publisher=row.optional_text("publisher"),
            leads_to=row.optional_text("leads_to"),
            source=row.text("source"),
            from_catalogue=_from_catalogue(row, ("title", "author", "year", "publisher")),
            notes=row.optional_text("notes"),
        )

    rows = read_rows("related.csv", Relative._fields, path)
    found = _unique(rows, parse, "title", lambda relative: (relative.slug, relative.title))
    for index, (row, relative) in enumerate(zip(rows, found, strict=True)):
        # Only a later line will do, which also rules out a circle.
        later = [
            other.title
            for other in found[index + 1 :]
            if other.slug == relative.slug and other.relation in DESCENT and other.title
        ]
        if relative.leads_to and relative.leads_to not in later:
            cause = f"{quoted(relative.leads_to)} is not a forerunner of the same game on a later line."
            raise row.error("leads_to", cause + nearest(relative.leads_to, later))
    return found


def durations(path: str | Path | None = None) -> list[Duration]:
    """How long a game lasts at a table. A game whose rules are lost has no row."""
    slugs = [game.slug for game in entries()]

    def parse(row: Row) -> Duration:
        row.text("model_labelled")
        return Duration(
            slug=row.choice("slug", slugs),
            minutes=row.integer("minutes", 1, 600),
            model_labelled=bool(row.optional_flag("model_labelled")),
            source=row.text("source"),
            notes=row.optional_text("notes"),
        )

    return _unique(read_rows("durations.csv", Duration._fields, path), parse, "slug", lambda duration: duration.slug)


def career(path: str | Path | None = None) -> list[OtherGame]:
    """Randolph's games outside the ludography, by year. The list is partial."""
    ours = {game.bgg_id: game.title for game in entries()}

    def parse(row: Row) -> OtherGame:
        bgg_id = row.integer("bgg_id", 1, 9_999_999)
        if bgg_id in ours:
            raise row.error("bgg_id", f"{bgg_id} is in the ludography, as {quoted(ours[bgg_id])}.")
        return OtherGame(
            bgg_id=bgg_id,
            year=row.integer("year", *YEARS),
            title=row.text("title"),
            source=row.text("source"),
            credit_source=row.text("credit_source"),
            notes=row.optional_text("notes"),
        )

    found = _unique(read_rows("career.csv", OtherGame._fields, path), parse, "bgg_id", lambda game: game.bgg_id)
    return sorted(found, key=lambda game: game.year)


def _unique(
    rows: list[Row], parse: Callable[[Row], Parsed], column: str, key: Callable[[Parsed], Hashable]
) -> list[Parsed]:
    found = []
    first_line: dict[Hashable, int] = {}
    for row in rows:
        found.append(parse(row))
        if (line := first_line.setdefault(key(found[-1]), row.line)) != row.line:
            raise row.error(column, f"it repeats line {line}.")
    return found


def _from_catalogue(row: Row, allowed: Sequence[str]) -> tuple[str, ...]:
    columns = row.choices("from_catalogue", allowed)
    for column in columns:
        if not row.cells[column]:
            raise row.error("from_catalogue", f"it names '{column}', which is empty.")
    return columns
