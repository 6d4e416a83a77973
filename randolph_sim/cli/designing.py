"""The commands for a designer's own game. A function's docstring is its help."""

import shlex
import shutil
import sys
from argparse import Namespace

from randolph_sim.analysis import tables
from randolph_sim.design import loading, starter


def new(arguments: Namespace) -> None:
    """Write NAME.py, a small dice game to turn into your own."""
    file = shlex.quote(str(starter.write(arguments.name)))
    print(f"Wrote {file}. Try these next:")
    for command in ("check", "simulate", "serve --game"):
        print(f"  randolph {command} {file}")


def _show_running(claim: str) -> None:
    """On one line of a terminal, which the next call overwrites."""
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1
        print((claim and f"running {claim}")[:width].ljust(width), end="\r", file=sys.stderr, flush=True)


def check(arguments: Namespace) -> int:
    """Run the checks that every game passes, and explain any failure. Exits with status 1 if there is one."""
    from randolph_sim.design import checks

    results = []
    try:
        for result in checks.run(loading.spec_from(arguments.slug), _show_running):
            _show_running("")
            results.append(result)
            if arguments.format == "table":
                print(result, flush=True)
    finally:
        _show_running("")
    if arguments.format != "table":
        tables.write((result._asdict() for result in results), arguments.format, sys.stdout)
    return 0 if checks.Report(results) else 1
