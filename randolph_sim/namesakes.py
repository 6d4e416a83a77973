"""Lets a function of the package share its name with a subpackage."""

from __future__ import annotations

from types import ModuleType

TYPE_CHECKING = False  # `typing` alone would double the time of the package's import
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _by_name(module: ModuleType) -> Any:
    """A notebook's game refers to this package, and cloudpickle can send only a plain module to a worker."""
    from importlib import import_module

    return import_module, (module.__name__,)


class Package(ModuleType):
    """`atlas`, `games` and `play` are functions and subpackages, and importing a subpackage would replace its namesake.

    So the subpackage that takes the name is made callable.
    """

    __reduce__ = _by_name

    def __setattr__(self, name: str, value: Any) -> None:
        function = self.__dict__.get(name)
        if isinstance(value, ModuleType) and callable(function) and not isinstance(function, ModuleType):
            value.__class__ = _callable_module(function)
        super().__setattr__(name, value)


def _callable_module(function: Callable[..., Any]) -> type[ModuleType]:
    return type("CallableModule", (ModuleType,), {"__call__": staticmethod(function), "__reduce__": _by_name})
