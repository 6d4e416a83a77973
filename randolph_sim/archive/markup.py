"""The pieces of HTML that the card, the shelf and the tables share. What is `Markup` is escaped already.

`root` is the way from the page being built to the top of the book: "" or "../".
"""

import re
from collections.abc import Iterable

from markupsafe import Markup

from randolph_sim.archive.entries import CLASSIFICATIONS, Entry
from randolph_sim.archive.history import Duration, Edition, Relative
from randolph_sim.templating import Macros

INFERRED = "inferred from the magazine’s chronological order"
MODEL_LABELLED = "model-labelled: classified by a language model, not by the magazine"
ESTIMATED = "model-labelled: a playing time that a language model estimated from the rules"
FROM_CATALOGUE = "wholly or partly from the project’s catalogue, not the magazine’s text"

_html = Macros("archive/templates/markup.html", INFERRED=INFERRED)
UNKNOWN = _html.unknown()


def link(href: str, text: str) -> str:
    return _html.link(href, text)


def definitions(pairs: Iterable[tuple[str, str]]) -> str:
    """A list of labels and their values, without those whose value is empty."""
    return _html.definitions([(label, value) for label, value in pairs if value])


def term_anchor(kind: str, term: str) -> str:
    """A term's id in the glossary. The kind is part of it, since one word can be a family and a mechanism."""
    return kind + "-" + re.sub(r"\W+", "-", term.replace("'", ""))


def term_link(kind: str, term: str, root: str) -> str:
    return link(f"{root}glossary.html#{term_anchor(kind, term)}", term)


def mark(game: Entry, field: str) -> str:
    """The sign after a value that is not the magazine's."""
    if field in game.model_labelled:
        return _html.sign("*", MODEL_LABELLED)
    return _html.sign("†", FROM_CATALOGUE) if field in game.from_catalogue else ""


def dagger(row: Edition | Relative, *fields: str) -> str:
    """The sign that says that one of these fields is not the magazine's."""
    return _html.sign("†", FROM_CATALOGUE) if set(fields) & set(row.from_catalogue) else ""


def details(row: Edition | Relative, *fields: str) -> str:
    """Those of the fields that are known, each with its mark."""
    return Markup(", ").join(
        Markup.escape(value) + dagger(row, field) for field in fields if (value := getattr(row, field))
    )


def minutes(duration: Duration | None) -> str:
    if duration is None:
        return UNKNOWN
    text = _html.minutes(duration.minutes)
    return _html.labelled(text, ESTIMATED) if duration.model_labelled else text


def fact(game: Entry, field: str) -> str:
    """A field of text, or of several, with its mark; empty when unknown."""
    return Markup(" · ").join(game.terms(field)) + mark(game, field)


def classifications(game: Entry, root: str) -> list[tuple[str, str]]:
    """Family, objective and mechanisms, each with its label."""
    return [(field.capitalize(), _classification(game, field, root)) for field in CLASSIFICATIONS]


def _classification(game: Entry, field: str, root: str) -> str:
    links = Markup(", ").join(term_link(CLASSIFICATIONS[field], term, root) for term in game.terms(field))
    if field in game.model_labelled:
        return _html.labelled(links, MODEL_LABELLED)
    return links or UNKNOWN


def year(game: Entry) -> str:
    return UNKNOWN if game.year is None else _html.year(game)


def players(game: Entry) -> str:
    if game.players_min is None:
        return UNKNOWN
    if game.players_max is None:
        return f"{game.players_min} or more"
    return str(game.players_min) + ("" if game.players_max == game.players_min else f"–{game.players_max}")


def bgg_address(bgg_id: int) -> str:
    return f"https://boardgamegeek.com/boardgame/{bgg_id}"


def bgg_link(game: Entry) -> str:
    if game.bgg_id is None:
        return ""
    return _html.bgg_link(game, bgg_address(game.bgg_id), mark(game, "bgg_id"))


def legend(games: Iterable[Entry], times: bool = False) -> str:
    """The key to the signs that these games need, and no others."""
    shown = list(games)
    keys = (
        ("c.", INFERRED, any(game.year_inferred for game in shown)),
        ("*", MODEL_LABELLED, any(game.model_labelled for game in shown)),
        ("*", ESTIMATED, times),
        ("†", FROM_CATALOGUE, any(game.from_catalogue for game in shown)),
    )
    return _html.legend([(sign, meaning) for sign, meaning, needed in keys if needed])
