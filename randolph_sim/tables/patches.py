"""What turns the last JSON that a screen was sent into the next. web/table/patches.js applies it."""

from typing import Any


def patch(old: Any, new: Any) -> Any:
    """`{field: patch}` changes fields, `[value]` replaces, and `[None, items]` makes a list from the old one's items.

    Each of those is an old item's index, `[index, patch]`, or a new item. So a piece's art is sent only once.
    """
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {name: patch(old[name], value) for name, value in new.items() if old[name] != value}
    if _has_ids(old) and _has_ids(new):
        places = {item["id"]: index for index, item in enumerate(old)}
        items: list[Any] = []
        for item in new:
            index = places.get(item["id"])
            items.append(item if index is None else index if old[index] == item else [index, patch(old[index], item)])
        return [None, items]
    return [new]


def _has_ids(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict) and "id" in value[0]
