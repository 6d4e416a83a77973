"""The front page's bookcase: playable games face out, the others as closed boxes."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from randolph_sim.archive import markup
from randolph_sim.archive.entries import Entry, entries
from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.templating import Macros

MOST_SPINES_IN_A_ROW = {"narrow": 7, "middle": 12, "wide": 18}  # by the width of the case, as in archive.css
SVG_ID = re.compile(r"""(\sid=["']|href=["']#|url\((?:["']|&quot;)?#)""")

_html = Macros("archive/templates/shelf.html", markup=markup)


def shelf(
    covers: Mapping[str, str],
    picks: Mapping[str, str] | None = None,
    bays: Mapping[str, Sequence[str]] | None = None,
) -> str:
    """The bookcase as HTML. `covers` holds the SVG of each playable game by slug, and is trusted as markup.

    `picks` gives a line about each game of the top shelf, and `bays` the slugs of other shelves by their label.
    """
    picks, bays = picks or {}, bays or {}
    games = {game.slug: game for game in entries()}
    placed = [*picks, *chain.from_iterable(bays.values())]
    for slug in placed:
        if slug not in games:
            raise RandolphError(f"The ludography has no game {quoted(slug)} for the shelf.{nearest(slug, games)}")
        if placed.count(slug) > 1:
            raise RandolphError(f"{quoted(slug)} is on the shelf twice.")

    def boards(slugs: Iterable[str]) -> list[str]:
        return [_game_board(games[slug], covers[slug], picks.get(slug, "")) for slug in slugs if slug in covers]

    rest = {**bays, "Ready to play": [slug for slug in games if slug not in placed]}
    appendix = [_appendix_board(slug, svg) for slug, svg in covers.items() if slug not in games]
    spines = [_html.spine(game) for game in games.values() if game.slug not in covers]
    others = {label: boards(slugs) for label, slugs in rest.items()}
    return _html.shelf(boards(picks), others, appendix, spines, _even_rows(len(spines)))


def _even_rows(count: int) -> str:
    """Spines to a row at each width, so that no last shelf is left with a single box."""
    rows = {width: max(1, math.ceil(count / most)) for width, most in MOST_SPINES_IN_A_ROW.items()}
    return ";".join(f"--ra-{width}:{math.ceil(count / number)}" for width, number in rows.items())


def _game_board(game: Entry, svg: str, pitch: str) -> str:
    facts = [markup.year(game)] if game.year is not None else []
    if game.players_min is not None:
        facts.append(markup.players(game) + (" player" if game.players_max == 1 else " players"))
    return _board(game.chapter, game.title, facts, svg, pitch)


def _appendix_board(slug: str, svg: str) -> str:
    """A playable game outside the ludography has no number, and its chapter is named by the slug alone."""
    return _board(slug, slug.replace("-", " ").capitalize(), ["Appendix", "not a Randolph title"], svg)


def _board(chapter: str, title: str, facts: list[str], svg: str, pitch: str = "") -> str:
    # Covers share one page, where two gradients with one id would paint each other's boards.
    prefix = "cover-" + re.sub(r"\W", "-", chapter) + "-"
    art = SVG_ID.sub(lambda found: found[1] + prefix, svg)
    return _html.board(chapter, title, facts, art, pitch)
