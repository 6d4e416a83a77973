"""Users' own bots. Only the Python API and the command line invite one: a record or a page never names a module."""

from __future__ import annotations

import importlib
import operator
import os
import sys
from functools import partial
from typing import Any

from randolph_sim.bots.base import LEVELS, Bot, Sight
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.errors import BotError, RandolphError, nearest, quoted


class Guest(Bot):
    """Stands between the table and a user's bot, and names it when it fails."""

    def __init__(self, game: Game, kind: Any, name: str) -> None:
        super().__init__(game)
        self.kind = kind
        self.name = name
        self.bot: Any = None

    def think(self, sight: Sight, rng: Rng) -> Work[int]:
        legal = sight.legal_actions()
        try:
            if self.bot is None:
                self.bot = self.kind(self.game)
            chosen: Any = yield from self.bot.think(sight, rng) if self._thinks() else self._chooses(sight, rng)
        except (Exception, SystemExit) as error:
            raise BotError(f"The bot {self.name} crashed with {describe_fault(error)}") from error
        action: int = operator.index(chosen) if hasattr(chosen, "__index__") else -1
        if action not in legal:
            known = 0 <= action < self.game.action_count
            played = f"'{self.game.action_name(action)}' ({action})" if known else quoted(chosen)
            raise BotError(f"The bot {self.name} played {played}, which is not one of its legal actions")
        return action

    def _thinks(self) -> bool:
        return self.kind.think is not Bot.think

    def _chooses(self, sight: Sight, rng: Rng) -> Work[Any]:
        # Not through `Bot.think`: compiled, that would refuse a NumPy integer.
        yield
        return self.bot.choose(sight, rng)


def describe_fault(error: BaseException) -> str:
    """An exception in one line, with the place where it was raised."""
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    place = "" if trace is None else f" ({trace.tb_frame.f_code.co_filename}, line {trace.tb_lineno})"
    return f"{type(error).__name__}: {error}{place}"


def listed(bots: object) -> list[Any]:
    if isinstance(bots, str):
        return [name.strip() for name in bots.split(",")]
    return list(bots) if isinstance(bots, (list, tuple)) else [bots]


def invite(bots: object) -> tuple[list[str], dict[str, Any]]:
    """A name for each of `bots`, and a maker for those that are classes or `module:Class`."""
    names: list[str] = []
    kinds: dict[str, Any] = {}
    for bot in listed(bots):
        if isinstance(bot, str) and ":" not in bot:
            names.append(bot)
            continue
        kind: Any = _imported(bot) if isinstance(bot, str) else bot
        if not isinstance(kind, type) or not issubclass(kind, Bot):
            raise RandolphError(f"Bots are given by name, or as a subclass of randolph_sim.Bot, not {quoted(bot)}.")
        if kind.choose is Bot.choose and kind.think is Bot.think:
            raise RandolphError(f"The bot {kind.__name__} needs a method choose(self, sight, rng).")
        name = bot if isinstance(bot, str) else kind.__name__
        if name in LEVELS or name == "human" or kinds.setdefault(name, kind) is not kind:
            raise RandolphError(f"Two different bots are both called {quoted(name)}. Rename one of the classes.")
        names.append(name)
    return names, {name: partial(Guest, kind=kind, name=name) for name, kind in kinds.items()}


def guests_of(game: Game) -> dict[str, Any]:
    return {name: maker for name, maker in game.bot_makers.items() if getattr(maker, "func", None) is Guest}


def _imported(address: str) -> object:
    module_name, _, class_name = address.partition(":")
    if not all(part.isidentifier() for part in [*module_name.split("."), class_name]) or module_name.endswith(".py"):
        raise RandolphError(f"A bot of your own is named module:Class, as in mybots:Greedy, not {quoted(address)}.")
    here = os.getcwd()  # noqa: PTH109
    if here not in sys.path:
        sys.path.append(here)  # an installed command does not look there by itself
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise RandolphError(f"There is no module {quoted(module_name)}, here or installed.") from None
        raise RandolphError(f"The module {module_name} cannot be imported: {describe_fault(error)}.") from error
    if not hasattr(module, class_name):
        bots = [name for name, value in vars(module).items() if isinstance(value, type) and Bot in value.__mro__[1:]]
        raise RandolphError(f"{module_name} has no class {quoted(class_name)}.{nearest(class_name, bots)}")
    return getattr(module, class_name)
