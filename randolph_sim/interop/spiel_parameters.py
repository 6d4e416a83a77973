"""A game's set-up as OpenSpiel's parameters, which must survive being written as `name(key=value,…)` and read again."""

import json
import re
from typing import Any
from urllib.parse import quote, unquote

from randolph_sim.engine.game import Game
from randolph_sim.engine.info import Setup
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.games import catalog

# Each stands for a parameter that is left to the variant.
USUAL_TEXT = ""
USUAL_NUMBER = -1
ESCAPED = "escaped_options"  # percent-encoded JSON, of the options that no parameter of their own can hold
PLAIN_TEXT = re.compile(r"(?!(?i:true|false)$)[A-Za-z][\w /.-]*", re.ASCII)  # OpenSpiel reads it back as the same text


def defaults(slug: str) -> dict[str, Any]:
    """OpenSpiel fills these in, so a game cannot tell them from values that were given."""
    info = catalog.info(slug)
    varied = {name for variant in info.variants for name in variant.defaults}
    own: dict[str, Any] = {}
    for option in info.options:
        if type(option.default) is int and option.name in varied:
            own[option.name] = USUAL_NUMBER
        else:
            own[option.name] = option.default if isinstance(option.default, int) else USUAL_TEXT
    return {"players": 0, "variant": USUAL_TEXT, ESCAPED: USUAL_TEXT, **own}


def write(game: Game) -> dict[str, Any]:
    """Complete enough for another process: a word list is its words."""
    parameters = {**defaults(game.slug), "players": game.players, "variant": game.variant}
    usual = Setup(game.info, game.players, game.variant, {}).options
    escaped = {}
    for option in game.info.options:
        if game.options[option.name] != usual[option.name]:
            value = option.portable(game.options[option.name])
            if _fits(value, parameters[option.name]):
                parameters[option.name] = value
            else:
                escaped[option.name] = value
    if escaped:
        parameters[ESCAPED] = quote(json.dumps(escaped, separators=(",", ":")), safe="")
    return parameters


def read(slug: str, parameters: dict[str, Any]) -> Game:
    unset = defaults(slug)
    given = {name: value for name, value in parameters.items() if value != unset.get(name)}
    escaped = given.pop(ESCAPED, "{}")
    try:
        options = {**json.loads(unquote(escaped)), **given}
    except (TypeError, ValueError, RecursionError):
        raise RandolphError(f"{ESCAPED} must be a percent-encoded JSON object, not {quoted(escaped)}.") from None
    return catalog.assemble(slug, options.pop("players", None), options.pop("variant", None), options)


def _fits(value: Any, default: Any) -> bool:
    if type(value) is not type(default) or value == default:
        return False
    return not isinstance(value, str) or PLAIN_TEXT.fullmatch(value) is not None
