"""A dashboard's settings, kept in the page's address so that Back, a reload and a shared link bring them back."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import parse_qsl

import anywidget
import traitlets

from randolph_sim.errors import quoted
from randolph_sim.widgets import assets
from randolph_sim.widgets.macros import PARTS


class Address(anywidget.AnyWidget):
    """Writes `settings` as the address's query, and brings the style sheet.

    `private` is kept by the tab and carried by no link. On the tab's next visit it comes back as a message.
    """

    _esm = assets.script("address")
    _css = assets.stylesheet()
    settings = traitlets.Dict().tag(sync=True)
    private = traitlets.List[Any]().tag(sync=True)


class Query:
    """The settings that a page was opened with. Those that no control can take are noted, for the page to say."""

    def __init__(self, text: str) -> None:
        self.values = dict(parse_qsl(text, keep_blank_values=True))
        self._refused: list[str] = []

    def choice(self, name: str, label: str, allowed: Iterable[Any], usual: Any) -> Any:
        if name not in self.values:
            return usual
        by_text = {as_text(value): value for value in allowed}
        if self.values[name] not in by_text:
            self._refused.append(f"“{label}” cannot be {quoted(self.values[name])}.")
        return by_text.get(self.values[name], usual)

    def choose(self, name: str, control: Any) -> None:
        """Sets a check box, or a list whose options are labels with values."""
        allowed = [value for _, value in control.options] if hasattr(control, "options") else [False, True]
        control.value = self.choice(name, control.description, allowed, control.value)

    def refusal(self) -> str:
        """As HTML, and empty if all was used."""
        text = f"Part of this page’s address was not used. {' '.join(self._refused)}"
        return PARTS.alert(text) if self._refused else ""


def as_text(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def unusual(values: Mapping[str, Any], usual: Mapping[str, Any]) -> dict[str, str]:
    """The settings that an address must name."""
    return {name: as_text(value) for name, value in values.items() if value != usual.get(name)}
