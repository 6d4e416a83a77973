"""The atlas's figures as tables in a page, and as a file to download."""

import io
from collections.abc import Mapping, Sequence
from html import escape

from randolph_sim.analysis.tables import write_csv
from randolph_sim.archive.markup import link
from randolph_sim.archive.tables import csv_address
from randolph_sim.atlas.charts import short_title
from randolph_sim.atlas.figures import Measured, rows
from randolph_sim.atlas.patterns import average
from randolph_sim.stats.intervals import Estimate

FILE_NAME = "randolph-atlas.csv"


def number(value: float, places: int) -> str:
    """With a true minus sign, and none on a zero."""
    return f"{value:z.{places}f}".replace("-", "−")


def with_interval(estimate: Estimate, places: int = 2) -> str:
    value, low, high = (number(figure, places) for figure in estimate[:3])
    return f"{value} ({low} to {high})"


def all_games(games: Sequence[Measured]) -> str:
    headings = ["Game", "Skill", "Luck", "Decisions", "Choices", "First seat wins, %", "Bot", "Fidelity"]
    body = [
        [
            link(game.href, short_title(game)) + f"<small>{game.year or 'not Randolph’s'}</small>",
            _cell(game.skill, 2),
            _cell(game.luck, 3),
            _cell(game.length, 1),
            _cell(game.choices, 1),
            _first_seat(game),
            f"{game.bot}<small>{game.games:,} games</small>",
            game.fidelity,
        ]
        for game in games
    ]
    return _table("Every game’s figures", headings, body)


def groups(heading: str, members: Mapping[str, Sequence[Measured]]) -> str:
    body = [
        [
            f"{escape(name)}<small>{len(games)} games</small>",
            _cell(average(games, "skill"), 2),
            _cell(average(games, "luck"), 3),
        ]
        for name, games in members.items()
    ]
    return _table(f"Averages by {heading.lower()}", [heading, "Skill", "Luck"], body)


def download(games: Sequence[Measured]) -> str:
    text = io.StringIO()
    write_csv(rows(games), text)
    button = (
        f'<a class="ra-button" download="{FILE_NAME}" href="{csv_address(text.getvalue())}">Download {FILE_NAME}</a>'
    )
    return f'<div class="ra ra-downloads">{button}</div>'


def _first_seat(game: Measured) -> str:
    role = f"<small>as the {escape(game.first_role)}</small>" if game.first_role else ""
    return _cell(game.first_seat.scaled(100), 1) + role


def _cell(estimate: Estimate, places: int) -> str:
    value, low, high = (number(figure, places) for figure in estimate[:3])
    return value if estimate.low == estimate.high else f"{value}<small>{low} to {high}</small>"


def _table(name: str, headings: list[str], body: list[list[str]]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    lines = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'
        for first, *cells in body
    )
    table = f'<table class="table"><thead><tr>{head}</tr></thead><tbody>{lines}</tbody></table>'
    return f'<div class="rnd-scroll atlas-table" role="region" aria-label="{name}" tabindex="0">{table}</div>'
