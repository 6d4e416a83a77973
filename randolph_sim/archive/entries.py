"""The ludography as typed rows, validated on load. Standard library only, so that listing the games stays fast."""

import re
from pathlib import Path
from typing import NamedTuple

from randolph_sim.archive.sheet import Row, read_rows
from randolph_sim.archive.vocabulary import Vocabulary, vocabulary
from randolph_sim.errors import RandolphError, nearest, quoted

SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
# Each column that classifies a game, and the kind of term that it holds.
CLASSIFICATIONS = {"family": "family", "objective": "objective", "mechanisms": "mechanism"}
CATALOGUE_FIELDS = ("other_titles", "prototype", "based_on", "year", "publisher", "co_author", "bgg_id")


class Entry(NamedTuple):
    """One game. The fields are the file's columns; what is unknown is `None` or an empty tuple."""

    number: int
    slug: str
    title: str
    other_titles: tuple[str, ...]
    prototype: str | None
    based_on: tuple[str, ...]
    year: int | None
    year_inferred: bool | None
    publisher: str | None
    co_author: str | None
    players_min: int | None
    players_max: int | None  # None beside a minimum: no upper limit
    family: str | None
    objective: tuple[str, ...]
    mechanisms: tuple[str, ...]
    fidelity: str
    bgg_id: int | None
    bgg_confirmed: bool | None
    source: str
    from_catalogue: tuple[str, ...]  # fields that rest, wholly or in part, on the catalogue and not on `source`
    model_labelled: tuple[str, ...]  # classifications that `source` does not give
    notes: str | None

    @property
    def chapter(self) -> str:
        """The name of the game's chapter, without folder or extension."""
        return f"{self.number}-{self.slug}"

    def terms(self, column: str) -> tuple[str, ...]:
        """The value of a column of the vocabulary as a tuple, whether it holds one term or several."""
        value: str | tuple[str, ...] | None = getattr(self, column)
        return (value,) if isinstance(value, str) else value or ()


def entries(path: str | Path | None = None) -> list[Entry]:
    """Every game, by number, from the project's ludography or from another file with its columns."""
    terms = vocabulary()
    found: list[Entry] = []
    first_line: dict[tuple[str, int | str], int] = {}
    for row in read_rows("ludography.csv", Entry._fields, path):
        game = _parsed(row, terms)
        _check(row, game)
        for column in ("number", "slug", "bgg_id"):
            value = getattr(game, column)
            if value is not None and (line := first_line.setdefault((column, value), row.line)) != row.line:
                raise row.error(column, f"{quoted(value)} is already used on line {line}.")
        found.append(game)
    return sorted(found, key=lambda game: game.number)


def entry(slug: str) -> Entry:
    """The game with this slug."""
    by_slug = {game.slug: game for game in entries()}
    if slug not in by_slug:
        raise RandolphError(f"The ludography has no game {quoted(slug)}.{nearest(slug, by_slug)}")
    return by_slug[slug]


def _parsed(row: Row, terms: Vocabulary) -> Entry:
    return Entry(
        number=row.integer("number", 1, 999),
        slug=row.text("slug"),
        title=row.text("title"),
        other_titles=row.items("other_titles"),
        prototype=row.optional_text("prototype"),
        based_on=row.items("based_on"),
        year=row.optional_integer("year", 1900, 2100),
        year_inferred=row.optional_flag("year_inferred"),
        publisher=row.optional_text("publisher"),
        co_author=row.optional_text("co_author"),
        players_min=row.optional_integer("players_min", 1, 99),
        players_max=row.optional_integer("players_max", 1, 99),
        family=row.optional_choice("family", terms["family"]),
        objective=row.choices("objective", terms["objective"]),
        mechanisms=row.choices("mechanisms", terms["mechanism"]),
        fidelity=row.choice("fidelity", terms["fidelity"]),
        bgg_id=row.optional_integer("bgg_id", 1, 9_999_999),
        bgg_confirmed=row.optional_flag("bgg_confirmed"),
        source=row.text("source"),
        from_catalogue=row.choices("from_catalogue", CATALOGUE_FIELDS),
        model_labelled=row.choices("model_labelled", CLASSIFICATIONS),
        notes=row.optional_text("notes"),
    )


def _check(row: Row, game: Entry) -> None:
    """Refuses a row whose cells are each readable but disagree."""
    if not SLUG.fullmatch(game.slug):
        raise row.error("slug", f"{quoted(game.slug)} must be lower-case letters and digits, joined by hyphens.")
    for column, flag in (("year", "year_inferred"), ("bgg_id", "bgg_confirmed")):
        if getattr(game, column) is None and getattr(game, flag) is not None:
            raise row.error(flag, f"it must be empty, because '{column}' is empty.")
        if getattr(game, column) is not None and getattr(game, flag) is None:
            raise row.error(flag, f"it must be true or false, because '{column}' is given.")
    if game.players_max is not None:
        if game.players_min is None:
            raise row.error("players_min", "it is empty, though 'players_max' is given.")
        if game.players_max < game.players_min:
            raise row.error("players_max", f"{game.players_max} is below the minimum of {game.players_min}.")
    for column in ("from_catalogue", "model_labelled"):
        for field in getattr(game, column):
            if not getattr(game, field):
                raise row.error(column, f"it names '{field}', which is empty.")
