"""A chapter's line of facts, and its full card."""

from randolph_sim.archive import markup
from randolph_sim.archive.entries import Entry, entry
from randolph_sim.archive.vocabulary import vocabulary
from randolph_sim.engine.info import Appendix
from randolph_sim.templating import Macros

ROOT = "../"  # chapters are one folder below the top of the book

_html = Macros("archive/templates/cards.html", markup=markup, vocabulary=vocabulary, ROOT=ROOT)


def byline(slug: str) -> str:
    return _html.byline(entry(slug))


def appendix_byline(players: list[int], appendix: Appendix) -> str:
    return _html.appendix_byline(players, appendix)


def facts_card(slug: str, offer: str = "") -> str:
    """The HTML card of the game with this slug. `offer` is a row from `sheet_offer` or `no_sheet`."""
    return card(entry(slug), offer)


def card(game: Entry, offer: str = "") -> str:
    return _html.card(game, offer)


def appendix_card(title: str, players: list[int], appendix: Appendix, offer: str = "") -> str:
    return _html.appendix_card(title, players, appendix, offer)


def sheet_offer(slug: str) -> str:
    return _html.sheet_offer(slug)


def no_sheet(reason: str) -> str:
    return _html.no_sheet(reason)
