"""Finds the games' folders and puts a game together from its parts."""

import importlib
import os
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from randolph_sim.bots.base import RandomBot
from randolph_sim.bots.parts import Adviser, Bots, Judge
from randolph_sim.bots.treesearch import PLAYOUTS, TreeSearchBot
from randolph_sim.engine.files import read_limited
from randolph_sim.engine.game import SPECTATOR, Game, State
from randolph_sim.engine.info import Info, Setup
from randolph_sim.engine.options import Document
from randolph_sim.engine.text import decode
from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.games.spec import GameSpec
from randolph_sim.scene.view import View

PACKAGE = "randolph_sim.games"
MAX_DOCUMENT_BYTES = 5_000_000  # as for a record, which has to hold it

T = TypeVar("T")
G = TypeVar("G", bound=Game)

OWN: dict[str, GameSpec] = {}  # the designer's own games that this process has loaded, by slug


def _folders() -> list[str]:
    return importlib.import_module(PACKAGE).__path__  # type: ignore[return-value]


def add_folder(folder: str | os.PathLike[str]) -> None:
    """Also look for games' folders in `folder`."""
    if os.fspath(folder) not in _folders():
        _folders().append(os.fspath(folder))


def only() -> list[str]:
    """The games to which `RANDOLPH_ONLY` limits the package, for quick work on a few. Empty for no limit."""
    return os.environ.get("RANDOLPH_ONLY", "").replace(",", " ").split()


def slugs() -> list[str]:
    # os.path, because pathlib alone would take a tenth of the time that a page has to start in.
    found = sorted(
        entry.name.replace("_", "-")
        for folder in _folders()
        for entry in os.scandir(folder)
        if not entry.name.startswith("_") and os.path.isfile(f"{entry.path}/spec.py")  # noqa: PTH113
    )
    chosen = only()
    for slug in chosen:
        if slug not in found:
            raise RandolphError(f"RANDOLPH_ONLY names no game {quoted(slug)}.{nearest(slug, found)}")
    return sorted(set(chosen)) or found


def package(slug: str) -> str:
    return f"{PACKAGE}.{slug.replace('-', '_')}"


def has_folder(slug: str) -> bool:
    """Whatever `RANDOLPH_ONLY` says."""
    return any(os.path.isfile(f"{folder}/{slug.replace('-', '_')}/spec.py") for folder in _folders())  # noqa: PTH113


def spec(slug: object) -> GameSpec:
    """A slug is only ever looked up: it may have come from a record or a page, and those never load a file."""
    if isinstance(slug, str) and slug in OWN:
        return OWN[slug]
    known = slugs()
    if not isinstance(slug, str) or slug not in known:
        raise RandolphError(f"There is no game {quoted(slug)}.{nearest(slug, [*OWN, *known])}")
    declared: GameSpec = importlib.import_module(f"{package(slug)}.spec").SPEC
    return declared


def spec_of(game: Game) -> GameSpec:
    declared: GameSpec = game.spec
    return declared


def needed(declared: GameSpec, part_of: Callable[[GameSpec], T | None], meaning: str) -> T:
    """A part that a game need not have."""
    part = part_of(declared)
    if part is None:
        others = ", ".join(other for other in slugs() if part_of(spec(other)))
        having = f"These have: {others}." if others else "No game has."
        raise RandolphError(f"{declared.info.slug} has no {meaning}. {having}")
    return part


def info(slug: object) -> Info:
    return spec(slug).info


def load(slug: str, players: int | None = None, variant: str | None = None, **options: Any) -> Game:
    """A game, ready to play. Unknown variants and options are refused."""
    return assemble(slug, players, variant, options)


def load_as(
    rules: Callable[[Setup], G], slug: str, players: int | None = None, variant: str | None = None, **options: Any
) -> G:
    """`load`, for a game's own modules, which know its class."""
    return _made_by(rules, spec(slug), players, variant, options)


def assemble(slug: object, players: object, variant: object, options: dict[str, Any]) -> Game:
    """`load`, for values that come from a file or a form."""
    return build(spec(slug), players, variant, options)


def build(declared: GameSpec, players: object, variant: object, options: dict[str, Any]) -> Game:
    return _made_by(declared.game, declared, players, variant, options)


def _made_by(
    rules: Callable[[Setup], G], declared: GameSpec, players: object, variant: object, options: dict[str, Any]
) -> G:
    game = rules(Setup(declared.info, players, variant, _with_documents_read(declared.info, options)))
    game.spec = declared
    stand_ins = {level: partial(TreeSearchBot, playouts=count) for level, count in PLAYOUTS.items()}
    game.bot_makers = {"random": RandomBot, **stand_ins, **bots_of(game).levels}
    game.renderer = _picture
    portable = {option.name: option.portable(game.options[option.name]) for option in game.info.options}
    source = declared.source or declared.info.slug
    game.recipe = (declared.rebuild or assemble, (source, game.players, game.variant, portable))
    return game


def _with_documents_read(info: Info, options: dict[str, Any]) -> dict[str, Any]:
    """A `Path` stands for its file's content. Text is never taken for a file's name: it may have come from a record."""
    return {
        name: _read_document(name, value)
        if isinstance(value, os.PathLike) and isinstance(info.option(name), Document)
        else value
        for name, value in options.items()
    }


def _read_document(name: str, path: os.PathLike[str]) -> str:
    data = read_limited(path, MAX_DOCUMENT_BYTES, name)
    try:
        return decode(data)
    except RandolphError as error:
        raise RandolphError(f"The {name} {quoted(os.fspath(path))} cannot be read. {error}") from None


def view_of(game: Game) -> View[Any]:
    if view := spec_of(game).view:
        return view(game)
    from randolph_sim.scene.plain import PlainView  # no page of the book needs it

    return PlainView(game)


def bots_of(game: Game) -> Bots:
    return spec_of(game).bots or Bots({})


def adviser_of(game: Game) -> Adviser:
    rater = bots_of(game).rater
    return (rater(game) if rater else TreeSearchBot(game, PLAYOUTS["strong"])).advise


def judge_of(game: Game) -> Judge:
    rater = bots_of(game).rater
    return (rater(game) if rater else TreeSearchBot(game, PLAYOUTS["normal"])).judge


def _picture(state: State) -> str:
    seat = state.player if state.player >= 0 else SPECTATOR
    return view_of(state.game).draw(state.masked(seat), seat, []).svg()
