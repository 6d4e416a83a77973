"""The two games of a comparison."""

import os
from typing import Any

from randolph_sim.analysis.versions import changed
from randolph_sim.design.loading import file_of, setup_of, spec_from
from randolph_sim.engine.game import Game
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.games.spec import GameSpec


def pair(source: Any, change: Any, players: object, variant: object, options: dict[str, Any]) -> list[Game]:
    """`change` is a dict of options, or another game."""
    first, second = _built(source, change, players, variant, options)
    if _identity(first) == _identity(second):
        raise RandolphError("B is the same as A. Give it another value, another variant or another game.")
    return [first, second]


def _identity(game: Game) -> tuple[object, ...]:
    """A file's classes are made anew at each load, so the file stands for them."""
    spec = catalog.spec_of(game)
    return game.slug, file_of(spec) or (spec.game, spec.bots), game.variant, game.options


def _built(source: Any, change: Any, players: object, variant: object, options: dict[str, Any]) -> list[Game]:
    one = spec_from(source)
    if not isinstance(change, str | os.PathLike | GameSpec | type | Game):
        players, variant, options = setup_of(source, players, variant, options)
        first = catalog.build(one, players, variant, options)
        return [first, catalog.build(one, first.players, *changed(first.variant, options, change))]
    try:
        both = [one, spec_from(change)]
    except RandolphError as error:
        raise type(error)(f"The change is a dict of options, or another game. {error}") from error.__cause__
    # What neither game has goes to both, so that it is refused.
    variants = [[named.name for named in spec.info.variants] for spec in both]
    names = [{option.name for option in spec.info.options} for spec in both]
    loaded = [game.players for game in (source, change) if isinstance(game, Game)]
    seats = players if players is not None else loaded[0] if loaded else _common_count(*both)
    return [
        catalog.build(
            spec,
            *setup_of(
                (source, change)[side],
                seats,
                variant if variant in variants[side] or variant not in variants[1 - side] else None,
                {name: value for name, value in options.items() if name in names[side] or name not in names[1 - side]},
            ),
        )
        for side, spec in enumerate(both)
    ]


def _common_count(one: GameSpec, other: GameSpec) -> int:
    for count in (one.info.default_players, *one.info.players):
        if count in other.info.players:
            return count
    raise RandolphError(f"{one.info.title} and {other.info.title} have no number of players in common.")
