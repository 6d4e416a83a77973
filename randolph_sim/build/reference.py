"""The `api` directive, which sets public names with their signatures and docstrings.

They are read from the source, and not with autodoc, because a compiled class has neither.
"""

import ast
import re
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from sphinx.util.docutils import SphinxDirective

import randolph_sim
from randolph_sim.locator import PACKAGE_DIR

EXAMPLE = re.compile(r"^>>> .*(?:\n.+)*", re.MULTILINE)
FENCE = "~~~~"


@dataclass
class Entry:
    kind: str  # a directive of Sphinx's Python domain
    name: str
    signature: str
    doc: str
    members: list["Entry"] = field(default_factory=list)

    def markdown(self, fence: str = FENCE + "~") -> str:
        text = EXAMPLE.sub(lambda found: f"```pycon\n{found[0]}\n```", self.doc)
        parts = [text, *(member.markdown(FENCE) for member in self.members)]
        return f"{fence}{{py:{self.kind}}} {self.name}{self.signature}\n\n" + "\n\n".join(parts) + f"\n{fence}"


class Api(SphinxDirective):
    """A line is `rs.NAME`, or a result's class as `analysis.results.Simulation`, and then the members to show."""

    has_content = True

    def run(self) -> list[Any]:
        parts = []
        for line in lines_of("\n".join(self.content)):
            try:
                entry = entry_for(line)
            except (AttributeError, ImportError, LookupError) as error:
                raise self.error(f"{line.split()[0]} cannot be described: {error!r}") from error
            parts += [f"```{{py:currentmodule}} {'rs' if line.startswith('rs.') else None}\n```", entry.markdown()]
        return self.parse_text_to_nodes("\n\n".join(parts))


def lines_of(content: str) -> list[str]:
    """An indented line continues the one before it."""
    return re.split(r"\n(?=\S)", content.strip())


def entry_for(line: str) -> Entry:
    address, *members = line.split()
    home, _, name = address.rpartition(".")
    value = getattr(randolph_sim if home == "rs" else resolve_name(f"randolph_sim.{home}"), name)
    if isinstance(value, ModuleType) and callable(value):  # a subpackage that has a function's name
        value = type(value).__call__
    if isinstance(value, ModuleType):
        tree = _source(value.__name__)
        inside = [_entry(_named(tree)[member], f"{name}.{member}") for member in members]
        return Entry("data", name, "", ast.get_docstring(tree) or "", inside)
    if not callable(value):
        return _constant(name)
    entry = _entry(_named(_source(value.__module__))[value.__name__], name)
    if isinstance(value, type):
        methods = methods_of(value)
        entry.members = [_method(methods[member]) for member in members]
        if home == "rs":  # a result is never made by hand
            entry.signature = _constructor(value, methods)
    return entry


def methods_of(kind: type) -> dict[str, Any]:
    ours = [base for base in reversed(kind.__mro__) if base.__module__.startswith("randolph_sim.")]
    classes = [_named(_source(base.__module__))[base.__name__] for base in ours]
    return {name: method for node in classes for name, method in _named(node).items()}


@cache
def _source(module: str) -> ast.Module:
    path = PACKAGE_DIR.joinpath(*module.split(".")[1:])
    return ast.parse((path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_bytes())


def _named(parent: ast.Module | ast.ClassDef) -> dict[str, Any]:
    return {node.name: node for node in parent.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def _entry(node: ast.FunctionDef | ast.ClassDef, name: str) -> Entry:
    doc = ast.get_docstring(node) or ""
    if isinstance(node, ast.ClassDef):
        return Entry("class", name, "", doc)
    return Entry("function", name, _parameters(node) + _result(node), doc)


def _method(node: ast.FunctionDef) -> Entry:
    doc = ast.get_docstring(node) or ""
    if any(ast.unparse(decorator).endswith("property") for decorator in node.decorator_list):
        return Entry("attribute", node.name, "", doc)
    return Entry("method", node.name, _parameters(node) + _result(node), doc)


def _constructor(kind: type, methods: dict[str, Any]) -> str:
    if "__init__" in methods:
        return _parameters(methods["__init__"])
    defaults = getattr(kind, "_field_defaults", {})
    names = [f"{name}={defaults[name]!r}" if name in defaults else name for name in getattr(kind, "_fields", ())]
    return f"({', '.join(names)})" if names else ""


def _constant(name: str) -> Entry:
    """Its docstring is the text that follows its assignment."""
    module = next(module for module, names in randolph_sim._NAMES.items() if name in names)
    body = _source(f"randolph_sim.{module}").body
    after = next(body[place + 1] for place, node in enumerate(body) if ast.unparse(node).startswith(f"{name}:"))
    return Entry("data", name, "", ast.get_docstring(ast.Module([after], [])) or "")


def _parameters(node: ast.FunctionDef) -> str:
    """Without their types, which would fill a phone's screen."""
    arguments = deepcopy(node.args)
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    arguments.args = [argument for argument in arguments.args if argument.arg != "self"]
    return f"({ast.unparse(arguments)})"


def _result(node: ast.FunctionDef) -> str:
    result = ast.unparse(node.returns) if node.returns else "None"
    return "" if result in ("None", "Any") or "_co" in result else f" -> {result.removeprefix('pd.')}"
