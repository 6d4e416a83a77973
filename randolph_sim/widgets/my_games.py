"""The page My games. The games themselves are in the reader's browser."""

import json

from randolph_sim.games.listing import listings
from randolph_sim.widgets.macros import BOOK


def my_games() -> str:
    games = {game.slug: {"title": game.title, "page": f"chapters/{game.chapter}.html"} for game in listings()}
    return BOOK.my_games(json.dumps({"kind": "saved games", "games": games}))
