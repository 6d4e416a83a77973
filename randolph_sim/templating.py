"""HTML comes from the Jinja macros in each layer's `templates/`, which escape every value that is not `Markup`."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup


class _JoinLines(Extension):
    """A template's line breaks and indents are not output, because between inline elements they would show."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            yield token._replace(value=re.sub(r"\n *", "", token.value)) if token.type == "data" else token


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, extensions=[_JoinLines])


class Macros:
    """The macros of one template, as attributes. `names` are what all of them can use besides their arguments."""

    def __init__(self, path: str, **names: object) -> None:
        self._path = path
        self._names = names

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(
            _environment().get_template(self._path, globals=self._names).module, name
        )
        return macro
