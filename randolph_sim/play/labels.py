"""Values and refusals for a person at a form, who sees each option's label and never its name."""

from collections.abc import Iterable, Mapping
from typing import Any

from randolph_sim.engine.game import Game
from randolph_sim.engine.options import Choice, Option
from randolph_sim.errors import OptionError, RandolphError
from randolph_sim.games import catalog


def game_from_form(slug: str, players: object, variant: object, options: Mapping[str, Any]) -> Game:
    """`catalog.assemble`, with refusals in the form's own words."""
    try:
        return catalog.assemble(slug, players, variant, dict(options))
    except OptionError as error:
        raise _labelled(error, catalog.info(slug).options) from None


def check_field(option: Option[Any], value: Any) -> Any:
    """`option.accept`, with its refusal in the form's own words."""
    try:
        return option.accept(value)
    except OptionError as error:
        raise _labelled(error, [option]) from None


def _labelled(error: OptionError, options: Iterable[Option[Any]]) -> RandolphError:
    return RandolphError(error.labelled({option.name: option.label for option in options}))


def in_words(option: Option[Any], value: Any) -> str:
    if isinstance(option, Choice):
        return option.labels[value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return "none" if value in (None, "") else str(value)
