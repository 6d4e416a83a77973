"""The form's controls. Each is checked by the engine's own check, and shows its refusal beneath itself."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from randolph_sim.engine import wordlist
from randolph_sim.engine.options import Option
from randolph_sim.errors import RandolphError
from randolph_sim.play import records
from randolph_sim.play.labels import check_field, in_words
from randolph_sim.widgets.address import Query, as_text
from randolph_sim.widgets.macros import PARTS
from randolph_sim.widgets.upload import Upload


class FieldError(RandolphError):
    """A refusal that is already on show beneath its control."""


def box(css_class: str, *children: Any) -> Any:
    return ipywidgets.Box(children).add_class(css_class)


def alert(text: object) -> str:
    return PARTS.alert(text)


def show(widget: Any, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def discard(widget: Any) -> None:
    """Close a widget and all that it holds, which the kernel and the page would otherwise keep."""
    for part in (*getattr(widget, "children", ()), getattr(widget, "layout", None), getattr(widget, "style", None)):
        if part is not None:
            discard(part)
    widget.close()


class Field:
    def __init__(self, control: Any, check: Callable[[Any], Any]) -> None:
        self.control = control
        self.check = check
        self.message = ipywidgets.HTML()
        self.widget = box("rnd-design-field", control, self.message)
        self.changed: Callable[[], object] = lambda: None
        self.usual_text = self.text()
        control.observe(lambda _change: self._recheck(), "value")

    def text(self) -> str:
        """For the address."""
        return as_text(self.control.value)

    def restore(self, query: Query, name: str) -> None:
        if not isinstance(self.control, ipywidgets.Text):
            query.choose(name, self.control)
        elif name in query.values:
            self.control.value = query.values[name]
            self.is_valid()

    def typed(self) -> Any:
        return self.control.value

    def read(self) -> Any:
        try:
            value = self.check(self.typed())
        except RandolphError as error:
            self.message.value = alert(error)
            raise FieldError(str(error)) from None
        self.message.value = ""
        return value

    def is_valid(self) -> bool:
        try:
            self.read()
        except FieldError:
            return False
        return True

    def _recheck(self) -> None:
        """Half-typed values are not refused, but a refusal goes as soon as it is mended."""
        if self.message.value:
            self.is_valid()
        self.changed()


class FileField(Field):
    """A map or a word list. A file that is refused leaves the last one in place."""

    def __init__(self, option: Option[Any], label: str, value: Any) -> None:
        self.is_word_list = option.field()["kind"] == "words"
        self.value = self.usual = value
        self.file_name = ""
        self.is_missing = False
        most_bytes = wordlist.MAX_BYTES if self.is_word_list else records.MAX_BYTES
        super().__init__(Upload(label, most_bytes, self.receive), partial(check_field, option))
        self.remove = ipywidgets.Button()
        self.remove.on_click(lambda _button: self._hold(self.usual, ""))
        self.widget.children = [self.control, self.remove, self.message]
        self.widget.add_class("rnd-design-file")
        self._hold(value, "")

    def text(self) -> str:
        return self.file_name

    def restore(self, query: Query, name: str) -> None:
        """An address holds only the file's name, and no run may pass for one with that file."""
        if file_name := query.values.get(name):
            self._hold(self.usual, file_name)
            self.is_missing = True
            self.is_valid()

    def typed(self) -> Any:
        if self.is_missing:
            raise RandolphError(f"An address cannot hold a file. Choose {self.file_name} again, or remove it.")
        return self.value

    def receive(self, name: str, size: int, content: bytes) -> None:
        try:
            if self.is_word_list:
                wordlist.check_size(size)
            else:
                records.check_size(size, "file")
            if len(content) != size:
                raise RandolphError("It could not be read. Choose it again.")
            value = self.check(content if self.is_word_list else records.decode(content, "file"))
        except RandolphError as error:
            self.message.value = alert(f"{name} was not opened. {error}")
        else:
            self._hold(value, name)
            if self.is_word_list:
                self.message.value = PARTS.status(wordlist.summary(value))

    def _hold(self, value: Any, name: str) -> None:
        self.value, self.file_name, self.is_missing = value, name, False
        self.message.value = ""
        self.remove.description = f"Remove {name}"
        show(self.remove, bool(name))
        self.changed()


def number_field(label: str, value: int, check: Callable[[Any], int]) -> Field:
    # Text, which the page makes a number box: those of ipywidgets would round or clamp a bad value without a word.
    return Field(ipywidgets.Text(str(value), description=label).add_class("rnd-design-number"), check)


def option_field(option: Option[Any], value: Any, prefix: str = "") -> Field:
    form = option.field()
    kind, label = form["kind"], prefix + option.label
    if kind in ("document", "words"):
        return FileField(option, label, value)
    if kind == "whole":
        return number_field(label, value, partial(check_field, option))
    if kind == "switch":
        control = ipywidgets.Checkbox(value, description=label, indent=False)
    elif kind == "choice":
        control = ipywidgets.Dropdown(
            options=[(text, one) for one, text in form["choices"]], value=value, description=label
        )
    else:
        control = ipywidgets.Text(in_words(option, value) if kind == "wholes" else str(value), description=label)
    return Field(control, partial(check_field, option))
