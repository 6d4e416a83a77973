"""The Play dashboard: a list of the games, and the board of the one that is chosen."""

from urllib.parse import parse_qs

import ipywidgets

from randolph_sim.archive.markup import link
from randolph_sim.design import loading
from randolph_sim.design.sheet import rules_html
from randolph_sim.errors import OwnFaults, RandolphError, nearest, quoted
from randolph_sim.games import catalog
from randolph_sim.games.listing import Listing, listings
from randolph_sim.widgets.address import Address
from randolph_sim.widgets.board import Board
from randolph_sim.widgets.macros import PARTS


def game_label(game: Listing) -> str:
    return f"{game.title} (appendix)" if game.number is None else f"{game.title} (no. {game.number})"


def game_choices() -> tuple[dict[str, str], list[RandolphError]]:
    """Labels by slug, with the designer's own games first, and the faults of any that cannot be loaded."""
    own, faults = loading.served()
    labels = {spec.info.slug: f"{spec.info.title} (your own)" for spec in own}
    return labels | {game.slug: game_label(game) for game in listings()}, faults


class PlayDashboard:
    """`query` is the address's query string. If it names no game, the first is opened."""

    def __init__(self, query: str = "") -> None:
        labels, faults = game_choices()
        self.games = {game.slug: game for game in listings()}
        self.board: Board | None = None
        self.address = Address()
        options = [(label, slug) for slug, label in labels.items()]
        self.chooser = ipywidgets.Dropdown(options=options, value=None, description="Game")
        self.message = ipywidgets.HTML()
        self.rules = ipywidgets.HTML().add_class("rnd-dash-rules")
        self.table = ipywidgets.Box([self.message]).add_class("rnd-dash-board")
        self.widget = ipywidgets.Box([self.address, self.chooser, self.rules, self.table]).add_class("rnd-dash")
        self.chooser.observe(lambda change: self._open(change["new"]), "value")

        slug = parse_qs(query).get("game", [None if faults else next(iter(labels))])[0]
        if slug in labels:
            self.chooser.value = slug
        else:
            self._refuse(*faults or [RandolphError(f"There is no game {quoted(slug)}.{nearest(slug, labels)}")])

    def _refuse(self, *causes: object) -> None:
        self.message.value = "".join(map(PARTS.alert, causes))
        self.table.children = [self.message]

    def _open(self, slug: str) -> None:
        # The address goes first, so that the new board does not find the old game's link in it.
        self.address.settings = {"game": slug}
        if game := self.games.get(slug):
            self.rules.value = link(f"../chapters/{game.chapter}.html#rules", f"How to play {game.title}")
        else:
            self.rules.value = rules_html(catalog.spec(slug))
        replaced, self.board = self.board, None
        try:
            with OwnFaults():
                self.board = Board(slug, remember=True)
            self.table.children = [self.board]
        except RandolphError as error:
            self._refuse(error)
        if replaced is not None:
            replaced.close()
            replaced.layout.close()
