"""What a chapter's cells display: the facts card, the board, diagrams, tables, plots and the numbers in its prose.

The book's build gets HTML for its pages. A reader's notebook gets DataFrames, figures, and HTML with its own style.
"""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from IPython.display import HTML, display

from randolph_sim.analysis import simulation
from randolph_sim.analysis.studies import THROWN_AWAY, Study, thrown_wins_id
from randolph_sim.archive import cards
from randolph_sim.bots.base import LEVELS
from randolph_sim.engine.game import State
from randolph_sim.games import catalog, printing
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.scene import Box, Spot, Sprite
from randolph_sim.scene.svg import Svg, join
from randolph_sim.scene.view import Step
from randolph_sim.stats.intervals import Estimate
from randolph_sim.widgets import BUILDING, standalone
from randolph_sim.widgets.board import Board, ExerciseForm, Lab
from randolph_sim.widgets.macros import BOOK

if TYPE_CHECKING:
    from matplotlib.figure import Figure

COVER_SEED = 3
COVER_MOMENT = 0.45  # of the way through a game
INTERVAL = re.compile(r"(?<= )(\([-−+\d][^ ()]* to [^ ()]+\))")


def _in_book() -> bool:
    return BUILDING in os.environ


def html(markup: str) -> Any:
    """Markup that relies on the book's style sheets."""
    return HTML(str(markup) if _in_book() else standalone.page_part(str(markup)))  # type: ignore[no-untyped-call]


def _text(value: object) -> str:
    return value.percent() if isinstance(value, Estimate) else f"{value:,}" if type(value) is int else str(value)


def byline(slug: str) -> Any:
    info = catalog.info(slug)
    return html(cards.appendix_byline(info.players, info.appendix) if info.appendix else cards.byline(slug))


def facts(slug: str) -> Any:
    info = catalog.info(slug)
    how_to_print = cards.sheet_offer if _in_book() else BOOK.sheet_command
    offer = how_to_print(slug) if printing.has_sheet(slug) else cards.no_sheet(printing.why_not(slug))
    if info.appendix:
        return html(cards.appendix_card(info.title, info.players, info.appendix, offer))
    return html(cards.facts_card(slug, offer))


def board(slug: str, **setup: Any) -> Board:
    return Board(slug, **setup)


def puzzles(slug: str) -> Board:
    return Board(slug, puzzles=True)


def lab(slug: str) -> Lab:
    return Lab(slug)


def exercise(slug: str, name: str) -> ExerciseForm:
    return ExerciseForm(slug, name)


def study(slug: str) -> Study:
    return Study(catalog.info(slug))


def say(**numbers: object) -> None:
    """Hand values to the prose, where {glue:text}`name` stands for each. An estimate comes with its interval."""
    if not _in_book():  # a notebook's prose has its numbers already
        return
    for name, value in numbers.items():
        # MyST-NB's own `glue` sends just this, but importing it imports all of Sphinx.
        prefix = "application/papermill.record/"
        scrap = {"scrapbook": {"name": name, "mime_prefix": prefix}}
        display({f"{prefix}text/plain": repr(_text(value))}, raw=True, metadata=scrap)  # type: ignore[no-untyped-call]


def diagram(
    state: State, *moves: str, seat: int = 0, crop: Box | None = None, choices: bool = False, marks: Iterable[Svg] = ()
) -> Svg:
    """The position after `moves`, as `seat` sees it. `choices` marks what the seat could touch."""
    view, state = catalog.view_of(state.game), state.clone()
    steps = []
    for move in moves:
        action, before = state.string_to_action(move), state.masked(seat)
        event = state.event(action, seat)
        state.apply_action(action)
        steps.append(Step(before, event, state.masked(seat)))
    scene = view.draw(state.masked(seat), seat, steps)
    targets = [move.path[-1] for move in view.moves(state.masked(seat), seat)] if choices else []
    spots = [Sprite(spot.id, spot.x, spot.y, spot.art) for spot in targets if isinstance(spot, Spot) and spot.art]
    return scene._replace(sprites=[*scene.sprites, *spots, Sprite("marks", 0, 0, join(marks))]).svg(crop)


def figures(captioned: Mapping[str, str], small: bool = False) -> Any:
    """Pictures side by side, by caption."""
    return html(BOOK.figures([(caption, svg, _shape_of(svg)) for caption, svg in captioned.items()], small))


def _shape_of(svg: str) -> str:
    """For the page, which keeps a picture's room without drawing it."""
    return " / ".join(re.findall(r'viewBox="([^"]+)"', svg)[0].split()[2:])


def plot(figure: "Figure", description: str) -> Any:
    """In a notebook, the figure itself, which now shows without pyplot."""
    from randolph_sim.analysis.plots import to_svg

    if not _in_book():
        vars(figure)["_repr_mimebundle_"] = partial(standalone.picture, figure, description)
        return figure
    return html(BOOK.plot(to_svg(figure, description)))


def table(rows: Sequence[Mapping[str, object]]) -> Any:
    """Rows of a table, by column heading. An estimate is shown as a percentage with its interval."""
    if not _in_book():
        from randolph_sim.widgets.tables import Table

        values = [[value.percent() if isinstance(value, Estimate) else value for value in row.values()] for row in rows]
        return Table(values, columns=list(rows[0]))
    cells = [[INTERVAL.split(_text(value)) for value in row.values()] for row in rows]
    return html(BOOK.table(list(rows[0]), cells))


def ladder(stored: Study) -> Any:
    """How each bot does against a weaker one."""
    return table(stored.ladder_rows())


def thrown_wins(stored: Study) -> Any:
    """In a solved game, how often each bot lets a won position go."""
    batches = {level: thrown_wins_id(level) for level in LEVELS}
    rows = [
        {
            "Bot": level,
            "Won positions": stored.size(batch),
            "Thrown away (95% interval)": stored.chance(batch, THROWN_AWAY),
        }
        for level, batch in batches.items()
    ]
    return table(rows)


def covers() -> dict[str, str]:
    """A picture of each playable game in mid-play."""
    pictures: dict[str, str] = {}
    for slug in catalog.slugs():
        game = catalog.load(slug)
        actions = simulation.play(game, "easy", COVER_SEED).actions
        seats = [HUMAN] + ["easy"] * (game.players - 1)
        match = Match(Record(game, seats, COVER_SEED, actions[: int(len(actions) * COVER_MOMENT)]))
        pictures[slug] = frames.scene_of(Viewer(match)).svg()
    return pictures
