"""The form above the book's ludography. It is hidden until book/_static/ludography.js brings it to life."""

import json

from randolph_sim.archive.entries import entries
from randolph_sim.archive.finder import ORDERS, Finder, as_csv
from randolph_sim.templating import Macros


def search_form() -> str:
    finder = Finder()
    return Macros("archive/templates/search_form.html").form(finder.filters(), _index(finder))


def _index(finder: Finder) -> str:
    """The answers of `Finder.find` to each choice, so that the script need only intersect them."""
    header, *lines = as_csv(finder.table).splitlines()
    slugs = [game.slug for game in entries()]

    def found(**choice: str | int) -> list[int]:
        return list(finder.find(**choice).index)  # type: ignore[arg-type]

    filters = {name: choices for name, (_, choices) in finder.filters().items() if name != "order"}
    index = {
        "header": header,
        "games": [{"slug": s, "key": k, "line": n} for s, k, n in zip(slugs, finder.keys, lines, strict=True)],
        "orders": {order: found(order=order) for order in ORDERS},
        "filters": {
            name: {value: found(**{name: value}) for _, value in choices if value} for name, choices in filters.items()
        },
    }
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))
