"""The page My games. The games themselves are in the reader's browser."""

import json
from html import escape

from randolph_sim.games.listing import listings


def my_games() -> str:
    games = {game.slug: {"title": game.title, "page": f"chapters/{game.chapter}.html"} for game in listings()}
    spec = escape(json.dumps({"kind": "saved games", "games": games}))
    return f'<div class="rnd" data-randolph-games="{spec}"><noscript><p>This needs JavaScript.</p></noscript></div>'
