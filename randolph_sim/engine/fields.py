"""What the numbers of an observation mean, and where each stands in the flat row."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final

from randolph_sim.engine.bounds import Bounds
from randolph_sim.errors import RandolphError, nearest, quoted

COMMON: Final = {
    "seat": "The seat that sees this, from 0.",
    "player": "The seat that acts next; -1 for chance, and -4 when the game is over.",
    "mover": "The seat whose turn it is.",
}
UNDESCRIBED: Final = "The state's {name}, as whole numbers. The game's _meanings can say more."


class Field:
    """One part of an observation.

    It has a `name`, its `slice` of the flat row, the `low` and `high` of each of its values (both included), and a
    `description` of what it holds and how that is coded.

    >>> dice = rs.load("push-over").observation_fields()["dice"]
    >>> dice.low, dice.high, dice.description
    ([0, 0], [3, 7], 'The dice thrown in this turn, and their total.')
    """

    def __init__(self, name: str, start: int, low: list[int], high: list[int], description: str) -> None:
        self.name = name
        self.slice = slice(start, start + len(low))
        self.low = low
        self.high = high
        self.description = description

    def __repr__(self) -> str:
        return f"{self.name} {_extent(self)}. {self.description}"


class Fields:
    """The fields of a game's observation, in order. Take one by its name, or loop over them. It shows as a table.

    `size` is the length of the flat row, and `low` and `high` bound each of its values.

    >>> fields = rs.load("stop").observation_fields()
    >>> [field.name for field in fields], fields["thief"].slice
    (['seat', 'player', 'thief', 'police'], slice(2, 3, None))
    """

    def __init__(self, bounds: Bounds, meanings: dict[str, str]) -> None:
        self.low: list[int] = []
        self.high: list[int] = []
        self._fields: dict[str, Field] = {}
        for name, run in bounds.items():
            low, high = [bound[0] for bound in run], [bound[1] for bound in run]
            description = meanings.get(name) or COMMON.get(name) or UNDESCRIBED.format(name=name)
            self._fields[name] = Field(name, len(self.low), low, high, description)
            self.low += low
            self.high += high
        self.size = len(self.low)

    def records(self) -> list[dict[str, Any]]:
        """A dict for each field, for JSON or a DataFrame: `name`, `start`, `stop`, `low`, `high`, `description`."""
        return [
            {
                "name": field.name,
                "start": field.slice.start,
                "stop": field.slice.stop,
                "low": field.low,
                "high": field.high,
                "description": field.description,
            }
            for field in self._fields.values()
        ]

    def __getitem__(self, name: object) -> Field:
        if not isinstance(name, str) or name not in self._fields:
            raise RandolphError(f"The observation has no field {quoted(name)}.{nearest(name, self._fields)}")
        return self._fields[name]

    def __contains__(self, name: object) -> bool:
        return name in self._fields

    def __iter__(self) -> Iterator[Field]:
        return iter(self._fields.values())

    def __len__(self) -> int:
        return len(self._fields)

    def __repr__(self) -> str:
        return "\n".join([repr(field) for field in self._fields.values()])

    def _repr_html_(self) -> str:
        from html import escape  # its table of entities would slow a page's start

        rows = [
            f"<tr><th><b>{escape(field.name)}</b><br>{_extent(field, '&nbsp;')}</th>"
            f'<td style="text-align: left">{escape(field.description)}</td></tr>'
            for field in self._fields.values()
        ]
        heading = '<tr><th>Field, slice, bounds</th><th style="text-align: left">Holds</th></tr>'
        return f'<div class="rnd"><table class="rnd-table">{heading}{"".join(rows)}</table></div>'


def _extent(field: Field, space: str = " ") -> str:
    place = f"[{field.slice.start}:{field.slice.stop}]"
    return f"{place}, {min(field.low)}{space}to{space}{max(field.high)}" if field.low else place
