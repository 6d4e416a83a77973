"""Users' own bots. Only the Python API and the command line invite one: a record or a page never names a module."""

from __future__ import annotations

import importlib
import operator
import os
import sys
from contextlib import suppress
from functools import partial
from types import MethodType
from typing import Any, Final

from randolph_sim.bots import own
from randolph_sim.bots.asking import Player
from randolph_sim.bots.base import LEVELS, Bot, Sight
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.errors import BotError, RandolphError, nearest, quoted

TAKEN: Final = [*LEVELS, "human"]


class Guest(Bot):
    """Stands between the table and a user's bot, and names it when it fails."""

    def __init__(self, game: Game, given: Any, shared: list[Any], name: str) -> None:
        super().__init__(game)
        self.given = given
        self.shared = shared
        self.name = name
        self.bot: Any = None

    def think(self, sight: Sight, rng: Rng) -> Work[int]:
        legal = sight.legal_actions()
        try:
            if self.bot is None:
                self.bot = own.for_one_game(self.given, self.shared, self.game)
            chosen: Any = yield from self.bot.think(sight, rng) if own.thinks(self.bot) else self._chooses(sight, rng)
        except (Exception, SystemExit) as error:
            fault = describe_fault(error, own_line=True) + own.advice_on_class(self.given)
            raise BotError(f"The bot {self.name} crashed with {fault}") from error
        return self._action(chosen, legal)

    def _chooses(self, sight: Sight, rng: Rng) -> Work[Any]:
        # Not through `Bot.think`: compiled, that would refuse a NumPy integer.
        yield
        return own.chooser(self.bot)(sight, rng)

    def _action(self, chosen: Any, legal: list[int]) -> int:
        action, advice = -1, ""
        if isinstance(chosen, str):
            names = [self.game.action_name(each) for each in legal]
            if chosen in names:
                return legal[names.index(chosen)]
            advice = f" ({nearest(chosen, names).strip().rstrip('.')})"
        elif chosen is None:
            advice = " (is a return missing?)"
        elif isinstance(chosen, bool) and not isinstance(self.given, type):  # an answer for `rs.turn`
            advice = f" (return a move, such as '{self.game.action_name(legal[0])}')"
        else:
            with suppress(TypeError):
                action = operator.index(chosen)
        if action in legal:
            return action
        known = 0 <= action < self.game.action_count
        played = f"'{self.game.action_name(action)}' ({action})" if known else quoted(chosen)
        place = "" if isinstance(self.given, type) else own.definition_of(self.bot)
        raise BotError(f"The bot {self.name}{place} played {played}, which is not one of its legal actions{advice}")


def describe_fault(error: BaseException, own_line: bool = False) -> str:
    """An exception in one line, with the place where it was raised, or else the user's last line on the way there."""
    import traceback  # slow to import, and only needed on a mistake

    frames = list(traceback.walk_tb(error.__traceback__))
    if own_line:
        frames = [each for each in frames if not _is_library(each[0])] or frames
    place = f" ({frames[-1][0].f_code.co_filename}, line {frames[-1][1]})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def _is_library(frame: Any) -> bool:
    top = str(frame.f_globals.get("__name__")).partition(".")[0]
    return top == "randolph_sim" or top in sys.stdlib_module_names or "-packages" in frame.f_code.co_filename


def listed(bots: object) -> list[Any]:
    if isinstance(bots, str):
        return [name.strip() for name in bots.split(",")]
    return list(bots) if isinstance(bots, (list, tuple)) else [bots]


def invite(bots: object) -> tuple[list[str], dict[str, Any]]:
    """A name for each of `bots`, and a maker for each of the user's own."""
    wanted: list[str] = []
    guests: list[Any] = []
    seats: list[Any] = []  # a name, or a place in `guests`
    for bot in listed(bots):
        if isinstance(bot, str) and ":" not in bot:
            seats.append(bot)
            continue
        given: Any = _imported(bot) if isinstance(bot, str) else bot
        if isinstance(given, Player):
            seats.append(given.name)
            continue
        name = bot if isinstance(bot, str) else own.name_of(given)
        same = [place for place, other in enumerate(guests) if _is_same(given, other) and wanted[place] == name]
        if not same:
            own.check(given)
            if isinstance(given, type) and (name in TAKEN or _has_class(name, wanted, guests)):
                raise RandolphError(f"Two different bots are both called {quoted(name)}. Rename one of the classes.")
            wanted.append(name)
            guests.append(given)
        seats.append(same[0] if same else len(guests) - 1)
    names = _distinct(wanted)
    makers = {
        name: partial(Guest, given=given, shared=own.shared_parts(given), name=name)
        for name, given in zip(names, guests, strict=True)
    }
    return [seat if isinstance(seat, str) else names[seat] for seat in seats], makers


def _is_same(one: Any, other: Any) -> bool:
    return one is other or (isinstance(one, MethodType) and isinstance(other, MethodType) and one == other)


def _has_class(name: str, names: list[str], guests: list[Any]) -> bool:
    return any(other == name and isinstance(given, type) for other, given in zip(names, guests, strict=True))


def _distinct(wanted: list[str]) -> list[str]:
    """Namesakes are numbered, in the order in which they were given."""
    names: list[str] = []
    for name in wanted:
        stem = f"my {name}" if name in TAKEN else name
        free, number = stem, 0
        while free in names or wanted.count(free) > (1 if free == name else 0):
            number += 1
            free = f"{stem} {number}"
        names.append(free)
    return names


def given_bots(game: Game) -> dict[str, Any]:
    """The user's own bots as they were given, by name."""
    return {name: maker.keywords["given"] for name, maker in guests_of(game).items()}


def guests_of(game: Game) -> dict[str, Any]:
    return {name: maker for name, maker in game.bot_makers.items() if getattr(maker, "func", None) is Guest}


def _imported(address: str) -> object:
    module_name, _, bot_name = address.partition(":")
    if not all(part.isidentifier() for part in [*module_name.split("."), bot_name]) or module_name.endswith(".py"):
        raise RandolphError(
            f"A bot of your own is module:Class or module:function, as in mine:Greedy, not {quoted(address)}."
        )
    here = os.getcwd()  # noqa: PTH109
    if here not in sys.path:
        sys.path.append(here)  # an installed command does not look there by itself
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise RandolphError(f"There is no module {quoted(module_name)}, here or installed.") from None
        raise RandolphError(f"The module {module_name} cannot be imported: {describe_fault(error)}.") from error
    if not hasattr(module, bot_name):
        bots = [name for name, value in vars(module).items() if getattr(value, "__module__", "") == module_name]
        raise RandolphError(f"{module_name} has no bot {quoted(bot_name)}.{nearest(bot_name, bots)}")
    return getattr(module, bot_name)
