"""What a game declares about itself, and the checked choice of variant, players and options."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from randolph_sim.engine.options import Option, whole_number
from randolph_sim.engine.plain import check_plain_option
from randolph_sim.errors import GameError, RandolphError, nearest, quoted
from randolph_sim.native import mypyc_attr

SOLO: Final = "solo"
COOPERATIVE: Final = "co-operative"
TEAMS: Final = "teams"
ALL_AGAINST_ALL: Final = "all against all"

CAPPED: Final = "capped"
"""The ending of a game that reached its limit of turns undecided.

>>> rs.simulate("push-over", games=1, max_turns=1).frame["outcome"][0] == rs.CAPPED
True
"""
WIN_OR_LOSE: Final = "The winners share +1 and the others share -1. A draw or a capped game gives everyone 0."


def _is_count(value: Any) -> bool:
    return hasattr(value, "__index__") and not isinstance(value, bool) and bool(value > 0)


def _counts(players: Any) -> list[int]:
    given: Any = players.tolist() if hasattr(players, "tolist") else players  # NumPy's
    counts: list[Any] = list(given) if isinstance(given, (list, tuple, range)) else [given]
    if not counts or not all(_is_count(count) for count in counts):
        raise GameError(f"players must be a number or a list of numbers, as in [2, 3, 4], not {quoted(players)}.")
    return sorted([int(count) for count in counts])


@mypyc_attr(serializable=True)
class Variant:
    """A named form of a game. It may narrow the player counts and change options' defaults.

    >>> rs.Variant("short", "A short game", defaults={"goal": 20}).defaults
    {'goal': 20}
    """

    def __init__(
        self, name: str, label: str, players: int | Sequence[int] | None = None, defaults: dict[str, Any] | None = None
    ) -> None:
        self.name = name
        self.label = label
        self.players = None if players is None else _counts(players)
        self.defaults = defaults or {}


@mypyc_attr(serializable=True)
class Appendix:
    """What the ludography would say of a game that is not Randolph's, and so has no row there."""

    def __init__(self, source: str, fidelity: str) -> None:
        self.source = source
        self.fidelity = fidelity


@mypyc_attr(serializable=True)
class Info:
    """What a game declares about itself: its names, player counts, endings, variants and options.

    `secrets` says that a seat may not see everything. `rules_version` rises when behaviour changes; `older_rules` then
    gives, for each earlier version, the options that bring its behaviour back.

    >>> rs.Info(slug="pig", title="Pig", players=[2, 3], endings={"goal": "The goal is reached."}).default_players
    2
    """

    def __init__(
        self,
        *,
        slug: str,
        title: str,
        players: int | Sequence[int],
        endings: dict[str, str],
        variants: list[Variant] | None = None,
        options: list[Option[Any]] | None = None,
        default_players: int = 0,
        kind: str = ALL_AGAINST_ALL,
        returns: str = WIN_OR_LOSE,
        secrets: bool = False,
        luck_only: bool = False,
        roles: list[str] | None = None,
        rules_version: int = 1,
        older_rules: dict[int, dict[str, Any]] | None = None,
        appendix: Appendix | None = None,
    ) -> None:
        self.slug = slug
        self.title = title
        self.players = _counts(players)
        self.endings = endings
        self.variants = variants or [Variant("standard", "Standard")]
        self.options = options or []
        self.default_players = default_players or self.players[0]
        self.kind = kind
        self.returns = returns
        self.secrets = secrets
        self.luck_only = luck_only  # no choice changes anyone's chance, so no bot can be better than another
        self.roles = roles or []  # by seat, where each has its own aim for the whole game, as hunter and quarry do
        self.rules_version = rules_version
        self.older_rules = older_rules or {}
        self.appendix = appendix

    def variant(self, name: object) -> Variant:
        for variant in self.variants:
            if name is None or variant.name == name:
                return variant
        names = [variant.name for variant in self.variants]
        raise RandolphError(f"{self.title} has no variant {quoted(name)}.{nearest(name, names)}")

    def option(self, name: object) -> Option[Any]:
        for option in self.options:
            if option.name == name:
                return option
        names = [option.name for option in self.options]
        raise RandolphError(f"{self.title} has no option {quoted(name)}.{nearest(name, names)}")

    def player_counts(self, variant: Variant) -> list[int]:
        return variant.players or self.players


class Setup:
    """One way to play a game, with every option checked and filled in."""

    def __init__(self, info: Info, players: object, variant: object, options: dict[str, Any]) -> None:
        chosen = _variant_seating(info, players) if variant is None else info.variant(variant)
        self.info = info
        self.variant = chosen.name
        self.players = _player_count(info, chosen, players)
        given = {info.option(name).name: value for name, value in options.items()}
        for name, value in given.items():
            check_plain_option(name, value)
        values = {**chosen.defaults, **given}
        self.options = {option.name: option.accept(values.get(option.name, option.default)) for option in info.options}


def _variant_seating(info: Info, players: object) -> Variant:
    """With no variant named, the first that has room for the players."""
    for variant in info.variants:
        if str(players) in [str(count) for count in info.player_counts(variant)]:
            return variant
    if players is not None and info.variants[0].players:
        whole_number(f"The number of players of {info.title}", players, min(info.players), max(info.players))
    return info.variants[0]


def _player_count(info: Info, variant: Variant, players: object) -> int:
    counts = info.player_counts(variant)
    if players is None:
        return info.default_players if info.default_players in counts else counts[0]
    subject = f"The number of players of {info.title}" + (f" ({variant.name})" if variant.players else "")
    count = whole_number(subject, players, counts[0], counts[-1])
    if count not in counts:
        raise RandolphError(f"{subject} must be one of {', '.join(str(n) for n in counts)}, not {count}.")
    return count
