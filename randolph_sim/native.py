"""What the type checker and mypyc need, without a dependency on them when the code runs. It is never compiled."""

from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import typing_extensions
    from mypy_extensions import mypyc_attr

    from randolph_sim.engine.game import Game, State

    # With the defaults, a plain `State` is one of any game, and a plain `Sight` is one of any state.
    G_co = typing_extensions.TypeVar("G_co", bound="Game", default="Game", covariant=True)
    S_co = typing_extensions.TypeVar("S_co", bound="State[Game]", default="State[Game]", covariant=True)
else:
    G_co = TypeVar("G_co", covariant=True)
    S_co = TypeVar("S_co", covariant=True)

    def mypyc_attr(**_attributes):
        return lambda cls: cls


__all__ = ["G_co", "S_co", "mypyc_attr"]
