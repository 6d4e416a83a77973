"""Loads a designer's own game. Only the Python API and the command line come here, never a record or a page."""

import copy
import inspect
import io
import linecache
import os
import re
import sys
import tokenize
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any

from randolph_sim.engine.files import read_limited
from randolph_sim.engine.game import Game
from randolph_sim.engine.info import Info, Setup
from randolph_sim.errors import OWN_MODULES, GameError, OwnFaults, RandolphError, quoted
from randolph_sim.games import catalog
from randolph_sim.games.spec import GameSpec

SERVED = "RANDOLPH_GAMES"  # the files of `randolph serve --game`, for the dashboards' kernels
MODULE = "randolph_own_game"
MAX_BYTES = 5_000_000


class GameFile:
    """A file as it was when it was read. Workers get this text, so an edit does not reach a run in progress."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path = path
        self.content = content
        self.spec: GameSpec | None = None

    def __reduce__(self) -> Any:
        return GameFile, (self.path, self.content)

    def load(self) -> GameSpec:
        if self.spec is None:
            module = self._run()
            self.spec = _as_spec(_game_in(module, self.path.name))
            self.spec.rules = self.spec.rules or inspect.cleandoc(module.__doc__ or "")
        return self.spec

    def _run(self) -> ModuleType:
        module, name = ModuleType(MODULE), str(self.path)
        module.__file__ = name
        try:
            code = compile(self.content, name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            line, text = getattr(error, "lineno", None), (getattr(error, "text", None) or "").strip()
            place = f"{self.path.name}, line {line}" if line else self.path.name
            raise GameError(f"{place}: {getattr(error, 'msg', error)}" + (text and f"\n    {text}")) from None
        encoding, _ = tokenize.detect_encoding(io.BytesIO(self.content).readline)
        linecache.cache[name] = (len(self.content), None, self.content.decode(encoding, "replace").split("\n"), name)
        with OwnFaults(), _imported_afresh(module, self.path.parent):
            exec(code, vars(module))
        return module


@contextmanager
def _imported_afresh(module: ModuleType, folder: Path) -> Iterator[None]:
    """The file may import others beside it. Those are read anew and then forgotten, so each load sees every edit."""
    earlier, wrote = _take_modules(folder), sys.dont_write_bytecode
    sys.modules[MODULE], sys.dont_write_bytecode = module, True
    sys.path.insert(0, str(folder))
    invalidate_caches()
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        sys.dont_write_bytecode = wrote
        sys.modules.pop(MODULE, None)
        OWN_MODULES.update(_take_modules(folder))
        sys.modules.update(earlier)


def _take_modules(folder: Path) -> dict[str, ModuleType]:
    """Out of `sys.modules`: those that were imported from the folder."""
    taken = {}
    for name, module in list(sys.modules.items()):
        file, home = getattr(module, "__dict__", {}).get("__file__"), f"{folder}{os.sep}{name.partition('.')[0]}"
        if str(file).startswith((f"{home}.py", f"{home}{os.sep}")) and name != "__main__" and not _is_ours(name):
            taken[name] = sys.modules.pop(name)
    return taken


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] == "randolph_sim"


def _game_in(module: ModuleType, file: str) -> GameSpec | type[Game]:
    """Its `SPEC`, or else its one subclass of another game."""
    if hasattr(module, "SPEC"):
        if not isinstance(module.SPEC, GameSpec):
            raise GameError(f"In {file}, SPEC must be a GameSpec, not {quoted(module.SPEC)}.")
        return module.SPEC
    kinds = {value for value in vars(module).values() if _is_game_class(value) and value.__module__ == MODULE}
    if len(kinds) != 1 or Game in next(iter(kinds)).__bases__:
        raise GameError(f"{file} does not say which game it is. End it with a line like SPEC = rs.GameSpec(INFO, Pig).")
    kind: type[Game] = kinds.pop()
    return kind


def _is_game_class(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Game)


def _read(name: str) -> GameFile:
    content = read_limited(name, MAX_BYTES, "game")
    return GameFile(Path(name).expanduser().absolute(), content)


def _declared(kind: type) -> GameSpec | None:
    """The spec that stands beside a game's class."""
    if kind.__module__.startswith(f"{catalog.PACKAGE}."):
        folder = kind.__module__.split(".")[2]
        names = {} if folder.startswith("_") else vars(import_module(f"{catalog.PACKAGE}.{folder}.spec"))
    else:  # through a method, because a file's module has been forgotten
        methods = [value for value in vars(kind).values() if inspect.isfunction(value)]
        names = methods[0].__globals__ if methods else {}
    specs = [*(value for value in names.values() if isinstance(value, GameSpec)), *catalog.OWN.values()]
    return next((spec for spec in specs if spec.game is kind), None)


def parent_of(kind: object) -> GameSpec | None:
    """The nearest known game that a game's class extends."""
    return next(filter(None, map(_declared, getattr(kind, "__mro__", ())[1:])), None)


def _as_spec(game: GameSpec | type[Game]) -> GameSpec:
    """A subclass keeps its parent's options, view and bots, but not what was worked out for the parent's rules."""
    if isinstance(game, GameSpec):
        return game
    if declared := _declared(game):
        return declared
    parent = parent_of(game)
    if parent is None:
        raise GameError(f"{game.__name__} extends no known game. Give rs.GameSpec(INFO, {game.__name__}) instead.")
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", game.__name__)
    info = copy.copy(parent.info)
    info.slug, info.title, info.appendix = "-".join(words).lower(), " ".join(words), None
    rules = inspect.cleandoc(game.__doc__ or "")
    parts = vars(parent)  # as they were declared, so that the archive's go to workers by name
    return GameSpec(info, game, view=parts["view"], bots=parts["bots"], rules=rules)


def check_slug(slug: object) -> None:
    if not isinstance(slug, str) or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", slug):
        raise GameError(f"A slug is small letters and digits, joined by hyphens, as in two-dice, not {quoted(slug)}.")
    if slug == "atlas" or catalog.has_folder(slug):
        raise GameError(f"The name {quoted(slug)} is taken in the archive. Give your game another.")


def spec_from(game: Any) -> GameSpec:
    """The spec of a slug, a `.py` file, a `GameSpec`, a game's subclass or a loaded game. A record can then name it."""
    if isinstance(game, Game):
        if game.spec is None:
            raise RandolphError(f"{quoted(game)} was not made by rs.load. Give its class or its GameSpec instead.")
        if game.spec.source is not None:
            catalog.OWN[game.slug] = game.spec
        return catalog.spec_of(game)
    if isinstance(game, os.PathLike) or (isinstance(game, str) and game.lower().endswith(".py")):
        game = _read(os.fspath(game))
    if not (isinstance(game, GameFile | GameSpec) or _is_game_class(game)):
        try:
            return catalog.spec(game)
        except RandolphError as error:
            if isinstance(game, str) and os.path.isfile(f"{game}.py"):  # noqa: PTH113 - a Path refuses a long name
                raise RandolphError(f"There is no game {quoted(game)}. For your own, give {game}.py.") from error
            raise
    OWN_MODULES.add(MODULE)
    spec = game.load() if isinstance(game, GameFile) else _as_spec(game)
    if not isinstance(spec.info, Info) or not callable(spec.game):
        raise GameError("A GameSpec takes an Info and then the game's class, as in rs.GameSpec(INFO, Pig).")
    module = getattr(spec.game, "__module__", "")
    if _is_ours(module) and catalog.has_folder(spec.info.slug) and catalog.spec(spec.info.slug) is spec:
        return spec
    check_slug(spec.info.slug)
    view = getattr(vars(spec)["view"], "__module__", module)
    OWN_MODULES.update(name for name in (module, view) if not _is_ours(name))
    own = catalog.OWN[spec.info.slug] = copy.copy(spec)
    own.source, own.rebuild = game if isinstance(game, GameFile) else spec, assemble
    return own


def assemble(game: Any, players: object, variant: object, options: dict[str, Any]) -> Game:
    """`catalog.assemble`, for whatever `spec_from` takes."""
    with OwnFaults():
        return catalog.build(spec_from(game), *setup_of(game, players, variant, options))


def setup_of(game: Any, players: Any, variant: Any, options: dict[str, Any]) -> tuple[Any, Any, dict[str, Any]]:
    """The players, variant and options as given, or a loaded game's own, which those given must agree with."""
    if not isinstance(game, Game):
        return players, variant, options
    info, spec = game.info, spec_from(game)
    usual = Setup(info, game.players, game.variant, {}).options
    own = {name: value for name, value in game.options.items() if value != usual[name]}
    asked = catalog.build(spec, game.players, game.variant, own | options).options if options else {}
    pairs = [("players", game.players, players), ("variant", game.variant, variant)]
    for name, has, given in [*pairs, *((name, game.options[name], asked[name]) for name in options)]:
        if (given is not None or name in options) and str(given) != str(has):
            raise RandolphError(
                f"This {info.title} was loaded with {name}={quoted(has)}, not {quoted(given)}. "
                "Load it again as you want it, or give its slug."
            )
    return game.players, game.variant, own


def file_of(spec: GameSpec) -> Path | None:
    return spec.source.path if isinstance(spec.source, GameFile) else None


def serve(files: list[str]) -> list[GameSpec]:
    """Check the files, and offer them to the dashboards that this process starts."""
    specs = [spec_from(Path(file)) for file in files]
    slugs = [spec.info.slug for spec in specs]
    for spec in specs:
        if slugs.count(spec.info.slug) > 1:
            raise RandolphError(f"Two of the games have the slug {quoted(spec.info.slug)}. Give one another.")
        assemble(spec.source, None, None, {})
    os.environ[SERVED] = os.pathsep.join(str(file_of(spec)) for spec in specs)
    return specs


def served() -> tuple[list[GameSpec], list[RandolphError]]:
    """The served games as their files now are, and the faults of those that cannot be loaded."""
    specs, faults = [], []
    for file in filter(None, os.environ.get(SERVED, "").split(os.pathsep)):
        try:
            specs.append(catalog.spec_of(assemble(Path(file), None, None, {})))
        except RandolphError as error:
            faults.append(error)
    return specs, faults
