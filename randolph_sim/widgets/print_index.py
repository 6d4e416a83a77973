"""The book's list of print-and-play sheets, and of the games that have none."""

from randolph_sim.archive.markup import link
from randolph_sim.games import catalog, printing
from randolph_sim.games.listing import Listing, listings
from randolph_sim.paper.layout import lay_out
from randolph_sim.widgets.macros import BOOK


def sheets() -> str:
    rows = []
    for game in listings():
        if printing.has_sheet(game.slug):
            kit = printing.kit_of(game.slug)
            seats = kit.seats(catalog.info(game.slug).players)
            cells = [seats, str(len(lay_out(kit).pages)), kit.also_needed() or "Nothing."]
            rows.append([link(f"print/{game.slug}.html", game.title), *cells])
    return BOOK.sheets(["Sheet", "Players", "Plates", "You also need"], rows)


def without_sheets() -> str:
    games = [game for game in listings() if not printing.has_sheet(game.slug)]
    return BOOK.sheets(["Game", "Why"], [[_chapter(game), printing.why_not(game.slug)] for game in games])


def _chapter(game: Listing) -> str:
    return link(f"chapters/{game.chapter}.html", game.title)
