"""The `randolph` command: its arguments, and one message for whatever it refuses."""

import argparse
import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn, TextIO

from randolph_sim import __version__
from randolph_sim.analysis.tables import FORMATS
from randolph_sim.bots.guests import describe_fault
from randolph_sim.cli import commands, designing
from randolph_sim.errors import GameError, OwnFaults, RandolphError, nearest, own_fault, quoted
from randolph_sim.games import catalog
from randolph_sim.interop import GEISTER_TIMEOUT
from randolph_sim.server import MAX_KERNELS

REFUSED = 2
INTERRUPTED = 130
SIGNS = str.maketrans({"−": "-", "–": "-", "×": "x", "→": "->", "←": "<-", "’": "'", "“": '"', "”": '"', "…": "..."})
DEFAULT_PORT = 8000
FAILED_WRITES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS)
BOTS = "random, easy, normal, strong, or your own as module:name"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if wrong := re.fullmatch(r"argument (\S+): invalid choice: '(.*)' \(choose from (.*)\)", message):
            choices = [choice.strip("'") for choice in wrong[3].split(", ")]
            raise RandolphError(f"{wrong[1]} cannot be {quoted(wrong[2])}.{nearest(wrong[2], choices)}")
        raise RandolphError(f"{message}. See `{self.prog} --help`.")


def _parser() -> tuple[Parser, dict[str, Parser]]:
    parser = Parser(
        prog="randolph", description="Alex Randolph's games of 1977 to 1986. With no command, serves the book."
    )
    parser.add_argument("--version", action="version", version=f"randolph {__version__} ({commands.build_kind()})")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True, parser_class=Parser)

    def command(run: commands.Command, *, game: bool = False, rules: bool = False, rows: bool = False) -> Parser:
        name = run.__name__.removesuffix("_games").removesuffix("_sheet")
        sub = subparsers.add_parser(name, help=run.__doc__, description=run.__doc__)
        sub.set_defaults(run=run)
        if game or rules:
            sub.add_argument("slug", metavar="SLUG", help="a game, as `randolph list` names it, or your own .py file")
        if rules:
            sub.add_argument("--players", metavar="P")
            sub.add_argument("--variant", metavar="V")
            sub.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE", help="may be repeated")
        if rows:
            sub.add_argument("--format", choices=FORMATS, default="table")
        return sub

    serve = command(commands.serve)
    serve.add_argument("--port", default=DEFAULT_PORT, metavar="N", help=f"default {DEFAULT_PORT}; 0 for any free port")
    serve.add_argument("--no-browser", action="store_true")
    serve.add_argument("--lan", action="store_true", help="open the book and the tables to the local network")
    serve.add_argument("--max-kernels", default=MAX_KERNELS, metavar="N", help="open dashboards; default %(default)s")
    serve.add_argument("--base-url", default="/", metavar="PATH", help="serve under this path, such as /randolph/")
    serve.add_argument(
        "--public-host", action="append", default=[], metavar="NAME", help="a proxy's host name; may be repeated"
    )
    serve.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="URL",
        help="a site whose static book may use the tables; may be repeated",
    )
    serve.add_argument(
        "--game", action="append", default=[], metavar="FILE", help="add your own to Play and the lab; may be repeated"
    )
    command(designing.new).add_argument("name", metavar="NAME", help="such as pig, or two-dice")
    command(designing.check, game=True, rows=True)
    build = command(commands.build)
    build.add_argument("--out", metavar="DIR")
    build.add_argument("--source-url", metavar="URL", help="where readers get the package: a git repository or a wheel")
    build.add_argument("--tables-url", metavar="URL", help="the `randolph serve` at which readers play with friends")
    command(commands.notebooks).add_argument("folder", metavar="DIR")
    command(commands.print_sheet, game=True).add_argument("--out", metavar="FILE", help="default SLUG.html")
    command(commands.list_games, rows=True)
    simulate = command(commands.simulate, rules=True, rows=True)
    simulate.add_argument("--games", metavar="N", help="default 1000; with --precision, the most")
    simulate.add_argument("--bots", default="random", metavar="A,B", help=f"{BOTS}; one fills every seat")
    simulate.add_argument("--precision", metavar="WIDTH", help="play until no share's 95%% interval is wider")
    simulate.add_argument("--out", metavar="FILE", help="stream the rows to a .csv or .parquet file, or resume it")
    simulate.add_argument("--game-seed", metavar="S", help="play only the game of this row's, or this error's, seed")
    tournament = command(commands.tournament, rules=True, rows=True)
    tournament.add_argument("--games", default=200, metavar="N", help="in all, rounded up to whole rounds; default 200")
    tournament.add_argument("--bots", default="random,easy,normal,strong", metavar="A,B,C", help=BOTS)
    for many in (simulate, tournament):
        many.add_argument("--seed", default=0, metavar="S")
        many.add_argument("--workers", default=1, metavar="W")
        many.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    geister = command(commands.geister, rows=True)
    geister.add_argument("--host", required=True, metavar="H")
    geister.add_argument("--port", required=True, metavar="P", help="as a rule 10000 to move first, 10001 second")
    geister.add_argument("--bot", default="strong", metavar="B", help=BOTS)
    geister.add_argument("--games", default=1, metavar="N", help="default 1")
    geister.add_argument("--seed", metavar="S", help="default: a new one, so that the set-up cannot be foreseen")
    geister.add_argument(
        "--timeout",
        default=GEISTER_TIMEOUT,
        metavar="SECONDS",
        help="for each answer of the server; default %(default)s",
    )
    odds = command(commands.odds, rules=True, rows=True)
    odds.add_argument("--trials", default=20_000, metavar="N", help="default 20000")
    odds.add_argument("--seed", default=0, metavar="S")
    command(commands.solve, rules=True, rows=True)
    command(commands.study, game=True).add_argument("--workers", default=os.cpu_count() or 1, metavar="W")
    command(commands.collection, rows=True).add_argument("file", metavar="FILE", help="the export, as CSV")
    replay = command(commands.replay, rows=True)
    replay.add_argument("file", metavar="FILE", help="a saved record, or a link")
    replay.add_argument("--set", action="append", default=[], metavar="words=FILE", help="the game's own word list")
    replay.add_argument("--game", metavar="FILE", help="the .py file, if the record is of your own game")
    return parser, dict(subparsers.choices)


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser, subparsers = _parser()
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["serve", *arguments]
    parsed, unknown = parser.parse_known_args(arguments)
    if unknown:
        flags = re.findall(r"--[a-z-]+", subparsers[arguments[0]].format_usage())
        raise RandolphError(f"`{arguments[0]}` does not take {quoted(unknown[0])}.{nearest(unknown[0], flags)}")
    return parsed


def _run(parsed: argparse.Namespace) -> int:
    try:
        with OwnFaults():
            return parsed.run(parsed) or 0
    except (RandolphError, OSError):
        raise
    except Exception as error:
        if not catalog.OWN:
            raise
        # Rules can hand back something that fails later, away from any line of theirs.
        raise GameError(
            f"The game made Randolph fail with {describe_fault(error)}. `randolph check` on its file may say why."
        ) from error


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """For characters that the output's encoding lacks: one of our signs in ASCII, or else an escape."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return lacking.translate(SIGNS).encode("ascii", "backslashreplace").decode(), error.end


def _abandon(stream: TextIO) -> None:
    """Python would complain again when it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _abandon(sys.stdout)
        raise


def _report(message: str) -> None:
    try:
        print(f"randolph: {message}", file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    codecs.register_error("randolph", _stand_in)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="randolph")
    try:
        try:
            parsed = _parse(list(sys.argv[1:] if arguments is None else arguments))
            status = _run(parsed)
        finally:
            _flush_output()
    except RandolphError as error:
        _report(str(error))
        return REFUSED
    except KeyboardInterrupt as error:
        _report("\n".join([str(own_fault(error, "interrupted") or "interrupted"), *getattr(error, "__notes__", [])]))
        return INTERRUPTED
    except BrokenPipeError:
        _abandon(sys.stdout)  # the reader, such as `head`, has had enough
        return 0
    except OSError as error:
        if error.errno not in FAILED_WRITES:
            raise
        _report(f"{error.filename or 'The output'} cannot be written: {error.strerror}.")
        return REFUSED
    return status
