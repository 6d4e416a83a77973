"""Runs one page's cells, which share their names, and answers the boards that they show."""

import ast
import io
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, NoReturn

from randolph_sim.cells import faults
from randolph_sim.cells.output import Json, Output, Stream, form_of

if TYPE_CHECKING:
    from randolph_sim.cells.board import Board

MOST_BOARDS = 4  # in one run
RESERVE_BYTES = 8_000_000  # given up when memory runs out, so that there is room to say so


class NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise EOFError("A cell cannot ask for input(). Write the value into the code, and run it again.")

    readline = read


class Runner:
    """`send` gets each piece of output, with the id of the run that it belongs to."""

    def __init__(self, send: Callable[[Json], None]) -> None:
        self.module = ModuleType("__main__")
        vars(self.module)["display"] = self.display
        self._send = send
        self._sources = faults.Sources()
        self._run = 0
        self._output = self._new_output(self._run)
        self._stream = Stream(lambda text: self._output.print(text))
        self._boards: dict[str, tuple[Board, int, Output]] = {}  # by channel: one for each time that it is shown
        self._channels = count()
        self._reserve: bytes | None = None

    def run(self, run: int, number: int, source: str) -> bool:
        """Whether the cell ran to its end."""
        name, lines, output = f"Cell {number}", source.split("\n"), self._new_output(run)
        with self._directed_to(run, output):
            try:
                self._reserve = self._reserve or _reserve()
                try:
                    statements, last = self._compile(source, name, lines)
                except SyntaxError as error:
                    output.send(faults.report_syntax(error, name, lines))
                    return False
                exec(statements, vars(self.module))
                if last and (value := eval(last, vars(self.module))) is not None:
                    output.send(self._form(value))
            except SystemExit as leaving:
                given = "" if leaving.code is None else f"{leaving.code!r:.200}"
                output.note(f"The cell ended at exit({given}). Its names are kept.")
            except BaseException as error:
                self._reserve = None
                output.send(faults.report(error, self._sources))
                return False
        return True

    def display(self, *values: object) -> None:
        """Show each value, as the last line of a cell is shown."""
        for value in values:
            self._output.display(partial(self._form, value))

    def answer(self, channel: str, message: object) -> Json:
        """What a bot prints, and its crash, go to the cell that shows its board."""
        board, run, output = self._boards[channel]
        with self._directed_to(run, output):
            reply = board.service.handle(message)
            crash, board.service.crash = board.service.crash, None
            if crash:
                output.display(partial(faults.report, crash, self._sources))
        return reply

    def close(self, channel: str) -> None:
        del self._boards[channel]

    def _new_output(self, run: int) -> Output:
        return Output(lambda piece: self._send({**piece, "run": run}))

    @contextmanager
    def _directed_to(self, run: int, output: Output) -> Iterator[None]:
        self._run, self._output = run, output
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = NoKeyboard(), self._stream, self._stream
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams

    def _compile(self, source: str, name: str, lines: list[str]) -> tuple[CodeType, CodeType | None]:
        """The statements, and the last one apart if it is an expression to show. A semicolon after it hides it."""
        tree, last = ast.parse(source, name), None
        linecache.cache[name] = (len(source), None, [f"{line}\n" for line in lines], name)
        if tree.body and isinstance(end := tree.body[-1], ast.Expr):
            after = lines[(end.end_lineno or 1) - 1].encode()[end.end_col_offset :]
            if not after.lstrip().startswith(b";"):
                tree.body.pop()
                last = compile(ast.Expression(end.value), name, "eval", dont_inherit=True)
                self._sources.add(last, lines)
        statements = compile(tree, name, "exec", dont_inherit=True)
        self._sources.add(statements, lines)
        return statements, last

    def _form(self, value: object) -> Json:
        boards = sys.modules.get("randolph_sim.cells.board")  # most cells never wait for its import
        if not (boards and isinstance(value, boards.Board)):
            return form_of(value)
        if sum(run == self._run for _, run, _ in self._boards.values()) >= MOST_BOARDS:
            return {"kind": "note", "text": f"This board is left out: a cell shows {MOST_BOARDS} at most."}
        channel = f"board {next(self._channels)}"
        self._boards[channel] = (value, self._run, self._output)
        return {"kind": "board", "channel": channel, "board": id(value), "spec": {"game": value.spec["game"]}}


def _reserve() -> bytes | None:
    try:
        return bytes(RESERVE_BYTES)
    except MemoryError:  # the reader's names hold it all, and this cell may be the one that frees them
        return None
