"""Refusals for a person at a form, who sees each option's label and never its name."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from randolph_sim.engine.game import Game
from randolph_sim.engine.options import Option
from randolph_sim.errors import MissingListError, RandolphError
from randolph_sim.games import catalog


def game_from_form(slug: str, players: object, variant: object, options: Mapping[str, Any]) -> Game:
    """`catalog.assemble`, with refusals in the form's own words."""
    try:
        return catalog.assemble(slug, players, variant, dict(options))
    except MissingListError:
        raise
    except RandolphError as error:
        declared = catalog.info(slug).options
        faulty = next((option for option in declared if _refusal(option, options) == str(error)), None)
        raise RandolphError(_about(faulty, error) if faulty else _labelled(str(error), declared)) from None


def check_field(option: Option[Any], value: Any) -> Any:
    """`option.check`, with its refusal in the form's own words."""
    try:
        return option.check(value)
    except RandolphError as error:
        raise RandolphError(_about(option, error)) from None


def _about(option: Option[Any], error: RandolphError) -> str:
    message = _labelled(str(error), [option])
    return message if option.label in message else f"“{option.label}”: {message}"


def _refusal(option: Option[Any], options: Mapping[str, Any]) -> str | None:
    try:
        option.check(options.get(option.name, option.default))
    except RandolphError as error:
        return str(error)
    return None


def _labelled(message: str, options: Iterable[Option[Any]]) -> str:
    labels = {option.name: f"“{option.label}”" for option in options}

    def label(found: re.Match[str]) -> str:
        return labels.get(found[0], found[0])

    # A name that is also a plain word, like "size", is taken for the option only where messages put one.
    return re.sub(r"^\w+|(?<=\bof )\w+|(?<=\d in )\w+|\b[a-z]+_\w+", label, message)
