"""The Play dashboard: a list of the games, and the board of the one that is chosen."""

from urllib.parse import parse_qs

import ipywidgets

from randolph_sim.archive.markup import link
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.games.listing import Listing, listings
from randolph_sim.widgets.address import Address
from randolph_sim.widgets.board import Board
from randolph_sim.widgets.macros import PARTS


def game_label(game: Listing) -> str:
    return f"{game.title} (appendix)" if game.number is None else f"{game.title} (no. {game.number})"


class PlayDashboard:
    """`query` is the address's query string. If it names no game, the first is opened."""

    def __init__(self, query: str = "") -> None:
        games = listings()
        self.games = {game.slug: game for game in games}
        self.board: Board | None = None
        self.address = Address()
        options = [(game_label(game), game.slug) for game in games]
        self.chooser = ipywidgets.Dropdown(options=options, value=None, description="Game")
        self.message = ipywidgets.HTML()
        self.rules = ipywidgets.HTML().add_class("rnd-dash-rules")
        self.table = ipywidgets.Box([self.message]).add_class("rnd-dash-board")
        self.widget = ipywidgets.Box([self.address, self.chooser, self.rules, self.table]).add_class("rnd-dash")
        self.chooser.observe(lambda change: self._open(change["new"]), "value")

        slug = parse_qs(query).get("game", [games[0].slug])[0]
        try:
            catalog.info(slug)
        except RandolphError as error:
            self.message.value = PARTS.alert(error)
        else:
            self.chooser.value = slug

    def _open(self, slug: str) -> None:
        # The address goes first, so that the new board does not find the old game's link in it.
        self.address.settings = {"game": slug}
        game = self.games[slug]
        self.rules.value = link(f"../chapters/{game.chapter}.html#rules", f"How to play {game.title}")
        replaced, self.board = self.board, Board(slug, remember=True)
        self.table.children = [self.board]
        if replaced is not None:
            replaced.close()
            replaced.layout.close()
