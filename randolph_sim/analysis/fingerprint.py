"""A fingerprint of a user's rules or bots: the code, and all that it refers to. Comments and the view are left out."""

import hashlib
import sys
from collections.abc import Iterator
from pickle import PicklingError
from types import CodeType, FunctionType, ModuleType
from typing import Any

from randolph_sim.bots.own import core_of
from randolph_sim.engine.actions import Actions, Family
from randolph_sim.engine.game import Game

# What Python itself writes on a class or a module.
NOTES = {"__doc__", "__module__", "__dict__", "__weakref__", "__firstlineno__", "__slotnames__", "_abc_impl"}
NOTES |= {"__builtins__", "__file__", "__cached__", "__path__", "__spec__", "__loader__", "__annotations__"}


def fingerprint(game: Game) -> str:
    walk = _Walk(type(game).__module__)
    return hashlib.sha256(walk.text([game.spec.game, game.spec.bots]).encode()).hexdigest()[:16]


def bots_fingerprint(bots: dict[str, Any]) -> str | None:
    """Of the code, weights and arguments of those that are not classes. A class is known by its name alone."""
    texts = [
        _Walk(getattr(core_of(bot), "__module__", None) or "").text(bot)
        for bot in bots.values()
        if not isinstance(bot, type)
    ]
    return hashlib.sha256(repr(texts).encode()).hexdigest()[:16] if texts else None


class _Walk:
    def __init__(self, home: str) -> None:
        self.home = home.partition(".")[0]
        self.seen: dict[int, Any] = {}  # the values too, so that no id is used again

    def text(self, value: Any) -> str:
        if isinstance(value, bytes):  # perhaps a large array's
            return hashlib.sha256(value).hexdigest()
        if value is None or isinstance(value, int | float | str):
            return repr(value)
        if isinstance(value, list | tuple | set | frozenset):
            items = sorted(value, key=repr) if isinstance(value, set | frozenset) else value
            if isinstance(value, list) and not self._is_new(value):
                return "again"
            return f"[{','.join(map(self.text, items))}]"
        if isinstance(value, type | FunctionType | ModuleType):
            module = value.__name__ if isinstance(value, ModuleType) else value.__module__
            if self._is_library(module or "") and not hasattr(value, "__wrapped__"):
                return f"{module}.{value.__name__}"
        return self.text(self._parts(value)) if self._is_new(value) else "again"

    def _is_new(self, value: Any) -> bool:
        new = id(value) not in self.seen
        self.seen[id(value)] = value
        return new

    def _is_library(self, module: str) -> bool:
        top, file = module.partition(".")[0], getattr(sys.modules.get(module), "__file__", None) or ""
        if top in (self.home, "__main__"):
            return top == "randolph_sim"
        return top == "randolph_sim" or top in sys.stdlib_module_names or "-packages" in file

    def _parts(self, value: Any) -> list[Any]:
        if isinstance(value, dict):
            return list(value.items())
        if isinstance(value, CodeType):
            return [value.co_code, value.co_names, value.co_varnames, value.co_consts, value.co_exceptiontable]
        if isinstance(value, FunctionType):
            used = {name: value.__globals__[name] for name in _names(value.__code__) if name in value.__globals__}
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            return [value.__code__, value.__defaults__, value.__kwdefaults__, cells, used, vars(value)]
        if isinstance(value, type | ModuleType):
            members = [item for item in vars(value).items() if item[0] not in NOTES]
            return [getattr(value, "__bases__", ()), members]
        if isinstance(value, Actions):  # less the names that it has remembered
            return [value.families]
        if isinstance(value, Family):
            return [value.first, [value.name(action) for action in value.all()]]
        if inner := [getattr(value, name) for name in ("__wrapped__", "fget", "func") if hasattr(value, name)]:
            own = {} if self._is_library(type(value).__module__) else [type(value), getattr(value, "__dict__", {})]
            return [inner, getattr(value, "args", ()), getattr(value, "keywords", {}), own]
        try:
            reduced = value.__reduce_ex__(4)
        except (TypeError, RuntimeError, PicklingError):  # such as an open file
            return [type(value)]
        return [list(part) if isinstance(part, Iterator) else part for part in reduced]


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
