"""Tells a reader what went wrong in a cell: their own lines, and none of ours."""

import re
from collections.abc import Iterator
from itertools import groupby
from types import CodeType

from randolph_sim.cells.output import Json, shortened

MOST_PLACES = 8
LONGEST_LINE = 300
LONGEST_MESSAGE = 2000
LIBRARIES = ("pandas", "matplotlib", "numpy", "scipy", "IPython", "ipywidgets")
OURS = ("randolph_sim", "filelock", "jinja2", "pyarrow")  # missing where the package needs more than a browser has
ADVICE: dict[type[BaseException], str] = {
    RecursionError: "A function went on calling itself. Does it have a case in which it stops?",
    MemoryError: "Python has used up the memory that this page gives it. Keep less, or free a large value with del.",
}


class Sources:
    """The text of all that has run. A function keeps its own, when its cell is edited and run again."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, CodeType], list[str]] = {}

    def add(self, code: CodeType, lines: list[str]) -> None:
        self._lines[code.co_filename, code] = lines
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                self.add(constant, lines)

    def has_grouped_digits(self) -> bool:
        return any(re.search(r"= *\d+(,\d{3})+ *(#|$)", line) for lines in self._lines.values() for line in lines)

    def places(self, error: BaseException) -> Iterator[tuple[str, str]]:
        trace = error.__traceback__
        while trace:
            code, number = trace.tb_frame.f_code, trace.tb_lineno
            if (lines := self._lines.get((code.co_filename, code))) and number:
                within = "" if code.co_name.startswith("<") else f", in {code.co_name}"
                yield f"{code.co_filename}, line {number}{within}", lines[number - 1].strip()
            trace = trace.tb_next


def report(error: BaseException, sources: Sources) -> Json:
    """A bot's or a game's crash comes wrapped in an error of ours, so the causes count too."""
    chain = [error]
    while (cause := chain[-1].__cause__) and cause not in chain:
        chain.append(cause)
    places = [place for place, _ in groupby(place for link in chain for place in sources.places(link))]
    if len(places) > MOST_PLACES:
        places[1 : 2 - MOST_PLACES] = [("…", "")]
    root = chain[-1]
    if isinstance(root, ModuleNotFoundError):
        return _fault(places, _missing(root.name or "This module"), notebook=True)
    advice = ADVICE.get(type(root), "")
    if isinstance(root, TypeError) and "tuple" in str(root) and sources.has_grouped_digits():
        advice = "Python reads 2,000 as two numbers. Write it as 2000."
    return _fault(places, _message(error), advice=advice, unknownName=type(root) is NameError)


def report_syntax(error: SyntaxError, name: str, lines: list[str]) -> Json:
    number = min(error.lineno or 1, len(lines))
    line = lines[number - 1].rstrip()
    text = line.lstrip()
    column = (error.offset or 0) - 1 - (len(line) - len(text))
    pointer = f"\n{' ' * column}^" if 0 <= column <= len(text) else ""
    advice = "A cell here is plain Python: it has no % or ! commands." if text.startswith(("%", "!")) else ""
    return _fault([(f"{name}, line {number}", text + pointer)], f"{type(error).__name__}: {error.msg}", advice=advice)


def _fault(places: list[tuple[str, str]], message: str, **more: object) -> Json:
    shown = [(place, shortened(line, LONGEST_LINE)) for place, line in places]
    return {"kind": "error", "places": shown, "text": shortened(message, LONGEST_MESSAGE), **more}


def _message(error: BaseException) -> str:
    """Python's own last line, with its "Did you mean"."""
    from traceback import TracebackException  # slow to import, and only needed on a mistake

    text = "".join(TracebackException.from_exception(error, limit=0).format_exception_only())
    return text.removeprefix(f"{type(error).__module__}.").strip()


def _missing(module: str) -> str:
    package = module.partition(".")[0]
    if package in LIBRARIES or package in OURS:
        what = package if package in LIBRARIES else "This part of randolph_sim"
        return f"{what} does not exist here, in the browser. It works in the page’s notebook."
    return f"There is no module named {module!r} here. A cell has Python’s standard library and randolph_sim."
