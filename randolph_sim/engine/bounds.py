"""The lowest and highest values of a game's observations."""

from __future__ import annotations

from typing import Final

Bound = tuple[int, int]  # both ends are included
# By field: one bound for each value, or a shorter run of them, which repeats to the field's end.
Bounds = dict[str, list[Bound]]

FLAG: Final = (0, 1)


def spread(bounds: Bounds, fields: dict[str, list[int]]) -> Bounds:
    """A bound for each value of each field, in the fields' order."""
    result: Bounds = {}
    for name, values in fields.items():
        run = bounds[name]
        result[name] = run * (len(values) // len(run)) if values else []
    return result
