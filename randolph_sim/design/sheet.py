"""The sheet of a designer's own game, for a playtest: its rules, its board, and a pad for scores and notes."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt

from randolph_sim.engine.game import SPECTATOR, Game
from randolph_sim.games import catalog
from randolph_sim.games.spec import GameSpec
from randolph_sim.paper.kit import Kit
from randolph_sim.scene.theme import SANS, SERIF

NO_RULES = "This game's rules have not been written down. They go in the docstring of its file."


def rules_html(spec: GameSpec) -> str:
    """A designer's text is Markdown, and any HTML or picture in it stays text."""
    return str(
        MarkdownIt("commonmark", {"html": False}).enable("table").disable("image").render(spec.rules or NO_RULES)
    )


def sheet(game: Game) -> str:
    spec, view = catalog.spec_of(game), catalog.view_of(game)
    source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
    return template.render(
        game=game,
        players=Kit([]).seats(game.info.players),
        rules=rules_html(spec),
        picture=spec.view and view.draw(game.new_state().masked(SPECTATOR), SPECTATOR, []).svg(),
        seats=[view.seat_name(seat) for seat in range(max(game.info.players))],
        sans=SANS,
        serif=SERIF,
    )
