"""The forms that a user's own bot may take: a class, a function, a partial, or an object that holds weights."""

from __future__ import annotations

import copy
import os
import sys
from functools import partial
from types import FunctionType, MethodType
from typing import Any, Final

from randolph_sim.bots.base import Bot
from randolph_sim.engine.game import Game
from randolph_sim.errors import RandolphError, quoted

LARGEST_COPIED: Final = 50_000  # bytes, of an attribute; about a millisecond's copying
LONGEST_ARGUMENT: Final = 12


def core_of(given: Any) -> Any:
    """The class, function or object behind any partials and bound methods."""
    while isinstance(given, (partial, MethodType)):
        given = given.func if isinstance(given, partial) else given.__self__
    return given


def is_class(given: Any) -> bool:
    """Whether calling it with a game makes a bot."""
    return is_class(given.func) if isinstance(given, partial) else isinstance(given, type)


def is_object(given: Any) -> bool:
    return not isinstance(given, (type, partial, FunctionType, MethodType))


def thinks(bot: Any) -> bool:
    return isinstance(bot, Bot) and type(bot).think is not Bot.think


def name_of(given: Any) -> str:
    if isinstance(given, partial):
        shown = [_argument(value) for value in given.args]
        shown += [f"{name}={_argument(value)}" for name, value in given.keywords.items()]
        return f"{name_of(given.func)}({' '.join(shown)})"
    if isinstance(given, MethodType) and given.__name__ in ("choose", "__call__"):
        return name_of(given.__self__)
    name = getattr(given, "name", None) if is_object(given) else None
    if not isinstance(name, str) or not name.strip():
        name = str(getattr(given, "__name__", type(given).__name__))
    return name.replace("<lambda>", "lambda").replace(",", " ").strip()


def _argument(value: Any) -> str:
    text = f"{value:.4g}" if isinstance(value, float) else str(value) if isinstance(value, (int, str)) else "…"
    return text if len(text) <= LONGEST_ARGUMENT else "…"


def check(given: Any) -> None:
    """Refuse what cannot be a bot, before any game is played."""
    import inspect  # slow to import

    kind: Any = core_of(given) if is_class(given) else type(given)
    if issubclass(kind, Bot) and (kind.choose is not Bot.choose or kind.think is not Bot.think):
        return
    if issubclass(kind, Bot) and (is_class(given) or not callable(given)):
        raise RandolphError(f"The bot {kind.__name__} needs a method choose(self, sight, rng).")
    if is_class(given) or not callable(chooser(given)):
        forms = "by name, as a function (sight, rng), or as a subclass of randolph_sim.Bot or an instance of one"
        raise RandolphError(f"Bots are given {forms}, not {quoted(given)}.")
    try:
        inspect.signature(chooser(given)).bind("sight", "rng")
    except TypeError as error:
        raise RandolphError(f"The bot {name_of(given)} must take (sight, rng): {error}.") from None
    except ValueError:  # compiled code may not say what it takes
        pass


def chooser(bot: Any) -> Any:
    """What is called with the sight and the generator."""
    if isinstance(bot, Bot):
        return bot if type(bot).choose is Bot.choose else bot.choose
    return bot if callable(bot) else getattr(bot, "choose", None)


def shared_parts(given: Any) -> list[Any]:
    """What the copies of an object have in common: its attributes that are too large to copy, or cannot be."""
    if not is_object(given):
        return []
    shared = [value for value in getattr(given, "__dict__", {}).values() if not _is_light(value)]
    try:
        _copied(given, shared)
    except Exception:
        return [given]
    return shared


def _is_light(value: Any) -> bool:
    if isinstance(value, Game) or sys.getsizeof(value) > LARGEST_COPIED:
        return False
    copies: dict[int, Any] = {}
    try:
        copy.deepcopy(value, copies)
    except Exception:
        return False
    return sum(sys.getsizeof(part) for part in copies.values()) <= LARGEST_COPIED


def _copied(given: Any, shared: list[Any]) -> Any:
    return copy.deepcopy(given, {id(part): part for part in shared})


def for_one_game(given: Any, shared: list[Any], game: Game) -> Any:
    """A bot that remembers no earlier game, which may have been played in another process."""
    if is_class(given):
        return given(game)
    if not is_object(given):
        return given
    bot = _copied(given, shared)
    if isinstance(bot, Bot) and getattr(bot, "game", None) is None:
        object.__setattr__(bot, "game", game)  # even on a frozen dataclass
    return bot


def advice_on_class(given: Any) -> str:
    """For the message of a crash, if the bot is a class that seems to expect something other than the game."""
    import inspect  # slow to import

    if not is_class(given):
        return ""
    try:
        taken = list(inspect.signature(given).bind("game").arguments)
    except TypeError:
        taken = []
    except ValueError:  # compiled code may not say what it takes
        return ""
    if taken in (["game"], ["args"]):
        return ""
    name = core_of(given).__name__
    return f" (a class is called with the game, as {name}(game); to give it anything else, pass an instance, {name}(…))"


def definition_of(bot: Any) -> str:
    """Where its code begins, in brackets."""
    function = chooser(bot)
    while isinstance(function, partial):
        function = function.func
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    return f" ({os.path.basename(code.co_filename)}, line {code.co_firstlineno})" if code else ""  # noqa: PTH119
