"""A game's options: their defaults, limits and descriptions. Each takes a value, or that value typed as text."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from randolph_sim.engine.plain import check_plain_option, why_unreadable
from randolph_sim.errors import MissingListError, OptionContentError, OptionError, RandolphError, nearest, quoted
from randolph_sim.native import mypyc_attr

if TYPE_CHECKING:
    from randolph_sim.engine.game import Game
    from randolph_sim.engine.info import Setup

T = TypeVar("T")

EACH_MUST_BE: Final = "Each of {option} must be {}, not {}."
SWITCH_WORDS: Final = {
    **dict.fromkeys(["true", "yes", "on", "1"], True),
    **dict.fromkeys(["false", "no", "off", "0"], False),
}


def whole_number(name: str, value: Any, low: int, high: int) -> int:
    number = _whole_within(value, low, high)
    if number is None:
        raise RandolphError(f"{name} must be {_allowed(low, high)}, not {quoted(value)}.")
    return number


def whole_for(option: str, value: Any, low: int, high: int, sentence: str = "{option} must be {}, not {}.") -> int:
    """An option's value, or a part of it. The refusal's `{}`s are what is allowed and what was given."""
    number = _whole_within(value, low, high)
    if number is None:
        raise OptionError(sentence, _allowed(low, high), quoted(value), option=option)
    return number


def _whole_within(value: Any, low: int, high: int) -> int | None:
    try:
        number = int(value) if isinstance(value, str) else operator.index(value)
    except (TypeError, ValueError):
        return None
    return number if low <= number <= high and not isinstance(value, bool) else None


def _allowed(low: int, high: int) -> str:
    return str(low) if low == high else f"a whole number from {low} to {high}"


@mypyc_attr(serializable=True)
class Option(Generic[T]):
    def __init__(self, name: str, label: str, default: Any) -> None:
        self.name = name
        self.label = label
        self.default = default

    def of(self, chosen: Setup | Game) -> T:
        """Its value in one game. Give the `setup` that the game is made with, or the game."""
        value: T = chosen.options[self.name]
        return value

    def check(self, value: Any) -> T:
        """The value in the form that the rules and a record use."""
        raise NotImplementedError

    def accept(self, value: Any) -> T:
        """`check`, whose every refusal is then tied to this option: a map's reader does not know it."""
        try:
            return self.check(value)
        except (OptionError, MissingListError):
            raise
        except RandolphError as error:
            raise OptionContentError("{}", str(error), option=self.name) from None

    def supply(self, value: Any) -> None:
        """Hand over a value that a record only names."""
        self.check(value)

    def portable(self, value: Any) -> Any:
        """A checked value in a form that another process can check again."""
        return value

    def field(self) -> dict[str, Any]:
        """What a form needs to ask for the value."""
        return {"name": self.name, "label": self.label, "default": self.default, **self._limits()}

    def _limits(self) -> dict[str, Any]:
        raise NotImplementedError


class Whole(Option[int]):
    """An option that is a whole number from `low` to `high`. Its `label` is shown in Set-up.

    >>> rs.Whole("goal", "Points to win", 50, 10, 200).check("30")
    30
    """

    def __init__(self, name: str, label: str, default: int, low: int, high: int) -> None:
        super().__init__(name, label, default)
        self.low = low
        self.high = high

    def check(self, value: Any) -> int:
        return whole_for(self.name, value, self.low, self.high)

    def _limits(self) -> dict[str, Any]:
        return {"kind": "whole", "low": self.low, "high": self.high}


class Cap(Whole):
    """The limit on `State.turns`, for a game that could otherwise go on for ever.

    >>> rs.Cap("max_turns", "Limit of turns", 500, 1, 10_000).default
    500
    """


class Wholes(Option[list[int]]):
    """Several different whole numbers, typed as `6,12`."""

    def __init__(self, name: str, label: str, default: list[int], low: int, high: int) -> None:
        super().__init__(name, label, default)
        self.low = low
        self.high = high

    def check(self, value: Any) -> list[int]:
        items = value.replace(",", " ").split() if isinstance(value, str) else value
        items = items.tolist() if hasattr(items, "tolist") else items  # NumPy's
        if not isinstance(items, (list, tuple)) or len(items) != len(self.default):
            example = ",".join(str(number) for number in self.default)
            raise OptionError(
                "{option} must be {} numbers, as in {}, not {}.",
                len(self.default),
                example,
                quoted(value),
                option=self.name,
            )
        numbers = sorted(whole_for(self.name, item, self.low, self.high, EACH_MUST_BE) for item in items)
        if len(set(numbers)) < len(numbers):
            raise OptionError("The numbers of {option} must differ, not {}.", quoted(value), option=self.name)
        return numbers

    def _limits(self) -> dict[str, Any]:
        return {"kind": "wholes"}


class Switch(Option[bool]):
    """An option that is on or off.

    >>> rs.Switch("doubles", "Doubles throw again", False).check("yes")
    True
    """

    def check(self, value: Any) -> bool:
        word = str(value).strip().lower()
        if word not in SWITCH_WORDS:
            raise OptionError("{option} must be true or false, not {}.", quoted(value), option=self.name)
        return SWITCH_WORDS[word]

    def _limits(self) -> dict[str, Any]:
        return {"kind": "switch"}


class Choice(Option[str]):
    """One of several ids; the first is the default. A dict gives each its label, and a list shows the ids.

    >>> rs.Choice("goal", "What wins", {"line": "A line", "card": "A full card"}).default
    'line'
    """

    def __init__(self, name: str, label: str, choices: dict[str, str] | list[str]) -> None:
        ids = list(choices)
        super().__init__(name, label, ids[0])
        self.choices = ids
        self.labels = choices if isinstance(choices, dict) else {one: one for one in ids}

    def check(self, value: Any) -> str:
        if value not in self.choices:
            raise OptionError("{option} cannot be {}.{}", quoted(value), nearest(value, self.choices), option=self.name)
        return str(value)

    def _limits(self) -> dict[str, Any]:
        return {"kind": "choice", "choices": [[one, self.labels[one]] for one in self.choices]}


class Text(Option[str]):
    """A short line of text, such as a position. Empty text means none, and `validate` checks any other."""

    def __init__(self, name: str, label: str, validate: Callable[[str], object]) -> None:
        super().__init__(name, label, "")
        self.validate = validate

    def check(self, value: Any) -> str:
        if not isinstance(value, str):
            raise OptionError("{option} must be text, not {}.", quoted(value), option=self.name)
        if value.strip():
            self.validate(value.strip())
        return value.strip()

    def _limits(self) -> dict[str, Any]:
        return {"kind": "text"}


class Document(Option[Any]):
    """A user's own JSON, such as a map. The value is the content and never a file's name, so it can travel."""

    def __init__(self, name: str, label: str, validate: Callable[[Any], object]) -> None:
        super().__init__(name, label, None)
        self.validate = validate

    def check(self, value: Any) -> Any:
        if value is None:
            return None
        try:
            content = json.loads(value.lstrip("\ufeff") if isinstance(value, str) else json.dumps(value))
        except (TypeError, ValueError, RecursionError) as error:
            raise OptionError(
                "{option} must be the content of a JSON file: {}.", why_unreadable(error), option=self.name
            ) from None
        check_plain_option(self.name, content)
        self.validate(content)
        return content

    def _limits(self) -> dict[str, Any]:
        return {"kind": "document"}
