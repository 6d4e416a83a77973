"""Randolph's whole career as HTML: a chart with a block for each game, and the list of his other games."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from randolph_sim.archive import markup
from randolph_sim.archive.entries import Entry
from randolph_sim.archive.history import OtherGame
from randolph_sim.templating import Macros

_html = Macros("archive/templates/career.html", markup=markup)


def career_chart(ours: Sequence[Entry], others: Sequence[OtherGame], last_year: int) -> str:
    here = Counter(game.year for game in ours if game.year is not None)
    elsewhere = Counter(game.year for game in others if game.year <= last_year)
    total = here + elsewhere
    summary = "Games by year. " + ", ".join(f"{year}: {count}" for year, count in sorted(total.items()))
    return _html.chart(range(min(total), last_year + 1), here, elsewhere, summary)


def other_games(others: Sequence[OtherGame]) -> str:
    """The games by decade, each linked to BoardGameGeek."""
    decades = groupby(others, lambda game: game.year // 10 * 10)
    return _html.others([(f"{decade}s", _html.decade(list(games))) for decade, games in decades])
