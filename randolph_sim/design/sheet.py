"""The sheet of a designer's own game, for a playtest: its rules, its board, and a pad for scores and notes."""

from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt

from randolph_sim.design.loading import parent_of
from randolph_sim.engine import words
from randolph_sim.engine.game import SPECTATOR, Game
from randolph_sim.engine.options import Choice, Option, Switch, Text, Whole, Wholes
from randolph_sim.games import catalog, printing
from randolph_sim.games.spec import GameSpec
from randolph_sim.locator import book_dir
from randolph_sim.paper.kit import Kit
from randolph_sim.play import labels
from randolph_sim.scene.theme import SANS, SERIF

NO_RULES = "This game's rules have not been written down. They go in the docstring of its file."
NO_DIFFERENCES = "That has not been written down. It goes in the docstring of the game's class."


def _html(markdown: str) -> str:
    """A designer's text is Markdown, and any HTML or picture in it stays text."""
    return str(MarkdownIt("commonmark", {"html": False}).enable("table").disable("image").render(markdown))


def rules_html(spec: GameSpec) -> str:
    """For a subclass: what it says differs, and then its parent's rules."""
    if catalog.has_folder(spec.info.slug):
        return printing.rules(spec.info.slug, book_dir())
    parent = parent_of(spec.game)
    if parent is None:
        return _html(spec.rules or NO_RULES)
    title = escape(parent.info.title)
    differences = _html(spec.rules or NO_DIFFERENCES)
    return f"<h3>What differs from {title}</h3>{differences}<h3>Otherwise, as in {title}</h3>{rules_html(parent)}"


def _in_words(option: Option[Any], value: Any) -> str:
    if isinstance(option, Wholes):
        return words.in_words([str(number) for number in value])
    if isinstance(option, Whole):
        return f"{value:,}"
    return labels.in_words(option, value) if isinstance(option, Choice | Switch | Text) else "the designer's own"


def sheet(game: Game) -> str:
    spec, view = catalog.spec_of(game), catalog.view_of(game)
    source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
    return template.render(
        game=game,
        players=Kit([]).seats(game.info.players),
        rules=rules_html(spec),
        options=[
            (one.label, _in_words(one, one.of(game))) for one in game.info.options if one.of(game) not in (None, "")
        ],
        picture=spec.view and view.draw(game.new_state().masked(SPECTATOR), SPECTATOR, []).svg(),
        seats=[view.seat_name(seat) for seat in range(max(game.info.players))],
        sans=SANS,
        serif=SERIF,
    )
