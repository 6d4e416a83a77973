"""What a program has set on its bots, as in `Greedy.depth = 3`. A worker that imports their module would not know."""

import inspect
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Any

from randolph_sim.bots.base import Bot
from randolph_sim.bots.own import core_of

SCALARS = (type(None), bool, int, float, str)

Settings = list[tuple[type | str, str, Any]]  # a class or a module's name, an attribute, and its value


def settings_of(bots: Iterable[Any]) -> Settings:
    """The plain values on the classes of the user's bots, and in the modules of those and of their functions."""
    cores = [inspect.unwrap(core_of(bot)) for bot in bots]
    kinds = [core if isinstance(core, type) else type(core) for core in cores]
    classes = [base for kind in kinds for base in kind.__mro__ if _is_own(base, kind)]
    owners: dict[type | str, Any] = {kind: kind for kind in classes}
    modules = [each.__module__ for each in [*classes, *filter(inspect.isfunction, cores)]]
    owners |= {name: sys.modules.get(name) for name in modules if name != "__main__"}
    return [
        (key, name, value)
        for key, owner in owners.items()
        if key is owner or getattr(owner, "__file__", None)
        for name, value in vars(owner).items()
        if not name.startswith("__") and _is_plain(value)
    ]


def _is_own(base: type, kind: type) -> bool:
    if issubclass(base, Bot):
        return base is not Bot
    return base is kind and kind.__module__.partition(".")[0] not in sys.stdlib_module_names


def restore(settings: Settings) -> None:
    for key, name, value in settings:
        try:
            owner = import_module(key) if isinstance(key, str) else key
        except ImportError:  # a module that was loaded by hand, whose classes have travelled whole
            continue
        present = vars(owner).get(name, ...)
        if not _is_plain(present) or present != value:
            setattr(owner, name, value)


def _is_plain(value: Any) -> bool:
    if type(value) is dict:
        return all(type(item) in SCALARS for pair in value.items() for item in pair)
    if type(value) in (list, tuple, set):
        return all(type(item) in SCALARS for item in value)
    return type(value) in SCALARS
